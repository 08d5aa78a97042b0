// What the build puts ahead of the bundle, in `jouer.js`: a book's words, and what its games say of themselves.

import { FIRST_OF_CELLS, SCENES } from "./game/packed.js";
/** @import {Book, Game, Setup} from "./types.js" */

/** @type {Book} */
const { gameWords: GAME_WORDS, spacing, traits, readWords } = Reflect.get(document.currentScript ?? {}, "data");

const { usual, WORDS, figure, tokens, capital, shapeWords, filled, numbersOf, dateName } = readWords(GAME_WORDS, SCENES, FIRST_OF_CELLS);

/** @type {(edited: Record<string, any>, builtIn: object) => void} An edited `words.js` needs only the phrases that it changes. */
const addMissing = (edited, builtIn) => {
  for (const [name, phrase] of Object.entries(builtIn)) {
    if (edited[name] === undefined) edited[name] = phrase;
    else if (phrase.constructor === Object) addMissing(edited[name], phrase);
  }
};
addMissing(WORDS, usual);

/** @param {string} text It gets French spaces and apostrophes, by the rules that set the pages. */
export const typeset = (text) => spacing.reduce((done, [typed, set]) => done.replaceAll(typed, set), text);

/** @type {(game: Game) => Game} */
export const gameWithTraits = (game) => ({ ...game, ...traits[game.name][game.shape] });

/** @type {(setup: Setup) => Setup} */
export const withTraits = (setup) => ({ ...setup, games: setup.games.map(gameWithTraits) });

export { GAME_WORDS, WORDS, capital, dateName, figure, filled, numbersOf, shapeWords, tokens };

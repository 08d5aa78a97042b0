// The state of one game, which outlives a reload.

import { recall, remember } from "../browser/storage.js";
import { shortened } from "../game/opponent.js";
import { after, edgeAt } from "../game/position.js";
/** @import {Move, Piece, Played} from "../types.js" */

/** @typedef {ReturnType<typeof createMatch>} Match */
/** @typedef {[number, number, number, boolean] | null} Step A move: its piece, amount and place, and whether it was a guess. Null is a shortcut. */

/**
 * @param {Piece[]} first
 * @param {boolean} misere
 * @param {string} name It tells this game from another that the page may have remembered.
 */
export function createMatch(first, misere, name) {
  /** @type {Step[]} */
  let steps = [];
  const save = () => remember("game", name, { humanStarts: match.humanStarts, steps });

  /** @param {Step} step Gives false if it cannot be taken. */
  const take = (step) => {
    if (step) {
      const piece = match.position[step[0]];
      const edge = piece && edgeAt(piece.vertex, step[1], step[2]);
      if (!edge) return false;
      match.history.push({ before: match.position, move: { piece, edge }, human: match.isHumanTurn(), isGuess: step[3] });
      match.position = after(match.position, { piece, edge });
    } else {
      const start = shortened(match.position, misere);
      if (!start) return false;
      Object.assign(match, { start, position: start, history: [] });
    }
    return steps.push(step) > 0;
  };

  /** @param {Step[]} kept */
  const replay = (kept) => {
    steps = [];
    Object.assign(match, { start: first, position: first, history: [] });
    kept.every(take);
    save();
  };

  const match = {
    first,
    misere,
    /** Where the board starts: after the last shortcut, if any. */
    start: first,
    position: first,
    /** @type {Played[]} The moves since `start`. */
    history: [],
    /** @type {boolean | null} Null until the reader says who starts. */
    humanStarts: null,

    movesPlayed: () => steps.filter(Boolean).length,
    /** @returns {boolean} */
    isHumanTurn: () => match.humanStarts === (match.movesPlayed() % 2 === 0),
    /** @returns {boolean} */
    isOver: () => match.humanStarts !== null && match.position.every(({ vertex }) => vertex.edges.length === 0),
    /** @returns {boolean} */
    isWon: () => match.isOver() && match.isHumanTurn() === misere,

    /** @param {boolean | null} humanStarts */
    begin(humanStarts) {
      match.humanStarts = humanStarts;
      if (humanStarts === null) replay([]);
      else save();
    },
    /** @type {(move: Move, isGuess?: boolean) => void} */
    play({ piece, edge }, isGuess = false) {
      take([match.position.indexOf(piece), edge.amount, edge.place, isGuess]);
      save();
    },
    shorten() {
      take(null);
      save();
    },
    /** @param {number} length How many moves of `history` to keep; −1 takes back the shortcut too. */
    goBackTo(length) {
      if (length < match.history.length) replay(steps.slice(0, steps.length - match.history.length + length));
    },
  };
  const kept = recall("game", name);
  match.humanStarts = kept?.humanStarts ?? null;
  replay(kept?.steps ?? []);
  return match;
}

// What is said at the end of a game.

import { WORDS } from "../book.js";
import { button, element } from "../browser/dom.js";
import { verdictOn } from "../game/opponent.js";
import { after } from "../game/position.js";
/** @import {Child, Move} from "../types.js" */
/** @import {Match} from "./match.js" */

/**
 * The last move at which the reader let a win go, with a better one; null if none is known.
 * @type {(match: Match) => {index: number, better: Move} | null}
 */
const slipIn = ({ history, misere }) => {
  for (let index = history.length - 1; index >= 0; index--) {
    const { human, before, move } = history[index];
    const verdict = human && verdictOn(before, misere);
    if (verdict && verdict.wins === undefined) break;
    if (verdict && verdict.wins) return verdictOn(after(before, move), misere).wins ? { index, better: verdict.winning[0] } : null;
  }
  return null;
};

/**
 * @typedef {object} ReviewActions What the buttons of a review do.
 * @property {(length: number) => void} goBackTo
 * @property {() => void} swap Plays again, with the other player first.
 * @property {() => void} [answer]
 */

/** @type {(match: Match, name: (move: Move) => string, actions: ReviewActions) => {nodes: Child[], slip: number}} */
export const reviewOf = (match, name, { goBackTo, swap, answer }) => {
  const words = WORDS.play;
  if (!match.isOver()) return { nodes: [], slip: -1 };
  if (match.isWon()) {
    const cheer = element("p", { class: "cheer" }, element("span", { "aria-hidden": "true" }, "★"), words.won);
    return { nodes: [cheer, answer && element("p", {}, words.afterWin), answer && button(words.toQuestion, answer, { class: "main" })], slip: -1 };
  }
  const slip = slipIn(match);
  if (slip) {
    const text = words.slip(slip.index + 1, name(match.history[slip.index].move), name(slip.better));
    return { nodes: [element("p", {}, text), button(words.backToSlip, () => goBackTo(slip.index))], slip: slip.index };
  }
  const choseWrongly = verdictOn(match.first, match.misere).wins === !match.humanStarts;
  return { nodes: choseWrongly ? [element("p", {}, words.wrongStarter(Boolean(match.humanStarts))), button(words.swap, swap)] : [], slip: -1 };
};

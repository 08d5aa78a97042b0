// What every scene is drawn with: buttons that stand for moves, and what is marked on them.

import { WORDS, capital, figure } from "../book.js";
import { button, element } from "../browser/dom.js";
import { gamesOf, turnOf } from "../game/position.js";
import { anchorOf } from "./picking.js";
/** @import {Child, Edge, Move, Picked, Piece, Spot} from "../types.js" */

/** Past this many moves in one component, a list of buttons is hard to use, and the move can be typed too. */
export const MAX_CHOICES = 40;

/**
 * @typedef {object} BoardView
 * @property {Piece[]} position
 * @property {Picked | null} pick
 * @property {Move[]} [chosen] The moves of an answer, which are numbered on the board.
 * @property {Move} [last] The move just played, whose tokens leave a trace.
 * @property {Move[]} [played] Every move so far, whose pieces stay on a board.
 * @property {boolean} [vanishing] Whether those tokens are seen to go.
 */

/** @typedef {ReturnType<typeof createPainter>} Painter */
/** @typedef {{nodes: Child[], across: number}} Drawn A scene, and how many cells wide it is. */

/** @type {(cell: HTMLElement) => HTMLElement} With no handler of its own, a browser gives its tap to the nearest button. */
const ignoringTaps = (cell) => Object.assign(cell, { onclick: () => {} });

/** @type {(kind: string, text?: string) => HTMLElement} */
export const mark = (kind, text) => ignoringTaps(element("span", { class: `token ${kind}`, "aria-hidden": "true" }, text));

/** @type {(kind: string, label: string, text?: string) => HTMLElement} */
export const labelledMark = (kind, label, text) => ignoringTaps(element("span", { class: `token ${kind}`, role: "img", "aria-label": label }, text));

/** @type {(text: string | number) => HTMLElement} */
export const coordinate = (text) => element("small", { "aria-hidden": "true" }, String(text));

/** @type {(text: string) => HTMLElement} It holds the place of a move that is no longer legal. */
export const greyedAmount = (text) => element("span", { class: "amount off", "aria-hidden": "true" }, text);

/**
 * @param {Piece[]} start
 * @param {BoardView} view
 * @param {(spot: Spot, clicked: HTMLElement) => void} onClick
 */
export function createPainter(start, view, onClick) {
  const games = gamesOf(start);
  const { pick, chosen = [] } = view;
  const marked = [...chosen, ...(pick && !pick.isPartial ? [pick.move] : [])];
  const painter = {
    ...view,
    start,
    games,
    needsTyping: false,

    /** @type {(piece: Piece, edge: Edge) => string} */
    nameOf: (piece, edge) => WORDS.move(turnOf({ piece, edge }), games),

    /** @param {Piece} [piece] */
    markedIn: (piece) => marked.flatMap((move) => (move.piece === piece ? [move.edge] : [])),

    /** @param {number} slot */
    lastIn: (slot) => (view.last?.piece.slot === slot ? view.last : undefined),

    /**
     * It is pressed if `stands` accepts a marked move, whose rank in an answer it then shows.
     * @type {(spot: Spot, label: string, stands: (edge: Edge) => boolean, kind?: string, text?: string) => HTMLElement}
     */
    control(spot, label, stands, kind = "token", text) {
      const isAnchor = pick?.isPartial && pick.move.piece === spot.piece && pick.anchor === anchorOf(spot);
      const isPressed = Boolean(isAnchor) || painter.markedIn(spot.piece).some(stands);
      const made = button(text, () => onClick(spot, made), { class: kind, "aria-label": capital(label), "aria-pressed": String(isPressed) });
      const ranks = chosen.flatMap(({ piece, edge }, rank) => (piece === spot.piece && stands(edge) ? [rank + 1] : []));
      if (ranks.length > 0) made.append(element("b", { "aria-hidden": "true", "data-ranks": ranks.join() }));
      return made;
    },

    /** @type {(move: Move, kind: string, text?: string) => HTMLElement} A button for just this move. */
    target({ piece, edge }, kind, text) {
      const name = painter.nameOf(piece, edge);
      const label = text && !capital(name).includes(text) ? `${text} : ${name}` : name;
      return painter.control({ piece, place: 0, rank: 0, edge }, label, (other) => other === edge, kind, text);
    },

    /** @type {(look: string, text?: string) => HTMLElement} A place where no move can be played, which says so. */
    unplayable(look, text) {
      const [made, spot] = [mark(look, text), { piece: start[0], place: -1, rank: -1 }];
      made.onclick = () => onClick(spot, made);
      return made;
    },

    /** @type {(piece: Piece, edges?: Edge[]) => Child} One button for each move, in words. */
    choices(piece, edges = piece.vertex.edges) {
      const { game, isSampled } = piece.vertex;
      painter.needsTyping ||= Boolean(isSampled) || (edges.length > MAX_CHOICES && !game.isRuleFile);
      /** @type {(edge: Edge) => string} A button stands under its component, and so need not name it. */
      const shortName = (edge) => (game.joined ? painter.nameOf(piece, edge) : WORDS.move(turnOf({ piece: { ...piece, slot: 0 }, edge }), [games[piece.slot]]));
      /** @param {Edge} edge */
      const text = (edge) => (edge.named.name === "take" && edges.length > 9 ? `−${figure(edge.amount)}` : capital(shortName(edge)));
      const buttons = isSampled ? [] : edges.map((edge) => painter.target({ piece, edge }, "amount", text(edge)));
      return buttons.length > 0 && element("div", { class: "amounts choices", role: "group", "aria-label": WORDS.board.moves }, ...buttons);
    },
  };
  return painter;
}

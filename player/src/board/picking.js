// From clicks to moves, by what each move touches. A pick is always an edge of the graph, so it is legal.
//
// A spot names what was clicked in a piece:
// - in a line, `place` tokens lie to its left, and `rank` is 1 for a token or 0 for the link before it;
// - among cells, `rank` is the row and `place` the column, both from 0;
// - in a stack of tokens, `place` tells which stack, and `rank` counts tokens from its end.
// A button that stands for one move gives its `edge`.

import { biteAt, covers, cutAt, edgesTouching, takenFrom } from "../game/touches.js";
/** @import {Edge, Picked, Piece, Spot} from "../types.js" */

/** @type {(edge: Edge) => number} How many cells or stacks it touches. */
const countTouched = ({ named }) => named.touches.reduce((count, { kind, first, last }) => count + (kind === "span" ? last - first + 1 : 1), 0);

/**
 * The moves that a click may stand for, the likeliest first: in a line, the best centred on the token.
 * @type {(spot: Spot) => Edge[]}
 */
export const edgesAt = ({ piece, place, rank, edge }) => {
  const { scene, edges } = piece.vertex;
  const only = edge ?? (scene.kind === "line" ? rank === 0 && cutAt(piece, place) : biteAt(piece, rank, place));
  if (only) return [only];
  if (scene.kind === "line") {
    /** @param {Edge} move */
    const offCentre = ({ named: { touches: [{ first, last }] } }) => Math.abs(first + last - 2 * place);
    return edges.filter((move) => covers(move, 0, place)).sort((a, b) => offCentre(a) - offCentre(b) || a.amount - b.amount || b.place - a.place);
  }
  return edges.filter((move) => (scene.rows.length > 0 ? covers(move, rank, place) : takenFrom(move, place) === rank)).sort((a, b) => countTouched(a) - countTouched(b));
};

/** @type {(spot: Spot) => number} */
export const anchorOf = ({ piece, place, rank }) => rank * (piece.vertex.scene.rows[0]?.length ?? 0) + place;

/** @type {(edge: Edge, piece: Piece, anchor: number) => boolean} */
const coversAnchor = (edge, { vertex: { scene } }, anchor) => covers(edge, Math.floor(anchor / scene.rows[0].length), anchor % scene.rows[0].length);

/**
 * A second click stretches the pick to that token, or drops it from an end of the pick, when such a move exists.
 * @type {(spot: Spot, current: Picked) => [Edge, number] | undefined}
 */
const extendInLine = ({ piece, place, rank }, { move, anchor }) => {
  const [{ kind, first, last }] = move.edge.named.touches;
  if (rank === 0 || kind !== "span") return undefined;
  /** @type {(from: number, to: number) => Edge | undefined} */
  const spanning = (from, to) => edgesTouching(piece, (touch) => touch.kind === "span" && touch.first === from && touch.last === to)[0];
  const stretched = spanning(Math.min(place, anchor), Math.max(place, anchor));
  if (stretched && place !== anchor && Math.abs(place - anchor) !== last - first) return [stretched, anchor];
  const shrunk = place === first ? spanning(first + 1, last) : place === last ? spanning(first, last - 1) : undefined;
  return shrunk && [shrunk, shrunk.named.touches[0].first];
};

/**
 * Two clicks in a row on cells that one move covers pick that move. The anchor is the last cell clicked.
 * @type {(spot: Spot, current: Picked) => [Edge, number] | undefined}
 */
const extendInGrid = (spot, { move, anchor }) => {
  const edge = anchorOf(spot) === anchor ? move.edge : edgesAt(spot).find((other) => countTouched(other) > 1 && coversAnchor(other, spot.piece, anchor));
  return edge && [edge, anchorOf(spot)];
};

/**
 * Picking as many in another stack adds that stack to the move, or drops it, when such a move exists.
 * @type {(spot: Spot, current: Picked) => [Edge, number] | undefined}
 */
const extendInStack = ({ piece, place, rank }, { move: { edge: before } }) => {
  const wanted = piece.vertex.scene.sizes.map((_, stack) => (stack === place ? rank - takenFrom(before, place) : takenFrom(before, stack)));
  const isAsMany = before.named.touches.length > 0 && before.named.touches.every(({ first }) => first === rank) && wanted.some(Boolean);
  const edge = isAsMany ? piece.vertex.edges.find((other) => wanted.every((amount, stack) => takenFrom(other, stack) === amount)) : undefined;
  return edge && [edge, place];
};

/**
 * The pick after a click: null when the click undoes it, undefined when no move is there.
 * A click on a cell that several moves share, and none has alone, waits for a second.
 * @type {(spot: Spot, previous: Picked | null) => Picked | null | undefined}
 */
export const pickAt = (spot, previous) => {
  const { piece } = spot;
  const { kind, rows } = piece.vertex.scene;
  const [current, candidates] = [previous?.move.piece === piece ? previous : null, edgesAt(spot)];
  const extend = kind === "line" ? extendInLine : rows.length > 0 ? extendInGrid : extendInStack;
  const extended = current && !spot.edge && candidates.length > 0 ? extend(spot, current) : undefined;
  const [edge, anchor] = extended ?? [candidates[0], anchorOf(spot)];
  if (!edge) return undefined;
  if (edge === current?.move.edge && (rows.length === 0 || anchor === current.anchor)) return null;
  return { move: { piece, edge }, anchor, isPartial: !extended && rows.length > 0 && candidates.length > 1 && countTouched(edge) > 1 };
};

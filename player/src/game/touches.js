// What a move touches of a scene, and the moves that touch a given place.

/** @import {Edge, NamedMove, Piece, Touched} from "../types.js" */

/** @type {(edge: {named: NamedMove} | undefined, row: number, column: number) => boolean} */
export const covers = (edge, row, column) =>
  Boolean(
    edge?.named.touches.some((touch) =>
      touch.kind === "beyond"
        ? row >= touch.row && column >= touch.first
        : touch.kind === "span" && row === touch.row && touch.first <= column && column <= touch.last,
    ),
  );

/** @type {(edge: Edge | undefined, stack: number) => number} */
export const takenFrom = (edge, stack) => edge?.named.touches.find(({ kind, row }) => kind === "top" && row === stack)?.first ?? 0;

/** @type {(piece: Piece, test: (touch: Touched) => boolean) => Edge[]} The moves that touch one thing, which passes the test. */
export const edgesTouching = (piece, test) => piece.vertex.edges.filter(({ named: { touches } }) => touches.length === 1 && test(touches[0]));

/** @type {(piece: Piece, stack: number) => Edge[]} */
export const edgesInStack = (piece, stack) => edgesTouching(piece, ({ kind, row }) => kind === "top" && row === stack);

/** @type {(piece: Piece, place: number) => Edge | undefined} */
export const cutAt = (piece, place) => edgesTouching(piece, ({ kind, first }) => kind === "link" && first === place)[0];

/** @type {(piece: Piece, row: number, column: number) => Edge | undefined} The move that takes this cell and all beyond. */
export const biteAt = (piece, row, column) => edgesTouching(piece, (touch) => touch.kind === "beyond" && touch.row === row && touch.first === column)[0];

// Positions, which are lists of pieces, and the moves between them.

/** @import {Edge, Game, Graph, Move, Piece, Setup, Touched, Turn, Vertex} from "../types.js" */

let vertexCount = 0;
export const newVertexId = () => vertexCount++;

/** @type {(a: number, b: number) => number} The operator keeps only 32 bits. */
export const xor = (a, b) => (a < 2 ** 31 && b < 2 ** 31 ? a ^ b : Number(BigInt(a) ^ BigInt(b)));

/** @param {Vertex[]} vertices */
export const nimSum = (vertices) => vertices.reduce((sum, vertex) => xor(sum, vertex.value), 0);

/**
 * A starting position. Lines are numbered across, with one empty column between them.
 * @type {(vertices: Vertex[]) => Piece[]}
 */
export const layOut = (vertices) => {
  let next = 1;
  return vertices.map((vertex, slot) => {
    if (vertex.scene.kind !== "line") return { vertex, slot, column: 0 };
    const column = next;
    next += vertex.scene.sizes[0] + 1;
    return { vertex, slot, column };
  });
};

/**
 * The position of a puzzle, or one for each value of its hidden number.
 * @type {(setup: Setup, graphs: Graph[]) => Piece[][]}
 */
export const startsOf = ({ shown, hidden }, graphs) => {
  /** @type {(game: number, part: number[]) => Vertex} */
  const find = (game, part) => /** @type {Vertex} */ (graphs[game].get(part.join()));
  const known = shown.map(([game, part]) => find(game, part));
  return hidden ? hidden.parts.map((part) => layOut([...known, find(hidden.game, part)])) : [layOut(known)];
};

/** @param {Piece[]} position */
export const verticesOf = (position) => position.map((piece) => piece.vertex);

/** @type {(game: Game, part: number[]) => Game} A race names its squares from the length of its track. */
export const withGoal = (game, part) => (game.countsUp ? { ...game, goal: part[0] } : game);

/** @param {Piece[]} start */
export const gamesOf = (start) => start.map(({ vertex }) => withGoal(vertex.game, vertex.part));

/** @type {(vertex: Vertex, amount: number, place: number) => Edge | undefined} */
export const edgeAt = (vertex, amount, place) =>
  (vertex.isSampled ? vertex.edgeAt?.(amount, place) : vertex.edges.find((edge) => edge.amount === amount && edge.place === place));

/** @type {(position: Piece[]) => Move[]} */
export const movesOf = (position) => position.flatMap((piece) => piece.vertex.edges.map((edge) => ({ piece, edge })));

/** @type {(touches: Touched[]) => number[]} Where each piece that a move leaves of a line starts in it. */
const offsetsAfter = (touches) => {
  const offsets = [];
  let next = 0;
  for (const { kind, first, last } of touches) {
    if (first > next) offsets.push(next);
    next = kind === "link" ? first : last + 1;
  }
  return [...offsets, next];
};

/** @type {(position: Piece[], move: Move) => Piece[]} */
export const after = (position, { piece, edge }) => {
  const offsets = piece.vertex.scene.kind === "line" ? offsetsAfter(edge.named.touches) : [];
  const left = edge.left.map((vertex, rank) => ({ vertex, slot: piece.slot, column: piece.column + (offsets[rank] ?? 0) }));
  return position.flatMap((other) => (other === piece ? left : [other]));
};

/** @type {(move: Move) => Turn} */
export const turnOf = ({ piece, edge }) => {
  const { name, values, columns, texts } = edge.named;
  const placed = Object.fromEntries(Object.entries(columns).map(([hole, column]) => [hole, piece.column + column]));
  return [piece.slot, edge.amount, piece.column + edge.place, piece.vertex.part[0], { name, values: { ...values, ...placed }, texts }];
};

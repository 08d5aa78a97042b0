// From clicks to moves. A pick is always an edge of the graph, so it is always legal.
//
// A spot names what was clicked in a piece:
// - in a row, `place` tokens lie to its left, and `rank` is 1 for a token or 0 for a cut;
// - in a bar, `rank` is the row and `place` the column;
// - in a stack of tokens, `place` tells which stack, and `rank` counts tokens from its end.

/** The `place` of a move in both heaps of a pair. */
const BOTH = 2;

/** @type {(piece: Piece, amount: number, place: number) => Edge | undefined} */
const edgeAt = (piece, amount, place) => piece.vertex.edges.find((edge) => edge.amount === amount && edge.place === place);

/** @type {(edge: Edge, token: number) => boolean} */
const covers = (edge, token) => edge.place <= token && token < edge.place + edge.amount;

/**
 * How many tokens an edge takes from one stack.
 * @type {(shape: Shape, edge: Edge | undefined, place: number) => number}
 */
const takenFrom = (shape, edge, place) =>
  edge && (edge.place === place || (shape === "pair" && edge.place === BOTH)) ? edge.amount : 0;

/**
 * A first click picks the move best centred on the token. A second one stretches the
 * pick to that token, or drops it from an end of the pick, when such a move exists.
 * @type {(spot: Spot, current: Picked | null) => [Edge | undefined, number]}
 */
const pickInRow = ({ piece, place }, current) => {
  if (current && current.move.edge.amount > 0) {
    const { anchor, move: { edge } } = current;
    const stretched = edgeAt(piece, Math.abs(place - anchor) + 1, Math.min(place, anchor));
    if (stretched && place !== anchor && stretched.amount !== edge.amount) return [stretched, anchor];
    const isFirst = place === edge.place;
    const isEnd = isFirst || place === edge.place + edge.amount - 1;
    const shrunk = isEnd && edge.amount > 1 && edgeAt(piece, edge.amount - 1, edge.place + Number(isFirst));
    if (shrunk) return [shrunk, shrunk.place];
  }
  /** @param {Edge} edge */
  const offCentre = (edge) => Math.abs(edge.place + (edge.amount - 1) / 2 - place);
  const around = piece.vertex.edges.filter((edge) => covers(edge, place));
  around.sort((a, b) => offCentre(a) - offCentre(b) || a.amount - b.amount || b.place - a.place);
  return [around[0], place];
};

/**
 * A token that ends no move picks the next larger amount, so that every click does something.
 * @type {(spot: Spot, current: Edge | undefined) => Edge | undefined}
 */
const pickInStack = ({ piece, place, rank }, current) => {
  const { shape } = piece.vertex.game;
  const taken = takenFrom(shape, current, place);
  const own = piece.vertex.edges.filter((edge) => edge.place === place);
  const edge = edgeAt(piece, rank, place) ?? own.find((edge) => edge.amount > taken) ?? own[0];
  if (shape !== "pair" || !edge || edge.amount !== current?.amount || current.place === place) return edge;
  return edgeAt(piece, edge.amount, current.place === BOTH ? 1 - place : BOTH) ?? edge;
};

/**
 * The pick after a click: null when the click undoes it, undefined when no move is there.
 * @type {(spot: Spot, previous: Picked | null) => Picked | null | undefined}
 */
const pickAt = (spot, previous) => {
  const { piece, place, rank } = spot;
  const { shape } = piece.vertex.game;
  const current = previous?.move.piece === piece ? previous : null;
  const [edge, anchor] =
    shape === "row" && rank > 0
      ? pickInRow(spot, current)
      : [shape === "row" || shape === "bar" ? edgeAt(piece, rank, place) : pickInStack(spot, current?.move.edge), place];
  return edge && (edge === current?.move.edge ? null : { move: { piece, edge }, anchor });
};

// Move graphs, and positions made of their vertices. No game's rules are known here.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
let vertexCount = 0;

/** @param {Vertex[]} vertices */
const nimSum = (vertices) => vertices.reduce((sum, vertex) => sum ^ vertex.value, 0);

/** @param {Edge[]} edges */
function mex(edges) {
  const seen = new Set(edges.map((edge) => nimSum(edge.left)));
  let value = 0;
  while (seen.has(value)) value++;
  return value;
}

/**
 * Each vertex comes after all that it leads to, so its value is computed as it is read.
 * @type {(game: Game, packed: PackedGraph) => Graph}
 */
const unpack = (game, { pieces, runs, nodes }) => {
  let at = 0;
  const read = () => {
    let number = 0;
    for (let weight = 1; ; weight *= 32) {
      const digit = DIGITS.indexOf(nodes[at++]);
      number += (digit % 32) * weight;
      if (digit < 32) return number;
    }
  };
  /** @type {Vertex[]} */
  const vertices = [];
  while (at < nodes.length) {
    const part = Array.from({ length: read() }, read);
    const edges = [];
    for (let count = read(); count > 0; count--) {
      const [fewest, most, first, last] = runs[read()];
      for (let amount = fewest; amount <= most; amount++) {
        for (let place = first; place <= last; place++) {
          const left = [];
          for (let piece = 0; piece < pieces; piece++) {
            const back = read();
            if (back > 0) left.push(vertices[vertices.length - back]);
          }
          edges.push({ amount, place, left });
        }
      }
    }
    vertices.push({ id: vertexCount++, game, part, edges, value: mex(edges) });
  }
  return new Map(vertices.map((vertex) => [vertex.part.join(), vertex]));
};

/** @param {Game} game */
const loadGraph = async (game) => unpack(game, await loadData(game.graph ?? ""));

/**
 * A starting position. Rows are numbered across, with one empty column between them.
 * @type {(vertices: Vertex[]) => Piece[]}
 */
const layOut = (vertices) => {
  let next = 1;
  return vertices.map((vertex, slot) => {
    if (vertex.game.shape !== "row") return { vertex, slot, column: 0 };
    const column = next;
    next += vertex.part[0] + 1;
    return { vertex, slot, column };
  });
};

/**
 * The position of a puzzle, or one for each value of its hidden number.
 * @type {(setup: Setup, graphs: Graph[]) => Piece[][]}
 */
const startsOf = ({ shown, hidden }, graphs) => {
  /** @type {(game: number, part: number[]) => Vertex} */
  const find = (game, part) => /** @type {Vertex} */ (graphs[game].get(part.join()));
  const known = shown.map(([game, part]) => find(game, part));
  return hidden ? hidden.parts.map((part) => layOut([...known, find(hidden.game, part)])) : [layOut(known)];
};

/** @param {Piece[]} position */
const verticesOf = (position) => position.map((piece) => piece.vertex);

/** @param {Piece[]} start */
const gamesOf = (start) => start.map((piece) => piece.vertex.game);

/** @type {(position: Piece[]) => Move[]} */
const movesOf = (position) => position.flatMap((piece) => piece.vertex.edges.map((edge) => ({ piece, edge })));

/**
 * What is left of a row stays in its columns.
 * @type {(position: Piece[], move: Move) => Piece[]}
 */
const after = (position, { piece, edge }) => {
  const left = edge.left.map((vertex, rank) => {
    const onTheRight = vertex.game.shape === "row" && (rank > 0 || edge.place === 0);
    return { vertex, slot: piece.slot, column: piece.column + (onTheRight ? edge.place + edge.amount : 0) };
  });
  return position.flatMap((other) => (other === piece ? left : [other]));
};

/** @type {(move: Move) => Turn} */
const turnOf = ({ piece, edge }) => [piece.slot, edge.amount, piece.column + edge.place, piece.vertex.part[0]];

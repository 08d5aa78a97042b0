// The types that the scripts share. This file is not published.

/** @typedef {"heap" | "split_heap" | "row" | "pair" | "capped_heap" | "bar" | "steps"} Shape */
/** @typedef {{one: string, many: string, feminine: boolean, look: string}} Noun */

/**
 * @typedef {object} Game
 * @property {string} name As the notation writes it.
 * @property {string} title
 * @property {string | null} variant
 * @property {Shape} shape
 * @property {Noun} noun
 * @property {string | null} graph The path of its move graph.
 */

/**
 * What a statement or a corrigé says of its puzzle.
 * @typedef {object} Setup
 * @property {"moves" | "winner" | "missing"} question
 * @property {boolean} misere
 * @property {Game[]} games
 * @property {[number, number[]][]} shown Each component, with the index of its game.
 * @property {{game: number, from: number, to: number, parts: number[][]} | null} hidden
 * @property {string | null} answer The path of its answer, when it has no graph.
 */

/** @typedef {{openings: number[][][], pool: number[][], fewest: number, most: number}} Offer */
/** @typedef {{pieces: number, runs: number[][], nodes: string}} PackedGraph */

/**
 * One component, in a move graph.
 * @typedef {object} Vertex
 * @property {number} id Different for every vertex on the page.
 * @property {Game} game
 * @property {number[]} part Its numbers.
 * @property {Edge[]} edges In the order of a certificate.
 * @property {number} value Its Grundy value.
 */
/** @typedef {{amount: number, place: number, left: Vertex[]}} Edge */
/** @typedef {Map<string, Vertex>} Graph */

/**
 * A component on the board. `slot` is the starting component that it comes from,
 * and `column` is that of a row's first token.
 * @typedef {{vertex: Vertex, slot: number, column: number}} Piece
 */
/** @typedef {{piece: Piece, edge: Edge}} Move */
/** @typedef {{move: Move, anchor: number}} Picked A move being chosen; in a row, from the token `anchor`. */
/** @typedef {{piece: Piece, place: number, rank: number}} Spot What was clicked; see picking.js. */

/**
 * A move as it is named: slot, amount, place (in a row, the column), and the size moved in.
 * @typedef {[number, number, number, number]} Turn
 */

/**
 * The answer to a puzzle. Each first move comes with whether it wins, and with its refutation.
 * @typedef {{wins: boolean, hidden: number | null, moves: [Turn, boolean, Turn | null][]}} AnswerKey
 */

/** @typedef {{before: Piece[], move: Move, human: boolean}} Played */
/** @typedef {Node | string | false | null | undefined} Child */

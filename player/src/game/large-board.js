// One board that is too large for a move graph. The computer follows the strategies that the checker
// confirmed. Away from them it searches for a view, and may not find out who wins.

import { once } from "../tools.js";
import { packedNumbers, readMoves, readScene } from "./packed.js";
import { newVertexId } from "./position.js";
import { covers } from "./touches.js";
/** @import {Cell, Edge, Game, Graph, LargeBoard, Piece, Scene, Verdict, Vertex} from "../types.js" */

/** How many new positions one search may visit. */
const MAX_VISITED = 60000;

/** @typedef {{open: bigint, legal: number[]}} BoardState The moves that nothing has ruled out, as bits, and those that can be played now. */

/**
 * What the checker's findings say after the moves of `path`; nothing if play has left them.
 * @type {(board: LargeBoard, path: number[]) => {wins: boolean, moves: number[]} | undefined}
 */
const knownVerdict = ({ lost }, path) => {
  const moves = [];
  for (const { after, answers } of lost) {
    if (!after.every((move, rank) => rank >= path.length || path[rank] === move)) continue;
    const rest = path.slice(after.length);
    if (path.length === after.length - 1) moves.push(after[path.length]);
    if (path.length < after.length || !rest.every((move, rank) => rank % 2 === 0 || answers?.[rest[rank - 1]] === move)) continue;
    if (rest.length % 2 === 0) return { wins: false, moves: [] };
    moves.push(...[answers?.[rest[rest.length - 1]] ?? []].flat());
  }
  return moves.length > 0 ? { wins: true, moves: [...new Set(moves)] } : undefined;
};

/** @type {(board: LargeBoard, misere: boolean) => {next: (state: BoardState, move: number) => BoardState, search: (state: BoardState) => number[] | undefined}} */
const boardRules = ({ walks, links }, misere) => {
  const bits = links.map((_, move) => 1n << BigInt(move));
  const stillOpen = links.map((rivals, move) => ~(walks ? [] : rivals).reduce((mask, rival) => mask | bits[rival], bits[move]));
  /** @type {(state: BoardState, move: number) => BoardState} */
  const next = (state, move) => {
    const open = state.open & stillOpen[move];
    return { open, legal: (walks ? links[move] : state.legal).filter((other) => open & bits[other]) };
  };
  /** @type {Map<string, boolean>} */
  const outcomes = new Map();
  let budget = 0;
  /** @type {(state: BoardState) => boolean} It is worthless once the budget has run out. */
  const isWon = (state) => {
    if (state.legal.length === 0) return misere;
    const key = walks ? `${state.open.toString(32)}|${state.legal}` : state.open.toString(32);
    const wins = outcomes.get(key) ?? (--budget < 0 || state.legal.some((move) => budget < 0 || !isWon(next(state, move))));
    if (budget >= 0) outcomes.set(key, wins);
    return wins;
  };
  /** @type {(state: BoardState) => number[] | undefined} One winning move, if there is any. */
  const search = (state) => {
    budget = MAX_VISITED;
    const move = state.legal.find((option) => !isWon(next(state, option)));
    return budget < 0 ? undefined : [move ?? []].flat();
  };
  return { next, search };
};

/** @type {(game: Game, board: LargeBoard, misere: boolean) => Graph} */
export const largeBoardGraph = (game, board, misere) => {
  const moves = [...readMoves(board.looks)].map(([address, named]) => ({ address: address.split(",").map(Number), named }));
  const { next, search } = boardRules(board, misere);
  /** @type {Map<Vertex, () => Verdict["wins"] | Edge[]>} */
  const solvers = new Map();

  /** @type {(scene: Scene, move: number, legal: number[]) => Scene} */
  const sceneAfter = (scene, move, legal) => {
    /** @type {(played: number, row: number, column: number) => boolean} */
    const isOn = (played, row, column) => covers(moves[played], row, column);
    /** @type {(cell: Cell, row: number, column: number) => Cell} */
    const changed = (cell, row, column) => {
      if (isOn(move, row, column)) return board.walks ? "occupied" : "blocked";
      const isAttacked = !board.walks && game.piece && !legal.some((other) => isOn(other, row, column));
      return cell === "occupied" || isAttacked ? "blocked" : cell;
    };
    return { ...scene, rows: scene.rows.map((cells, row) => cells.map((cell, column) => changed(cell, row, column))) };
  };

  /** @type {(path: number[], state: BoardState, scene: Scene) => Vertex} */
  const vertexAt = (path, state, scene) => {
    const edges = state.legal.map((move) => {
      const { address: [amount, place], named } = moves[move];
      const left = once(() => {
        const reached = next(state, move);
        return [vertexAt([...path, move], reached, sceneAfter(scene, move, reached.legal))];
      });
      return { amount, place, named, get left() { return left(); } };
    });
    const solve = once(() => {
      if (edges.length === 0) return misere;
      // Where every game has the same parity, no choice counts.
      if (board.odd !== null) return (board.odd !== (path.length % 2 === 1)) !== misere && edges;
      const winning = knownVerdict(board, path)?.moves ?? search(state);
      return winning && winning.length > 0 && winning.map((move) => edges[state.legal.indexOf(move)]);
    });
    const vertex = { id: newVertexId(), game, part: [0], written: "", scene, edges, value: 0 };
    solvers.set(vertex, solve);
    return vertex;
  };

  /** @type {(position: Piece[]) => Verdict} */
  const judge = ([piece]) => {
    const found = solvers.get(piece.vertex)?.();
    const winning = Array.isArray(found) ? found.map((edge) => ({ piece, edge })) : [];
    return { wins: found === undefined ? undefined : Boolean(found), winning, isWhole: board.odd !== null };
  };
  Object.assign(game, board.looks.traits, { judge });
  const start = vertexAt([], { open: (1n << BigInt(moves.length)) - 1n, legal: board.first }, readScene(packedNumbers(board.looks.scenes).read));
  return { get: () => start };
};

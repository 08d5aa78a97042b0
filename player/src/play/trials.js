// The game of a statement. With a hidden number, or in a general question, the reader first picks a value.

import { WORDS, figure } from "../book.js";
import { box, drawingCopy, element, fill, labelled, menu, numberIn, toolbar } from "../browser/dom.js";
import { recall, remember } from "../browser/storage.js";
import { loadGraph } from "../game/graph.js";
import { startsOf } from "../game/position.js";
import { createPlayer } from "./player.js";
/** @import {Piece, Setup} from "../types.js" */

/** @type {(setup: Setup, starts: Piece[][], key: string, answer: () => void) => HTMLElement} */
export const createGame = (setup, starts, key, answer) => {
  const { hidden, general, misere, sums } = setup;
  /** @type {(start: Piece[] | undefined, value: number) => HTMLElement} */
  const gameFrom = (start, value) => (start ? createPlayer(start, misere, { name: `${key}|${value}`, sums, answer }) : drawingCopy());

  /** @type {(label: string, values: HTMLSelectElement, first: string, startAt: (value: number) => Promise<Piece[] | undefined>) => HTMLElement} */
  const gameByValue = (label, values, first, startAt) => {
    const place = element("div");
    const show = async () => {
      const chosen = values.value;
      remember("value", key, chosen);
      const start = await startAt(numberIn(values));
      if (chosen === values.value) fill(place, gameFrom(start, numberIn(values)));
    };
    values.value = recall("value", key) ?? first;
    values.onchange = show;
    void show();
    return element("div", {}, box("trial", toolbar(labelled(label, values))), place);
  };

  if (hidden) {
    const ranks = menu([["", "?"], ...starts.map((_, rank) => [String(rank), figure(hidden.from + rank)])]);
    return gameByValue(WORDS.play.tryValue, ranks, "", async (rank) => starts[rank]);
  }
  if (!general) return element("div", {}, gameFrom(starts[0], 0));
  const { trials, example } = general;
  const playable = [...new Set([...trials.map(({ n }) => n), ...(starts[0] ? [example] : [])])].sort((a, b) => a - b);
  const first = String(playable.includes(example) ? example : playable.at(-1));
  return gameByValue(WORDS.play.tryN, menu(playable.map((n) => [String(n), figure(n)])), first, async (n) => {
    const trial = trials.find((offered) => offered.n === n);
    if (!trial) return starts[0];
    const graphs = await Promise.all(setup.games.map((game, rank) => loadGraph({ ...game, graph: trial.graphs[rank] })));
    return startsOf({ ...setup, shown: trial.shown }, graphs)[0];
  });
};

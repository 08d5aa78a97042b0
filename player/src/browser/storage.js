// What the browser keeps: a page's state while its tab is open, so that Back and reload lose nothing, and the reader's progress.

import { element } from "./dom.js";

/** @type {<T>(use: () => T) => T | undefined} Where storage is blocked or full, all works but nothing is kept. */
const withStorage = (use) => {
  try {
    return use();
  } catch {
    return undefined;
  }
};

/** @param {string} name */
const memoryKey = (name) => `defis:1:page:${location.pathname}|${name}`;

/** @type {(name: string, about: string, value: unknown) => void} */
export const remember = (name, about, value) => withStorage(() => sessionStorage.setItem(memoryKey(name), JSON.stringify({ about, value })));

/** @type {(name: string, about: string) => any} Null unless it was remembered `about` the same thing. */
export const recall = (name, about) => {
  const kept = withStorage(() => JSON.parse(sessionStorage.getItem(memoryKey(name)) ?? "null"));
  return kept?.about === about ? kept.value : null;
};

/** A solved question is one entry: this prefix, then its key. */
const SOLVED = "defis:1:solved:";

/** @param {HTMLElement} puzzle An exercise in parts has a key for each, one a line. */
export const keysOf = (puzzle) => puzzle.dataset.key?.split("\n") ?? [];

/** @param {string} key */
export const isStored = (key) => Boolean(withStorage(() => localStorage.getItem(SOLVED + key) !== null));

/** @param {string} key */
export const store = (key) => withStorage(() => localStorage.setItem(SOLVED + key, "1"));

/** @param {HTMLElement} puzzle */
export const isSolved = (puzzle) => keysOf(puzzle).length > 0 && keysOf(puzzle).every(isStored);

/** @param {HTMLElement} puzzle */
export function markSolved(puzzle) {
  keysOf(puzzle).forEach(store);
  // From a disk, Firefox gives each page its own storage, so the index is opened to mark it too.
  if (location.protocol === "file:" && navigator.userAgent.includes("Firefox") && window === top) {
    const frame = element("iframe", { hidden: "", "aria-busy": "true", src: `../index.html#solved=${encodeURIComponent(puzzle.dataset.key ?? "")}` });
    frame.onload = () => frame.removeAttribute("aria-busy");
    document.body.append(frame);
  }
}

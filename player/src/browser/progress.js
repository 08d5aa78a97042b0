// The reader's progress, in local storage.

import { element } from "./dom.js";

/** A solved question is one entry: this prefix, then its key. */
const SOLVED = "defis:1:solved:";

/** @param {HTMLElement} puzzle An exercise in parts has a key for each, one a line. */
export const keysOf = (puzzle) => puzzle.dataset.key?.split("\n") ?? [];

/** @param {string} key */
export function isStored(key) {
  try {
    return localStorage.getItem(SOLVED + key) !== null;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function store(key) {
  try {
    localStorage.setItem(SOLVED + key, "1");
  } catch {
    // Storage is blocked or full: only the mark on the index is lost.
  }
}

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

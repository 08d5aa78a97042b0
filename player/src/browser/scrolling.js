// Tables and boards that are wider than the screen: say so, and show the part that matters.

import { WORDS } from "../book.js";
import { element } from "./dom.js";

/** @type {(box: Element, targets: Element[]) => void} Brings the first target into view, with the others if they fit. */
export const reveal = (box, targets) => {
  if (targets.length === 0) return;
  const [frame, all] = [box.getBoundingClientRect(), targets.map((target) => target.getBoundingClientRect())];
  /** @type {(low: "left" | "top", high: "right" | "bottom") => number} */
  const shift = (low, high) => {
    // The pinned headings cover the near side.
    const [from, to] = [frame[low] + (frame[high] - frame[low]) / 4, frame[high]];
    let [first, last] = [Math.min(...all.map((rect) => rect[low])), Math.max(...all.map((rect) => rect[high]))];
    if (last - first > to - from) [first, last] = [all[0][low], all[0][high]];
    return from <= first && last <= to ? 0 : (first + last - from - to) / 2;
  };
  box.scrollBy(shift("left", "right"), shift("top", "bottom"));
};

/** @type {(box: HTMLElement, text: string, selector: string) => HTMLElement} The cue, which shows while `box` overflows. */
export const scrollingCue = (box, text, selector) => {
  const cue = element("p", { class: "scroll-cue", hidden: "" }, text);
  const refresh = () => {
    const overflows = box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 8;
    if (overflows !== cue.hidden) return;
    cue.hidden = !overflows;
    box.classList.toggle("scrolls", overflows);
    if (overflows) box.tabIndex = 0;
    reveal(box, [...box.querySelectorAll(selector)]);
  };
  new ResizeObserver(() => requestAnimationFrame(refresh)).observe(box);
  return cue;
};

/** @param {HTMLElement} box */
export const tableCue = (box) => scrollingCue(box, WORDS.scrolling.table, ".mark");

export function setUpTables() {
  for (const box of document.querySelectorAll(".scroll")) box.before(tableCue(/** @type {HTMLElement} */ (box)));
}

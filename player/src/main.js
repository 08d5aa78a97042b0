// Each kind of page carries one element that asks for its part of the script.

import { WORDS } from "./book.js";
import { element } from "./browser/dom.js";
import { setUpTables } from "./browser/scrolling.js";
import { setUpFreePlay } from "./pages/free-play.js";
import { setUpIndex } from "./pages/index.js";
import { setUpRecheck } from "./pages/recheck.js";
import { setUpStatement } from "./pages/statement.js";

/** @type {[string, (data: HTMLElement) => void | Promise<void>][]} */
const PAGES = [
  [".scroll", setUpTables],
  ["script#puzzle", setUpStatement],
  ["script#free-play", setUpFreePlay],
  ["script#recheck", setUpRecheck],
  ["[data-level]", setUpIndex],
];

for (const [selector, setUp] of PAGES) {
  const data = document.querySelector(selector);
  if (data instanceof HTMLElement) {
    setUp(data)?.catch((error) => {
      data.before(element("p", { class: "how-to" }, WORDS.unloaded));
      throw error;
    });
  }
}

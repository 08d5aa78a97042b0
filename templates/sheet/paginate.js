// Cuts each copy into pages, since no style can put a name on every page of every browser,
// or start each copy on the front of a sheet. Without it, the copies still print.

/** @typedef {{node: Node, offset: number}} Cut */

/** What cannot be cut, even when it is taller than a page. */
const WHOLE = "svg, img, tr";
/** What never ends a page. */
const HEADINGS = "h1, h2, h3, h4, .chapter, .part-title";

/** @type {(node: Node) => Cut} */
const cutBefore = (node) => {
  const parent = /** @type {Node} */ (node.parentNode);
  return { node: parent, offset: [...parent.childNodes].indexOf(/** @type {ChildNode} */ (node)) };
};

/** The bottom of a node, or of its first `length` letters. @type {(node: Node, length?: number) => number} */
function bottomOf(node, length) {
  const range = new Range();
  range.selectNode(node);
  if (length !== undefined) range.setEnd(node, length);
  return range.getBoundingClientRect().bottom;
}

/** Before the first word that falls below `limit`. @type {(text: Text, limit: number) => Cut} */
function cutInText(text, limit) {
  let [fits, falls] = [0, text.length];
  while (falls - fits > 1) {
    const middle = (fits + falls) >> 1;
    if (bottomOf(text, middle) > limit) falls = middle;
    else fits = middle;
  }
  return { node: text, offset: text.data.lastIndexOf(" ", fits) + 1 || fits };
}

/**
 * Where the contents of `box` must stop to stay above `limit`. A block goes to the next page
 * whole, unless it is a mere wrapper or would not fit there either.
 * @type {(box: Element, limit: number, room: number) => Cut | undefined}
 */
function findCut(box, limit, room) {
  const low = [...box.childNodes].find((node) => bottomOf(node) > limit);
  if (low instanceof Text) return cutInText(low, limit);
  if (!(low instanceof Element)) return undefined;
  const mayBeCut = low.getBoundingClientRect().height > room || (low.matches("section, div") && getComputedStyle(low).breakInside === "auto");
  const inside = mayBeCut && !low.matches(WHOLE) ? findCut(low, limit, room) : undefined;
  if (inside && (inside.node !== low || inside.offset > cutBefore(low.firstElementChild ?? low).offset)) return inside;
  // A drawing stays with the sentence that gives its position.
  let first = low.matches("figure") && low.previousElementSibling?.matches("p") ? low.previousElementSibling : low;
  while (first.previousElementSibling?.matches(HEADINGS)) first = first.previousElementSibling;
  return cutBefore(first);
}

/** Moves what follows `cut` out of its page; nothing, if the page would be left empty. @type {(page: Element, cut: Cut) => DocumentFragment | undefined} */
function takeRest(page, cut) {
  const [kept, rest] = [new Range(), new Range()];
  kept.setStart(page, page.querySelector(".running") ? 1 : 0);
  kept.setEnd(cut.node, cut.offset);
  if (!kept.toString().trim() && !kept.cloneContents().querySelector(WHOLE)) return undefined;
  rest.setStart(cut.node, cut.offset);
  rest.setEnd(page, page.childNodes.length);
  const moved = rest.extractContents();
  if (cut.node instanceof HTMLOListElement) moved.querySelector("ol")?.setAttribute("start", String(cut.node.start + cut.node.children.length));
  return moved;
}

addEventListener("load", () => {
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.style.height = "var(--height)";
  const height = gauge.offsetHeight;
  gauge.remove();
  const headHeight = 3 * parseFloat(getComputedStyle(document.body).fontSize);

  const copies = [...document.querySelectorAll(".copy")].map((copy) => {
    const [head, ...blocks] = copy.children;
    const newPage = (isFirst = false) => {
      const page = Object.assign(document.createElement("div"), { className: "page" });
      if (!isFirst) page.append(head.cloneNode(true));
      return page;
    };
    const pages = [newPage(true)];
    for (const block of blocks) {
      if (block.matches(".new-page")) pages.push(newPage());
      pages[pages.length - 1].append(block);
    }
    copy.replaceWith(...pages);
    return { pages, newPage };
  });

  // In each round all is measured before anything moves, so that the document is laid out once.
  let open = copies.flatMap((copy) => copy.pages.map((page) => ({ copy, page })));
  while (open.length > 0) {
    const cuts = open.map(({ page }) => findCut(page, page.getBoundingClientRect().top + height, height - headHeight));
    open = open.flatMap(({ copy, page }, rank) => {
      const cut = cuts[rank];
      const rest = cut && takeRest(page, cut);
      if (!rest) return [];
      const next = copy.newPage();
      next.append(rest);
      page.after(next);
      copy.pages.splice(copy.pages.indexOf(page) + 1, 0, next);
      return [{ copy, page: next }];
    });
  }

  // What could not be cut is made smaller, or it would push every later copy onto the wrong side.
  const heights = copies.flatMap(({ pages }) => pages.map((page) => ({ page, ratio: height / page.scrollHeight })));
  for (const { page, ratio } of heights) if (ratio < 0.995) page.style.zoom = String(ratio);

  let sheets = 0;
  for (const [rank, { pages, newPage }] of copies.entries()) {
    if (pages.length % 2 === 1 && rank < copies.length - 1) {
      pages.push(newPage());
      pages[pages.length - 2].after(pages[pages.length - 1]);
    }
    pages.forEach((page, folio) => page.querySelector(".folio")?.append(String(folio + 1)));
    sheets += Math.ceil(pages.length / 2);
  }
  document.querySelector(".sheet-count")?.append(String(sheets));
  document.querySelector(sheets === 1 ? ".advice .many" : ".advice .one")?.remove();
  document.querySelector(".advice .uncut")?.remove();
  document.querySelector(".advice .cut")?.removeAttribute("hidden");
  document.documentElement.dataset.sheets = String(sheets);
  dispatchEvent(new Event("paginated"));
});

// Takes over the storage of format 1, which held one book and one list of pupils.

import { delMany, getMany } from "idb-keyval";
import { emptyBook } from "./book.js";
import { ask } from "./engine.js";
import { buildRequest, listIn } from "./requests.js";
import { keep, keepBook, keepDeal } from "./shelf.js";
import { read } from "./storage.js";

const KEYS = ["defis:atelier:1:book", "defis:atelier:1:roster"];

/** The old records go only once the new ones are safe, and a second try repeats nothing. */
export async function migrate() {
  const [saved, roster] = await getMany(KEYS);
  if (!saved && !roster) return;
  const [id, book] = [`first-${saved?.revision}`, saved?.book ?? emptyBook()];
  const written = read(`book:${id}`) ? [] : [keepBook(id, book)];
  if (roster && !read(`deals:${id}`)) {
    const { list } = await listIn(roster);
    // These copies may be in the pupils' hands, so they are dealt before the list can change.
    const { deal } = await ask(...buildRequest(book, "html", { list, noSolutions: true }));
    written.push(keep("names", id, list));
    if (deal) written.push(keepDeal(id, book, deal));
  }
  if ((await Promise.all(written)).every(Boolean)) await delMany(KEYS);
}

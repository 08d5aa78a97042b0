// What other systems, older browsers and earlier releases hand to the workshop.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { ROOT } from "../browser/tools.mjs";
import { Driver, launch } from "./driver.mjs";
import { DESKTOP, assertSameFiles, inEachBrowser, puzzle, rowsOf, sourcesOf, unzip } from "./support.mjs";

const frozen = (name) => fs.readFileSync(path.join(ROOT, "tests/frozen/workshop-1", name));

/** A zip of stored files, whose names are given as bytes and are not marked as UTF-8. The fields are those of PKWARE's APPNOTE, 4.3. */
function unmarkedZip(entries) {
  const number = (size, value) => Buffer.from(new Uint32Array([value]).buffer, 0, size);
  let [files, list] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, text] of entries) {
    const data = Buffer.from(text);
    const fields = [number(2, 20), Buffer.alloc(8), number(4, crc32(data)), number(4, data.length), number(4, data.length), number(4, name.length)];
    list = Buffer.concat([list, Buffer.from("PK\x01\x02\x14\0"), ...fields, Buffer.alloc(10), number(4, files.length), name]);
    files = Buffer.concat([files, Buffer.from("PK\x03\x04"), ...fields, name, data]);
  }
  const count = number(2, entries.length);
  return Buffer.concat([files, list, Buffer.from("PK\x05\x06\0\0\0\0"), count, count, number(4, list.length), number(4, files.length), Buffer.alloc(2)]);
}

inEachBrowser("the zips of Windows and macOS keep their accents", async (shop) => {
  const book = (title) => [`title = "${title}"\norder = ["À Noël", "défi"]\n`, puzzle("Second", "nim 1 2"), puzzle("Premier", "nim 1 3")];
  const names = ["book.toml", "défi.md", "À Noël.md"];
  const systems = {
    // In code page 850, É is 90, é is 82, À is B7 and ë is 89.
    Windows: [["\x90t\x82/book.toml", "\x90t\x82\\d\x82fi.md", "\x90t\x82/\xb7 No\x89l.md", "\x90t\x82/", "Thumbs.db"], (name) => Buffer.from(name, "latin1")],
    macOS: [[...names.map((name) => `Été/${name}`), "Été/Icon\r", "Été/.DS_Store", "__MACOSX/Été/._défi.md"], (name) => Buffer.from(name.normalize("NFD"))],
    tar: [[...names.map((name) => `./${name}`), "./"], (name) => Buffer.from(name)],
  };
  for (const [system, [paths, encoded]] of Object.entries(systems)) {
    await shop.upload("Ouvrir", unmarkedZip(paths.map((name, rank) => [encoded(name), book(system)[rank] ?? ""])), "recu.zip");
    await shop.sees(".book", new RegExp(`^${system} · 2 défis$`));
    assert.deepEqual(await shop.texts("ol .entry"), ["1. Premier", "2. Second"]);
    assert.deepEqual(await sourcesOf(shop), Object.fromEntries(names.map((name, rank) => [name, book(system)[rank]])));
  }
});

inEachBrowser("a zip of format 1 opens whole", async (shop) => {
  await shop.upload("Ouvrir", frozen("saved.zip"), "ma-fiche.zip");
  await shop.sees(".book", /4 défis/);
  assertSameFiles(unzip(await shop.saved("Enregistrer")), unzip(frozen("saved.zip")));
  await shop.click("Imprimer");
  assert.match(await shop.preview(), /Le bocal de billes.*La moitié au plus.*Jamais deux.*L'été à deux tas/);
});

inEachBrowser("the storage of format 1 opens whole, and its pupils keep their copies when one joins at the top", async (shop) => {
  await shop.page.evaluate(async (text) => {
    const revive = (_, value) => (value?.Map ? new Map(value.Map) : value?.Uint8Array ? Uint8Array.from(atob(value.Uint8Array), (byte) => byte.charCodeAt(0)) : value);
    const request = indexedDB.open("keyval-store");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("keyval", "readwrite").objectStore("keyval");
    for (const [key, value] of JSON.parse(text, revive)) store.put(value, key);
  }, String(frozen("storage.json")));
  await shop.reload();
  await shop.sees(".book", /^Ma fiche · 4 défis$/);
  const { ".distribution": deal, ...files } = unzip(await shop.saved("Enregistrer"));
  assertSameFiles(files, unzip(frozen("saved.zip")));
  assert.ok(deal);

  await shop.click("Imprimer");
  const names = (await shop.valueOf("Liste de la classe")).trim().split("\n");
  assert.deepEqual([names.length, names[0], await shop.isTicked("Garder ces noms sur cet ordinateur")], [12, "Zélie VALMONT", true]);
  await shop.paste("Liste de la classe", ["Basile Abel", ...names.reverse()].join("\n"));
  // The wording of an answer may change, but not whose position it is.
  const positions = (table) => rowsOf(table, names).map((row) => row.split(";").slice(0, 3).join());
  assert.deepEqual(positions(unzip(await shop.saved("Le site"))["reponses.csv"]), positions(frozen("reponses.csv")));

  await shop.click("Oublier la liste");
  await shop.reload();
  assert.doesNotMatch(await shop.stored(), /VALMONT|atelier:1:/);
  await shop.click("Mes recueils");
  assert.deepEqual(await shop.texts(".cards h2"), ["Ma fiche"]);
});

/** Takes away what Chrome 109 or Firefox 115 does not have. */
function asInAnOlderBrowser() {
  const recent = [
    [URL, "parse canParse"], [Object, "groupBy"], [Map, "groupBy"], [Promise, "withResolvers try"], [Array, "fromAsync"], [RegExp, "escape"], [AbortSignal, "any"],
    [Array.prototype, "toSorted toReversed toSpliced with"], [String.prototype, "isWellFormed toWellFormed"], [Uint8Array, "fromBase64"], [Uint8Array.prototype, "toBase64"],
    [Set.prototype, "union intersection difference isSubsetOf"], [Iterator.prototype, "map filter toArray some find forEach"], [Blob.prototype, "bytes"], [Element.prototype, "moveBefore"],
  ];
  for (const [holder, names] of recent) names.split(" ").forEach((name) => delete holder[name]);
}

inEachBrowser("no recent function of the browser is needed", async (shop) => {
  await shop.click("Ajouter Jamais deux", "Ajouter Le poing fermé", "Composer", "Descendre");
  assert.match(await shop.preview(), /Jamais deux/);
  await shop.click("Fichiers", "Texte de book.toml", "Imprimer");
  await shop.paste("Ou un nombre de copies numérotées", "2");
  assert.match(await shop.preview(), /Le poing fermé.*Jamais deux/);
  await shop.upload("Ouvrir", await shop.saved("Enregistrer"), "fiche.zip");
  await shop.sees(".entry", /Jamais deux/);
}, { before: asInAnOlderBrowser });

test("Firefox: with cookies blocked, the workshop says that it keeps nothing, and works", async (t) => {
  const browser = await launch("Firefox", { "network.cookie.cookieBehavior": 2 });
  t.after(() => browser.close());
  const shop = new Driver(await browser.newPage());
  await shop.page.setViewport(DESKTOP);
  await shop.open();
  await shop.sees(".note", /ne laisse pas l'atelier garder ton travail/);
  await shop.click("Ajouter Jamais deux", "Nouveau", "Une fiche pour la 5e", "Mes recueils", "Reprendre Ma fiche");
  assert.match(await shop.preview(), /Jamais deux/);
  assert.equal(Object.keys(await sourcesOf(shop)).length, 2);
});

// Nothing is lost, nothing hangs, and someone else's book has no rights.

import assert from "node:assert/strict";
import { until } from "./driver.mjs";
import { inEachBrowser, puzzle, unzip, zip } from "./support.mjs";

const SETTINGS = { "book.toml": 'title = "Reçu"\nseed = 1\n' };

inEachBrowser("work survives a reload and a second tab, and names are kept only when asked", async (shop) => {
  await shop.click("Ajouter Jamais deux", "Imprimer");
  await shop.paste("Liste de la classe", "Léa Martin\nTom Roux");
  await shop.source();
  await shop.open();
  await shop.sees(".book", /1 défi/);
  await shop.click("Imprimer");
  assert.doesNotMatch(await shop.preview(), /Léa/);
  await shop.paste("Liste de la classe", "Léa Martin\nTom Roux");
  await shop.sees(".names", /Léa Martin, Tom Roux/);
  await shop.click("Garder ces noms sur cet ordinateur");
  assert.ok(await shop.isTicked("Garder ces noms sur cet ordinateur"));
  await shop.source();

  const other = await shop.newTab();
  await other.click("Imprimer");
  await other.sees(".names", /Léa Martin, Tom Roux/);
  await other.click("Oublier la liste", "Choisir", "Ajouter Le poing fermé");
  await shop.page.bringToFront();
  await shop.sees(".book", /2 défis/);
  await shop.click("Choisir", "Ajouter Le bocal de billes");
  await other.page.bringToFront();
  await other.sees(".book", /3 défis/);
  await other.open();
  await other.click("Imprimer");
  assert.doesNotMatch(await other.preview(), /Léa/);
});

const STORAGE = {
  blocked: [() => Object.defineProperty(window, "indexedDB", { get: () => undefined }), /ne laisse pas l'atelier garder ton travail/],
  full: [() => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }), /mémoire du navigateur est pleine/],
};
for (const [state, [before, warning]] of Object.entries(STORAGE)) {
  inEachBrowser(`the page says that storage is ${state}, and the book can still be saved`, async (shop) => {
    await shop.click("Ajouter Jamais deux");
    await shop.sees(".note", warning);
    assert.equal(Object.keys(unzip(await shop.saved("Enregistrer"))).length, 2);
  }, { before });
}

inEachBrowser("long work can be stopped, and the next preview comes", async (shop) => {
  await shop.upload("Ouvrir", zip({ ...SETTINGS, "a.md": puzzle("Long", "pairs 1..24,1..24 1..24,1..24", "count = 20000\n") }), "long.zip");
  await shop.sees(".book", /1 défi/);
  await shop.click("Imprimer");
  await until("some progress", () => shop.page.$("progress[value]"));
  await shop.click("Arrêter");
  await shop.sees(".fault", /Le calcul a été arrêté/);
  await shop.click("Nouveau", "Une fiche pour la 5e");
  assert.match(await shop.preview(), /Un coup consiste/);
});

inEachBrowser("a book's script cannot reach the workshop or its storage", async (shop) => {
  const script = `document.body.dataset.refused = [() => parent.document.title, () => indexedDB.open("keyval-store"), () => localStorage.length]
    .filter((reach) => { try { reach(); } catch { return true; } }).length;`;
  const markup = "<img src=x onerror=document.title=1>";
  const files = { ...SETTINGS, "a.md": puzzle(markup, "nim 1 2"), "templates/statement.html": `<main>Page</main><script>${script}</script>` };
  await shop.upload("Ouvrir", zip(files), "recu.zip");
  assert.equal(await shop.sees("ol .entry", /img/), `1. ${markup}`);
  const frame = await shop.frame();
  assert.equal(await until("the script", () => frame.evaluate(() => document.body?.dataset.refused)), "3");
  assert.equal(await shop.page.title(), "L’atelier des défis");
});

inEachBrowser("a zip past the limits is refused by name, and the book stays", async (shop) => {
  await shop.click("Ajouter Jamais deux");
  const many = Object.fromEntries(Array.from({ length: 3001 }, (_, rank) => [`${rank}.txt`, ""]));
  const refused = [
    [zip({ ...SETTINGS, "../a.md": "" }), /chemin interdit : « \.\.\/a\.md »/],
    [zip({ ...SETTINGS, "/a.md": "" }), /chemin interdit : « \/a\.md »/],
    [zip({ ...SETTINGS, "grand.png": Buffer.alloc(65e6) }), /dépasserait 64 Mo/],
    [zip({ ...SETTINGS, ...many }), /plus de 3 000 fichiers/],
    [zip({ "index.html": "" }), /pas un recueil/],
    [zip(SETTINGS).slice(0, 60), /abîmé/],
  ];
  for (const [bytes, message] of refused) {
    await shop.upload("Ouvrir", bytes, "recu.zip");
    await shop.sees(".fault", message);
  }
  await shop.sees(".book", /^Ma fiche · 1 défi$/);
});

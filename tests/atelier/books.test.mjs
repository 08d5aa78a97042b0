// The list of books.

import assert from "node:assert/strict";
import { until } from "./driver.mjs";
import { inEachBrowser, openBook, puzzle } from "./support.mjs";

const titles = async (shop) => (await shop.click("Mes recueils"), (await shop.texts(".cards h2")).sort());

async function rename(shop, title) {
  await shop.click("Composer", "Titre et réglages");
  await shop.paste("Titre", title);
}

inEachBrowser("a new or opened book leaves the others in the list, and one goes only when that is confirmed", async (shop) => {
  await shop.click("Ajouter Jamais deux");
  await rename(shop, "Lundi");
  await shop.click("Nouveau", "Une fiche vide", "Ajouter Le poing fermé", "Ajouter Le bocal de billes");
  await openBook(shop, { "a.md": puzzle("Un", "nim 1 2") });
  await shop.reload();
  await shop.sees(".book", /^Reçu · 1 défi$/);
  await openBook(shop, { "a.md": puzzle("Un", "nim 1 2") });
  await shop.source();
  assert.deepEqual(await titles(shop), ["Lundi", "Ma fiche", "Reçu"]);
  await shop.click("Reprendre Lundi");
  assert.deepEqual(await shop.texts("ol .entry"), ["1. Jamais deux"]);
  await shop.click("Annuler");
  await shop.sees(".book", /^Lundi · 1 défi$/);

  await shop.click("Imprimer");
  await shop.paste("Liste de la classe", "Léa Martin");
  await shop.click("Garder ces noms sur cet ordinateur", "Mes recueils");
  shop.agrees = false;
  await shop.click("Supprimer Lundi");
  assert.match(shop.questions.at(-1), /Supprimer « Lundi » \(1 défi\)/);
  assert.deepEqual(await titles(shop), ["Lundi", "Ma fiche", "Reçu"]);
  shop.agrees = true;
  await shop.click("Supprimer Lundi");
  await shop.reload();
  assert.deepEqual(await titles(shop), ["Ma fiche", "Reçu"]);
  assert.doesNotMatch(await shop.stored(), /Lundi|Martin/);
});

inEachBrowser("two tabs work on two books, and each comes back to its own", async (shop) => {
  await shop.click("Ajouter Jamais deux");
  await rename(shop, "Lundi");
  await shop.stored();
  const other = await shop.newTab();
  await other.click("Nouveau", "Une fiche vide");
  await rename(other, "Jeudi");
  for (const [tab, name] of [[shop, "Léa Martin"], [other, "Tom Roux"]]) {
    await tab.page.bringToFront();
    await tab.click("Choisir", "Ajouter Le poing fermé", "Imprimer");
    await tab.paste("Liste de la classe", name);
    await tab.click("Garder ces noms sur cet ordinateur");
  }
  for (const [tab, book, name] of [[shop, /^Lundi · 2 défis$/, "Léa Martin"], [other, /^Jeudi · 1 défi$/, "Tom Roux"]]) {
    await tab.page.bringToFront();
    await tab.reload();
    await tab.sees(".book", book);
    await tab.click("Imprimer");
    assert.equal(await tab.valueOf("Liste de la classe"), name);
  }
  await other.click("Mes recueils", "Supprimer Lundi");
  await shop.page.bringToFront();
  await until("the first tab to follow", async () => String(await titles(shop)) === "Jeudi");
});

// The class, its deal, and who gets to see the answers.

import assert from "node:assert/strict";
import { CLASS, inEachBrowser, openBook, puzzle, rowsOf, unzip } from "./support.mjs";

const [LIST, KEEP, WITHOUT] = ["Liste de la classe", "Garder ces noms sur cet ordinateur", "Sans les corrigés"];
/** So few positions that a pupil's place in the list decides which she gets. */
const TIGHT = { "book.toml": 'title = "Reçu"\nlayout = "worksheet"\nseed = 1\n', "a.md": puzzle("A", "subtraction:1,2 10..21"), "b.md": puzzle("B", "nim 1..4 5..7") };
const TEN = ["Léa Adam", "Noé Brun", "Inès Caron", "Léo Dupuis", "Hugo Faure", "Chloé Garnier", "Tom Huet", "Anaïs Imbert", "Théo Joly", "Zoé Leroy"];
const BACKWARDS = [...TEN].reverse();

async function keyFor(shop, names) {
  await shop.click("Imprimer");
  await shop.paste(LIST, names.join("\n"));
  return rowsOf(unzip(await shop.saved("Le site"))["reponses.csv"], TEN);
}

inEachBrowser("the box shows a list that was loaded or kept, and a typed name joins it", async (shop) => {
  await shop.click("Ajouter Jamais deux", "Imprimer");
  await shop.type(LIST, "Ana");
  await shop.drop("[aria-labelledby=class]", "Nom;Prénom;Né le\r\nMARTIN;Léa;01/02/2013\r\nROUX;Tom;03/04/2013\r\n", "5B.csv");
  await shop.sees(".names", /^2 élèves/);
  await shop.type(LIST, "Eva Brun\n");
  await shop.click(KEEP);
  await shop.reload();
  await shop.click("Imprimer");
  await shop.type(LIST, "Luc Petit");
  await shop.sees(".names", /^4 élèves : Léa MARTIN, Tom ROUX, Eva Brun, Luc Petit$/);
  assert.doesNotMatch(await shop.stored(), /02\/2013/);

  await shop.drop("[aria-labelledby=class]", "", "vide.csv");
  await shop.sees(".fault", /vide\.csv/);
  await shop.click("Nouveau", "Une fiche pour la 5e", "Imprimer", "La classe de « Ma fiche »");
  await shop.sees(".names", /^4 élèves/);
});

inEachBrowser("copies that were handed out stay dealt, with no name kept", async (shop) => {
  await openBook(shop, TIGHT);
  await shop.click("Imprimer");
  await shop.paste(LIST, CLASS.slice(0, 5).join("\n"));
  await shop.source();
  const monday = await keyFor(shop, TEN);
  await shop.click("Composer");
  await shop.paste("Titre", "Autre");
  await shop.click("Annuler", "Annuler");
  await shop.reload();
  assert.doesNotMatch(await shop.stored(), /Dupuis|Garnier/i);

  await shop.click("Imprimer");
  await shop.paste(LIST, ["Basile Abel", ...BACKWARDS.slice(1)].join("\n"));
  await shop.sees(".deal", /Basile Abel/);
  await shop.saved("Le tableur des notes");
  assert.deepEqual(await keyFor(shop, ["Basile Abel", ...BACKWARDS]), monday);

  await shop.click("Composer", "Titre et réglages", "Tirer tous les nombres à nouveau");
  assert.notDeepEqual(await keyFor(shop, BACKWARDS), monday);
  await shop.click("Annuler");
  assert.deepEqual(await keyFor(shop, BACKWARDS), monday);

  // Another computer has only the zip.
  const saved = await shop.saved("Enregistrer");
  assert.doesNotMatch(Object.values(unzip(saved)).join(), /Dupuis|Garnier/i);
  await shop.click("Mes recueils", "Supprimer Reçu");
  await shop.upload("Ouvrir", saved, "recu.zip");
  await shop.sees(".book", /^Reçu/);
  assert.deepEqual(await keyFor(shop, BACKWARDS), monday);

  shop.agrees = false;
  await shop.click("Redistribuer les copies");
  assert.deepEqual(await keyFor(shop, BACKWARDS), monday);
  shop.agrees = true;
  await shop.click("Redistribuer les copies");
  assert.notDeepEqual(await keyFor(shop, BACKWARDS), monday);
  await shop.click("Redistribuer les copies");
  assert.deepEqual(await keyFor(shop, TEN), monday, "the names that were only previewed took no part in Monday's deal");
});

inEachBrowser("printing keeps the deal, and leaves the pages in place for the printer", async (shop) => {
  await openBook(shop, TIGHT);
  await shop.click("Imprimer");
  await shop.paste(LIST, TEN.join("\n"));
  const frame = await shop.frame();
  await shop.sees(".sheets", /^10 feuilles/);
  await frame.evaluate(() => void (window.print = () => (window.wasAsked = true)));
  await shop.click("Imprimer ou enregistrer en PDF");
  await shop.control("Redistribuer les copies");
  await shop.source();
  assert.ok(await frame.evaluate(() => window.wasAsked));

  const sorted = await keyFor(shop, BACKWARDS);
  await shop.click("Redistribuer les copies");
  assert.deepEqual(sorted, await keyFor(shop, TEN));
});

inEachBrowser("« Sans les corrigés » stays ticked, holds back every answer, and shows in the file's name", async (shop) => {
  await openBook(shop, TIGHT);
  await shop.click("Imprimer");
  await shop.saved("Le site");
  assert.equal(shop.fileName, "recu-site-avec-corriges.zip");
  await shop.click("Les corrigés", WITHOUT, "Composer", "Imprimer");
  assert.ok(await shop.isTicked(WITHOUT));
  await shop.reload();
  await shop.click("Imprimer");
  await shop.source();
  assert.deepEqual(await shop.texts(".switch button"), ["La fiche"]);
  await shop.saved("L'EPUB");
  assert.equal(shop.fileName, "recu-epub-sans-corriges.epub");

  await shop.paste("Ou un nombre de copies numérotées", "2");
  await shop.source();
  assert.deepEqual(await shop.texts(".switch button"), ["Les copies"]);
  assert.deepEqual(await shop.texts("[aria-labelledby=editions] button:enabled"), ["Le site", "L'EPUB", "La source Typst"]);
  assert.deepEqual(Object.keys(unzip(await shop.saved("Le site"))).filter((path) => /corriges|reponses|notes|certificats/.test(path)), []);
  assert.equal(shop.fileName, "recu-classe-site-sans-corriges.zip");
});

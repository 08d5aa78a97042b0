// A book that overrides the player's words and style.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { BOARD, STATUS, click, settled } from "./reader.mjs";
import { ROOT, build, pageTest, press, scratch, textOf, visit } from "./support.mjs";

/** `files` go in `templates/play/`. */
function siteWith(files) {
  const book = fs.mkdtempSync(path.join(scratch, "overrides-"));
  fs.mkdirSync(path.join(book, "templates/play"), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(book, "templates/play", name), text);
  fs.writeFileSync(path.join(book, "book.toml"), 'title = "Essai"');
  fs.writeFileSync(path.join(book, "a.md"), '+++\ntitle = "A"\nposition = "kayles 4 4"\n+++\n');
  return build(book);
}

pageTest("the edited words of an earlier release keep their effect, and get the phrases that they lack", {}, async (page) => {
  const words = fs.readFileSync(path.join(ROOT, "tests/frozen/player-1/words.js"), "utf8");
  const site = siteWith({ "words.js": `${words.replace("Jeu Ordi", "Valider").replace("puis sur", "ensuite sur")}// edited` });
  await visit(page, site.url("jeux/kayles.html#position=4+4"));
  assert.match(await textOf(page, ".player div > .how-to"), /^Clique sur une bille, ensuite sur une autre/);
  await click(page, BOARD, 0);
  assert.match(await textOf(page, STATUS), /retirer la bille de la colonne 1\./);
  await press(page, "Valider");
  assert.match(await settled(page), /Coup de l'ordinateur/);
  await visit(page, site.url("corriges/a.html"));
  await press(page, "Refaire le calcul dans mon navigateur");
  assert.match(await textOf(page, ".recheck [role=status]", /./), /Celui qui commence perd/);
});

pageTest("one phrase and one stylesheet are overridden alone, and the phrase gets French spaces", {}, async (page) => {
  const words = "const WORDS = { play: { invite: `C'est à toi : ${figure(1000)} défis !` } };";
  await visit(page, siteWith({ "words.js": words, "style.css": ".player { color: rgb(1, 2, 3); }" }).url("defis/a.html"));
  assert.equal(await page.textContent(STATUS), "C’est à toi\u00a0: 1\u202f000 défis\u202f!");
  assert.equal(await page.$eval(".player", (player) => getComputedStyle(player).color), "rgb(1, 2, 3)");
  await press(page, "Ordi");
  assert.match(await settled(page), /Coup de l'ordinateur/);
});

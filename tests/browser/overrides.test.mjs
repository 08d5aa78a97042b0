// A book that overrides the player's words and style.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { BOARD, STATUS, click, recomputed, settled } from "./reader.mjs";
import { ROOT, build, folderOf, pageTest, press, puzzle, textOf, visit } from "./support.mjs";

const siteWith = (templates) => build(folderOf({ "book.toml": 'title = "Essai"', "a.md": puzzle("A", "kayles 4 4"), ...templates }));

pageTest("the edited words of an earlier release keep their effect, and get the phrases that they lack", {}, async (page) => {
  const words = fs.readFileSync(path.join(ROOT, "tests/frozen/player-1/words.js"), "utf8");
  const site = siteWith({ "templates/play/words.js": `${words.replace("Jeu Ordi", "Valider").replace("puis sur", "ensuite sur")}// edited` });
  await visit(page, site.url("jeux/kayles.html#position=4+4"));
  assert.match(await textOf(page, ".player div > .how-to"), /^Clique sur une bille, ensuite sur une autre/);
  await click(page, BOARD, 0);
  assert.match(await textOf(page, STATUS), /retirer la bille n° 1\./);
  await press(page, "Valider");
  assert.match(await settled(page), /Coup de l'ordinateur/);
  await visit(page, site.url("corriges/a.html"));
  assert.match(await recomputed(page), /Celui qui commence perd/);
});

pageTest("one phrase and one stylesheet are overridden alone, and the phrase gets French spaces", {}, async (page) => {
  const words = "const WORDS = { play: { invite: `C'est à toi : ${figure(1000)} défis !` } };";
  await visit(page, siteWith({ "templates/play/words.js": words, "templates/play/style.css": ".player { color: rgb(1, 2, 3); }" }).url("defis/a.html"));
  assert.equal(await page.textContent(STATUS), "C’est à toi\u00a0: 1\u202f000 défis\u202f!");
  assert.equal(await page.$eval(".player", (player) => getComputedStyle(player).color), "rgb(1, 2, 3)");
  await press(page, "Ordi");
  assert.match(await settled(page), /Coup de l'ordinateur/);
});

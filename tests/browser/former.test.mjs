// A book whose scripts were copied from format 1, then edited.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { STATUS, click, settled } from "./reader.mjs";
import { ROOT, build, clickOn, press, textOf, visit, withPage } from "./support.mjs";

for (const isKept of [() => true, (name) => name === "words.js"]) test(`its words keep their effect, and a newer game is still played, ${isKept("") ? "with" : "without"} its other scripts`, (t) =>
  withPage({}, async (page) => {
    const book = fs.mkdtempSync(path.join(os.tmpdir(), "defis-former-"));
    t.after(() => fs.rmSync(book, { recursive: true }));
    const scripts = path.join(book, "templates/play");
    fs.cpSync(path.join(ROOT, "tests/frozen/format-1/templates/play"), scripts, { recursive: true });
    for (const name of fs.readdirSync(scripts).filter((name) => name.endsWith(".js"))) {
      const text = fs.readFileSync(path.join(scripts, name), "utf8");
      const edited = text.replace('confirm: "Jeu Ordi"', 'confirm: "Jouer"').replaceAll("`retirer ", "`ôter ").replace('amount: "Combien"', 'amount: "Nombre"');
      fs.writeFileSync(path.join(scripts, name), isKept(name) ? `${edited}// edited` : text);
    }
    fs.writeFileSync(path.join(book, "book.toml"), 'title = "Essai"');
    for (const [id, position] of Object.entries({ rows: "kayles 4 5", board: "cram 3x4", giant: "nim 1000 2000" })) {
      fs.writeFileSync(path.join(book, `${id}.md`), `+++\ntitle = "${id}"\nposition = "${position}"\n+++\n`);
    }
    const site = build(book);
    for (const [file, move] of [["defis/rows.html", /ôter la bille/], ["defis/board.html", /poser un domino/], ["jeux/nim.html", /ôter/]]) {
      await visit(page, site.url(file));
      await click(page, ".player .board", 0);
      if (file.includes("board")) await click(page, ".player .board", 1);
      assert.match(await textOf(page, STATUS), move);
      await clickOn(page, ".player button", "Jouer");
      await press(page, "Aide");
      assert.match(await settled(page), /Coup de l'ordinateur|plus jouer/);
    }
    await visit(page, site.url("defis/giant.html"));
    assert.equal(await page.locator(".attempt").getByLabel("Nombre").count(), 1);
  }));

test("edited words get the phrases that they lack", (t) =>
  withPage({}, async (page) => {
    const book = fs.mkdtempSync(path.join(os.tmpdir(), "defis-words-"));
    t.after(() => fs.rmSync(book, { recursive: true }));
    const words = fs.readFileSync(path.join(ROOT, "templates/play/words.js"), "utf8");
    fs.mkdirSync(path.join(book, "templates/play"), { recursive: true });
    fs.writeFileSync(path.join(book, "templates/play/words.js"), `${words}WORDS.recheck = { button: "Recalculer" } // edited`);
    fs.writeFileSync(path.join(book, "book.toml"), 'title = "Essai"');
    fs.writeFileSync(path.join(book, "a.md"), '+++\ntitle = "A"\nposition = "nim 4 4"\n+++\n');
    await visit(page, build(book).url("corriges/a.html"));
    await press(page, "Recalculer");
    assert.match(await textOf(page, ".recheck [role=status]", /./), /Celui qui commence perd/);
  }));

// The player's controls, on statements.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STATUS, advice, choose, click, fromName, settled } from "./reader.mjs";
import { build, plain, press, solve, textOf, visit, withPage } from "./support.mjs";

const BOARD = ".player .board";
const site = build({
  nim: { position: "nim 3 4 5" },
  take: { position: "subtraction:1,3,4 9" },
  lost: { position: "nim 1 1 2 2" },
  hidden: { position: "nim 3 5 0..7", question: "missing" },
  over: { position: "nim 0", misere: true },
  wide: { position: "nim 300 299 298" },
  deep: { position: "subtraction:1,2 9000", misere: true },
  search: { position: "kayles 30", misere: true },
});
const open = (page, id) => visit(page, site.url(`defis/${id}.html`));
const sizes = async (page) => (await page.locator(".player .size").allTextContents()).map((text) => parseInt(text));
const log = async (page) => (await page.locator(".player ol li").allTextContents()).map(plain);

async function play(page, name) {
  await choose(page, BOARD, fromName(name));
  await press(page, "Jeu Ordi");
  return settled(page);
}

test("a choice is always legal, and can be changed before it is confirmed", () =>
  withPage({}, async (page) => {
    await open(page, "take");
    const offered = await page.$$eval(`${BOARD} button`, (all) => all.map((button) => button.ariaLabel));
    assert.deepEqual(offered.map(plain), ["Retirer 4 jetons", "Retirer 3 jetons", "Retirer 1 jeton"]);
    for (const amount of [1, 3, 4]) {
      await page.locator(`${BOARD} .token`).first().click();
      assert.match(await textOf(page, STATUS), new RegExp(`^Ton choix : retirer ${amount} jeton`));
    }
    await click(page, BOARD, 0);
    await page.getByRole("button", { name: "Jeu Ordi" }).press("Enter");
    assert.match(await textOf(page, STATUS), /^Choisis d'abord/);
    assert.deepEqual(await sizes(page), [9]);
  }));

test("Aide, the list of moves, the missed win, undo and restart", () =>
  withPage({}, async (page) => {
    await open(page, "nim");
    await press(page, "Aide");
    const table = await page.$$eval(".help tr", (lines) => lines.slice(1).map((line) => [...line.cells].slice(1).map((cell) => cell.textContent).join("")));
    assert.deepEqual(table, ["3011", "4100", "5101", "2010"]);
    assert.deepEqual(await advice(page), ["Retirer 2 jetons du tas n° 1"]);

    await play(page, "Retirer 2 jetons du tas n° 1");
    const before = await sizes(page);
    const heap = before.indexOf(Math.max(...before));
    const blunder = `Retirer 2 jetons du tas n° ${heap + 1}`;
    assert.ok(!(await advice(page)).includes(blunder));
    assert.match(await play(page, blunder), /^Coup de l'ordinateur : retirer \d.* À toi de jouer/);
    assert.ok((await page.locator(`${BOARD} .gone`).count()) > 0, "the computer's move leaves a trace");
    await press(page, "Annuler");
    assert.deepEqual(await sizes(page), before);

    await play(page, blunder);
    while (!(await settled(page)).includes("plus jouer")) {
      await click(page, BOARD, 0);
      await press(page, "Jeu Ordi");
    }
    assert.match(await textOf(page, ".review"), /^La victoire t'a échappé au coup n° 3 /);
    assert.equal((await log(page))[2], `Toi : ${blunder.toLowerCase()} — la victoire t'échappe ici`);
    await press(page, "Revenir à ce coup");
    assert.deepEqual(await sizes(page), before);

    await press(page, "Recommencer");
    assert.deepEqual([await sizes(page), await log(page)], [[3, 4, 5], []]);
  }));

test("from a lost position the computer leaves the smallest share of winning replies", () =>
  withPage({}, async (page) => {
    const share = (position) => {
      const { winning_moves, legal_first_moves } = solve(position);
      return winning_moves.length / legal_first_moves;
    };
    await open(page, "lost");
    await press(page, "Ordi");
    const least = Math.min(...solve("nim 1 1 2 2").moves.map(({ result }) => share(result)));
    assert.equal(share(`nim ${(await sizes(page)).join(" ")}`), least);
  }));

test("the reader picks a value for the hidden number, then plays it", () =>
  withPage({}, async (page) => {
    await open(page, "hidden");
    assert.ok(await page.isVisible("figure.start"));
    await page.getByLabel("donne une valeur").selectOption({ label: "4" });
    assert.ok(await page.isHidden("figure.start"));
    assert.deepEqual(await sizes(page), [3, 5, 4]);
    await page.getByLabel("donne une valeur").selectOption({ label: "0" });
    assert.match(await play(page, "Retirer 2 jetons du tas n° 2"), /À toi de jouer/);
  }));

test("a game with no move is over at once", () =>
  withPage({}, async (page) => {
    await open(page, "over");
    await press(page, "Toi");
    assert.match(await textOf(page, STATUS), /Tu ne peux plus jouer : tu as gagné/);
  }));

test("the largest playable positions are answered with no noticeable wait", (t) =>
  withPage({}, async (page) => {
    for (const id of ["wide", "deep", "search"]) {
      await open(page, id);
      const elapsed = await page.getByRole("button", { name: "Ordi", exact: true }).evaluate((button) => {
        const start = performance.now();
        button.click();
        return performance.now() - start;
      });
      t.diagnostic(`${id}: ${Math.round(elapsed)} ms`);
      assert.match(await textOf(page, STATUS), /^Coup de l'ordinateur/);
      // Generous, for a busy machine.
      assert.ok(elapsed < 2000, `${id}: ${elapsed} ms`);
    }
  }));

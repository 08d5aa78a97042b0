// Positions that have no move graph, and the shortcut.

import assert from "node:assert/strict";
import { BOARD, advice, choose, chooseAtRandom, fillIn, fromName, openAdvice, play, playOut, playPicked, verdict } from "./reader.mjs";
import { PHONE, build, clickOn, pageTest, press, reload, seeded, solve, textOf, textsOf, violations, visit } from "./support.mjs";

const BOARDS = ["cram 10x10", "cram 9x10", "cram 4x5", "place:king 9x9", "place:knight 8x8", "place:rook 8x8", "place:queen 7x7", "walk:step 9x9", "walk:rook 8x8", "juniper 100", "daisy 31"];
const GIANTS = ["kayles 1000000 7", "dawson 5000001", "octal:0.07 123456 400", "octal:4.7 1000", "nim 1000000000000 999999999999 77", "dawson 1000003 + subtraction:1,3,4 200000 + nim 5"];
const puzzles = (name, positions) => positions.map((position, rank) => [`${name}-${rank}`, { position, question: "winner" }]);
const site = build({
  ...Object.fromEntries([...puzzles("board", BOARDS), ...puzzles("giant", GIANTS)]),
  heap: { position: "subtraction:1,3,4 2071" },
  misere: { position: "subtraction:1,4,5 1000000003", misere: true },
});
const open = (page, id) => visit(page, site.url(`defis/${id}.html`));
const starters = (id) => (site.certificate(site.byId(id)).outcome === "N" ? ["Toi", "Ordi"] : ["Ordi", "Toi"]);
const numbersIn = (text) => (text.replace(/(?<=\d) (?=\d)/g, "").match(/\d+/g) ?? []).map(Number);

pageTest("on a large board, the computer wins from the winning side and never guesses", PHONE, async (page, t) => {
  for (const [rank, position] of BOARDS.entries()) {
    await t.test(position, async () => {
      const random = seeded(rank);
      assert.ok(site.files.includes(`reponses/board-${rank}.js`));
      await open(page, `board-${rank}`);
      await press(page, starters(`board-${rank}`)[1]);
      assert.deepEqual(await violations(page), []);
      assert.match(await playOut(page, () => chooseAtRandom(page, random)), /tu as perdu/);
      assert.ok(await page.isHidden(".player > .caution"));
    });
  }
});

pageTest("a reader who follows the strategy wins; one who leaves it is told that the computer may err", {}, async (page) => {
  await open(page, "board-3");
  await openAdvice(page);
  assert.deepEqual(await advice(page), ["Poser un roi sur la case de la ligne 5, colonne 5"]);
  await play(page, (await advice(page))[0]);
  assert.match(await playOut(page, async () => choose(page, BOARD, fromName((await advice(page))[0]))), /tu as gagné/);

  await open(page, "board-1");
  await play(page, "Poser un domino sur la ligne 1, colonnes 2 et 3");
  await reload(page);
  assert.match(await page.locator(".player > .caution:visible").textContent(), /ne joue plus à coup sûr/);
});

/** The sizes in play, by the game of each, from the list of moves alone. */
function positionAfter(position, log) {
  let column = 1;
  const pieces = position.split(" + ").flatMap((term) => {
    const [game, ...sizes] = term.split(" ");
    const isRow = !/^(nim|subtraction)/.test(game);
    return sizes.map(Number).map((size) => ({ game, size, first: isRow ? (column += size + 1) - size - 1 : NaN }));
  });
  const heaps = [...pieces];
  for (const entry of log) {
    const [a, b] = numbersIn(entry);
    if (!/retirer l|couper/i.test(entry)) {
      heaps[(b ?? 1) - 1].size -= a;
      continue;
    }
    const [from, to] = entry.includes("couper") ? [b, a] : [a, b ?? a];
    const row = pieces.find(({ first, size }) => first <= a && a < first + size);
    pieces.push({ game: row.game, first: to + 1, size: row.first + row.size - to - 1 });
    row.size = from - row.first;
  }
  return pieces.map(({ game, size }) => `${game} ${size}`).join(" + ");
}

pageTest("a giant is played by typing, and each reply leaves what `defis solve` finds lost", PHONE, async (page, t) => {
  for (const [id, position, misere] of [...GIANTS.map((giant, rank) => [`giant-${rank}`, giant]), ["misere", "subtraction:1,4,5 1000000003", true]]) {
    await t.test(position, async () => {
      await open(page, id);
      await press(page, starters(id)[1]);
      for (let turn = 1; turn <= 3; turn++) {
        if (misere) await press(page, "Prendre 4");
        else if (position.startsWith("nim")) await fillIn(page, ".player", { Où: turn % 2, Combien: 12345 });
        else await fillIn(page, ".player", { Combien: position.includes("dawson") ? 3 : position.includes("4.7") ? 1 : 2, "À partir": 200 * turn + 11 });
        await playPicked(page);
        const log = await textsOf(page, ".player ol li");
        assert.ok(log.length >= 2 * turn);
        assert.equal(solve(positionAfter(position, log), misere).outcome, "P", log.join());
      }
      assert.deepEqual(await violations(page), []);
    });
  }
});

pageTest("the shortcut keeps the winner, and a reload keeps the shortcut", {}, async (page) => {
  await open(page, "heap");
  await press(page, "Raccourci");
  // The period is 7, and 2071 = 7 × 294 + 13.
  assert.equal(await textOf(page, ".player .size"), "13 jetons");
  await press(page, "Prendre 1");
  await playPicked(page);
  await page.reload();
  // From 12, the computer goes to the nearest heap that loses.
  assert.equal(await textOf(page, ".player .size"), "9 jetons");
  for (const size of ["13 jetons", "2 071 jetons"]) {
    await press(page, "Annuler");
    assert.equal(await textOf(page, ".player .size"), size);
  }
  await press(page, "Raccourci");
  await press(page, "Recommencer");
  assert.equal(await textOf(page, ".player .size"), "2 071 jetons");

  await open(page, "giant-0");
  await press(page, starters("giant-0")[1]);
  await press(page, "Raccourci");
  const rows = await page.$$eval(`${BOARD} .row`, (all) => all.map((row) => row.querySelectorAll("button").length));
  assert.ok(Math.max(...rows) < 100);
  assert.equal(solve(`kayles ${rows.join(" ")}`).outcome, "P");
});

pageTest("a first move that the program cannot judge earns no mark, and is not called wrong", {}, async (page) => {
  await open(page, "board-3");
  await press(page, "Répondre");
  for (const [square, expected] of [[0, /ne sait pas juger/], [40, /^Bravo/]]) {
    await clickOn(page, ".attempt .board button", square);
    assert.match(await verdict(page), expected);
  }
});

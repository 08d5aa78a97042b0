// Free play, and the Kayles page in full.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, STATUS, advice, choose, click, columnsInPlay, fromLabel, kaylesOf, openAdvice, settled } from "./reader.mjs";
import { clickOn, collection, pageTest, plain, press, seeded, solve, textOf, visit, withPage } from "./support.mjs";

const NOTICE = ".free-play > [role=status]";
const site = collection();
const kayles = (address = "") => site.url(`jeux/kayles.html${address}`);
const address = (page) => page.evaluate(() => location.hash);

pageTest("the first games are 1 and 11, then 1, 2, 3 and 4, and the address holds each", {}, async (page) => {
  await visit(page, site.url("index.html"));
  await page.getByRole("link", { name: "Joue aux billes" }).click();
  await page.waitForSelector(BOARD);
  assert.deepEqual(await columnsInPlay(page), [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  assert.equal(await address(page), "#position=1+11");
  await press(page, "Nouvelle partie");
  await page.getByLabel("Misère", { exact: true }).check();
  assert.equal(await address(page), "#position=1+2+3+4&version=misere");
  const later = new Set();
  for (let game = 0; game < 6; game++) {
    await press(page, "Nouvelle partie");
    later.add(await address(page));
  }
  assert.ok(later.size > 1);
  const [shared, columns] = [await address(page), await columnsInPlay(page)];
  await visit(page, kayles(shared));
  assert.deepEqual(await columnsInPlay(page), columns);
  assert.ok(await page.getByLabel("Misère", { exact: true }).isChecked());
});

pageTest("a click takes a marble, a second its neighbour, and gaps stay where they are", {}, async (page) => {
  await visit(page, kayles());
  await press(page, "Toi");
  const marble = (column) => page.getByRole("button", { name: `Bille n° ${column}`, exact: true });
  for (const [column, choice] of [
    [5, "la bille n° 5"],
    [6, "les billes n° 5 et 6"],
    [5, "la bille n° 6"],
    [9, "la bille n° 9"],
    [8, "les billes n° 8 et 9"],
  ]) {
    await marble(column).click();
    assert.equal(await textOf(page, STATUS), `Ton choix : retirer ${choice}. Confirme avec « Jeu Ordi ».`);
  }
  const lefts = () => page.$$eval(".column", (all) => all.map((column) => column.offsetLeft));
  const before = await lefts();
  await press(page, "Jeu Ordi");
  const taken = (await settled(page)).match(/\d+/g).map(Number);
  const expected = [1, 3, 4, 5, 6, 7, 10, 11, 12, 13].filter((column) => !taken.includes(column));
  assert.deepEqual([await columnsInPlay(page), await lefts()], [expected, before]);
});

for (const rows of ["1 11", "4 5"]) {
  pageTest(`in misère play from ${rows}, the computer agrees with \`defis solve\``, {}, async (page) => {
    const outcome = (columns) => solve(kaylesOf(columns), true).outcome;
    const random = seeded(7);
    const { moves, winning_moves } = solve(`kayles ${rows}`, true);
    await visit(page, kayles(`#position=${rows.replace(" ", "+")}&version=misere`));
    await openAdvice(page);
    const numbers = (text) => text.match(/(?:n°|colonnes?)\s(\d+(?: et \d+)?)/)[1];
    assert.deepEqual((await advice(page)).map(numbers), winning_moves.map(numbers));
    let wins = 0;
    for (const { label } of moves) {
      let move = fromLabel(label);
      for (let columns = await columnsInPlay(page); columns.length > 0; ) {
        move ??= { columns: Array(2).fill(columns[random(columns.length)]) };
        await choose(page, BOARD, move);
        await press(page, "Jeu Ordi");
        await settled(page);
        const left = columns.filter((column) => !move.columns.includes(column));
        [columns, move] = [await columnsInPlay(page), null];
        if (left.length > 0 && outcome(left) === "N") {
          assert.equal(outcome(columns), "P", `from ${kaylesOf(left)}`);
          wins++;
        }
      }
      await press(page, "Recommencer");
    }
    assert.ok(wins >= moves.length);
  });
}

pageTest("an address takes the notation as it is typed", {}, async (page) => {
  for (const [game, typed, read] of [
    ["chomp", "3x4", "3x4"],
    ["chomp", "chomp 3 × 4&version=misère", "3x4&version=misere"],
    ["kayles", "1 11 --misere", "1+11&version=misere"],
    ["kayles", "4+5&Misère", "4+5&version=misere"],
    ["pairs", "12, 9 7,13", "12,9+7,13"],
  ]) {
    await visit(page, site.url(`${site.files.find((file) => file.startsWith(`jeux/${game}`))}#position=${typed}`));
    assert.deepEqual([await textOf(page, NOTICE), await address(page)], ["", `#position=${read}`]);
  }
});

pageTest("a game under way outlives a reload, and changing version asks first", {}, async (page) => {
  await visit(page, kayles());
  await press(page, "Ordi");
  const columns = await columnsInPlay(page);
  await page.reload();
  await settled(page);
  page.once("dialog", (dialog) => dialog.dismiss());
  await clickOn(page, "label", "Misère");
  assert.deepEqual([await columnsInPlay(page), await page.getByLabel("Classique").isChecked()], [columns, true]);
  page.once("dialog", (dialog) => dialog.accept());
  await clickOn(page, "label", "Misère");
  assert.equal(kaylesOf(await columnsInPlay(page)), "kayles 1 11");
  assert.match(await textOf(page, ".brief"), /misère/);
});

pageTest("a faulty address gets a polite message and another position", {}, async (page) => {
  for (const [wanted, message] of [
    ["abc", /illisible/],
    ["", /illisible/],
    ["-3", /illisible/],
    ["%E0%A4%A", /illisible/],
    ["<b>1</b>", /illisible/],
    ["1000000", /trop grande/],
    ["3,4", /n'existe pas/],
    [Array(500).fill(2).join("+"), /trop grande/],
    ["40+40+40&version=misere", /trop grande pour la version misère/],
  ]) {
    await visit(page, kayles(`#position=${wanted}`));
    assert.match(await textOf(page, NOTICE), message);
    assert.equal(kaylesOf(await columnsInPlay(page)), "kayles 1 11");
  }
  await page.evaluate(() => (location.hash = "#position=40+40+40"));
  await page.waitForSelector(".column >> nth=119");
  assert.equal(await textOf(page, NOTICE), "");
});

test("marbles vanish at the speed of the slider, and not at all under reduced motion", async () => {
  const durations = async (page, notch) => {
    await visit(page, kayles());
    await page.getByLabel("Vitesse").fill(notch);
    return page.getByRole("button", { name: "Ordi", exact: true }).evaluate((button) => {
      button.click();
      return document.getAnimations().map((animation) => animation.effect.getTiming().duration);
    });
  };
  await withPage({ reducedMotion: "no-preference" }, async (page) => {
    const [[slow], [fast]] = [await durations(page, "0"), await durations(page, "3")];
    assert.ok(slow > 3 * fast && fast > 0, `${slow} and ${fast}`);

    // Taking a move back while the computer waits must cancel its answer.
    await visit(page, kayles());
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await click(page, BOARD, 0);
    await press(page, "Jeu Ordi");
    await press(page, "Annuler");
    await page.clock.runFor(5000);
    assert.equal(kaylesOf(await columnsInPlay(page)), "kayles 1 11");
  });
  await withPage({}, async (page) => assert.deepEqual(await durations(page, "0"), []));
});

pageTest("the page teaches the published values, and its links set up its examples", {}, async (page) => {
  await visit(page, kayles());
  const cells = await page.locator("table", { hasText: "petites rangées" }).locator("tr:nth-child(even) td").allTextContents();
  // OEIS A002186.
  assert.deepEqual(cells.map(Number), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1]);
  assert.match(await textOf(page, "main"), /2 premiers coups gagnants en version classique\. En version misère, il y en a 5/);
  await page.locator("section", { hasText: "Ce qui change en version misère" }).getByText("Attention").click();
  await page.getByRole("link", { name: "1 et 11 en version misère" }).click();
  assert.equal(await address(page), "#position=1+11&version=misere");
  assert.equal(plain(await page.evaluate(() => document.activeElement.textContent)), "Joue contre l'ordinateur");
});

pageTest("every game of the book has its free play, in both conventions", {}, async (page) => {
  const pages = site.files.filter((file) => file.startsWith("jeux/"));
  assert.ok(pages.length >= 12);
  page.on("dialog", (dialog) => dialog.accept());
  for (const file of pages) {
    await visit(page, site.url(file));
    for (const version of ["Classique", "Misère"]) {
      await clickOn(page, "label", version);
      await press(page, "Ordi");
      assert.match(await settled(page), /^Coup de l'ordinateur/, file);
      assert.equal(await textOf(page, NOTICE), "", await address(page));
    }
  }
});

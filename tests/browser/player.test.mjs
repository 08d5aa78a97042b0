// The player's controls, on statements.

import assert from "node:assert/strict";
import { BOARD, STATUS, advice, click, openAdvice, play, playOut, settled } from "./reader.mjs";
import { PHONE, build, centreOf, clickOn, pageTest, press, ready, reload, solve, textOf, textsOf, visit } from "./support.mjs";

const site = build({
  nim: { position: "nim 3 4 5" },
  take: { position: "subtraction:1,3,4 9" },
  race: { position: "subtraction:1,2 20", picture: "track" },
  nouns: { position: "kayles 3", tokens: { one: "huître", many: "huîtres", feminine: true } },
  lost: { position: "nim 1 1 2 2" },
  hidden: { position: "nim 3 5 0..7", question: "missing" },
  over: { position: "nim 0", misere: true },
  wide: { position: "nim 300 299 298" },
  deep: { position: "subtraction:1,2 9000", misere: true },
  search: { position: "kayles 30", misere: true },
});
const open = (page, id) => visit(page, site.url(`defis/${id}.html`));
const sizes = async (page) => (await textsOf(page, ".player .size")).map((text) => parseInt(text));
const log = (page) => textsOf(page, ".player ol li");

pageTest("what is tapped is what is chosen, and a token that cannot be taken chooses nothing", PHONE, async (page) => {
  await open(page, "take");
  assert.deepEqual(await textsOf(page, `${BOARD} .amount`), ["Prendre 1", "Prendre 3", "Prendre 4"]);
  for (let rank = 0; rank < 9; rank++) {
    await clickOn(page, `${BOARD} .token`, rank);
    const isLegal = [1, 3, 4].includes(9 - rank);
    assert.match(await textOf(page, STATUS), isLegal ? new RegExp(`^Ton choix : retirer ${9 - rank} jeton`) : /^Aucun coup/);
  }
  await press(page, "Prendre 3");
  assert.equal(await page.locator(`${BOARD} .picked`).count(), 3);
  await press(page, "Prendre 3");
  await press(page, "Jouer ce coup");
  assert.deepEqual(await sizes(page), [9]);

  await open(page, "nouns");
  await click(page, BOARD, 1);
  assert.match(await textOf(page, STATUS), /retirer l'huître n° 2/);
});

pageTest("a double tap does no harm, a win leads on to the question, and Enter keeps the result", PHONE, async (page) => {
  const twice = async (name) => {
    const spot = await centreOf(page, "button", name);
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(...spot);
    return settled(page);
  };
  await open(page, "race");
  assert.match(await twice("Ordi"), /avancer jusqu'à la case 2\. À toi/);
  await press(page, "Recommencer");
  // The well-known squares of the race to 20.
  for (const square of [2, 5, 8, 11, 14, 17, 20]) {
    await clickOn(page, `${BOARD} button`, String(square));
    await twice("Jouer ce coup");
  }
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, STATUS), /tu as gagné/);
  assert.match(await textOf(page, ".won .review"), /Gagné/);
  await press(page, "Répondre à la question");
  assert.ok(await page.isVisible(".attempt .board"));
  assert.equal(await page.locator(".board:visible").count(), 1);
});

pageTest("Aide gives the page's hints one at a time, warns, and adds in binary only where the proof does", PHONE, async (page) => {
  await open(page, "race");
  await press(page, "Aide");
  for (const hint of await textsOf(page, ".hint p")) {
    assert.equal((await textsOf(page, ".help [aria-live] p"))[1], hint);
    await press(page, "Suivant");
  }
  await press(page, "Suivant");
  assert.match(await textOf(page, ".help"), /Attention.*donne la réponse/);
  assert.deepEqual(await advice(page), []);
  await press(page, "Voir la réponse");
  assert.deepEqual(await advice(page), ["Avancer jusqu'à la case 2"]);
  assert.equal(await page.locator(".help table").count(), 0);
});

pageTest("reload and Back keep the game", {}, async (page) => {
  await open(page, "nim");
  await play(page, "Retirer 2 jetons du tas n° 1");
  const before = [await sizes(page), await log(page)];
  await reload(page);
  assert.deepEqual([await sizes(page), await log(page)], before);
  await page.getByRole("link", { name: "Lire le corrigé" }).click();
  await page.goBack();
  await ready(page);
  assert.deepEqual([await sizes(page), await log(page)], before);
  await press(page, "Annuler");
  assert.deepEqual(await sizes(page), [3, 4, 5]);
});

pageTest("Aide, the list of moves, the missed win, undo and restart", {}, async (page) => {
  await open(page, "nim");
  await openAdvice(page);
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
  await playOut(page, () => click(page, BOARD, 0));
  assert.match(await textOf(page, ".review"), /^La victoire t'a échappé au coup n° 3 /);
  assert.equal((await log(page))[2], `Toi : ${blunder.toLowerCase()} — la victoire t'échappe ici`);
  await press(page, "Revenir à ce coup");
  assert.deepEqual(await sizes(page), before);

  await press(page, "Recommencer");
  assert.deepEqual([await sizes(page), await log(page)], [[3, 4, 5], []]);
});

pageTest("from a lost position the computer leaves the smallest share of winning replies", {}, async (page) => {
  const share = (position) => {
    const { winning_moves, legal_first_moves } = solve(position);
    return winning_moves.length / legal_first_moves;
  };
  await open(page, "lost");
  await press(page, "Ordi");
  const least = Math.min(...solve("nim 1 1 2 2").moves.map(({ result }) => share(result)));
  assert.equal(share(`nim ${(await sizes(page)).join(" ")}`), least);
});

pageTest("the reader picks a value for the hidden number, then plays it", {}, async (page) => {
  await open(page, "hidden");
  assert.equal(await page.locator(".panel svg:visible").count(), 1);
  await page.getByLabel("donne une valeur").selectOption({ label: "4" });
  assert.equal(await page.locator("svg:visible").count(), 0);
  assert.deepEqual(await sizes(page), [3, 5, 4]);
  await page.getByLabel("donne une valeur").selectOption({ label: "0" });
  assert.match(await play(page, "Retirer 2 jetons du tas n° 2"), /À toi de jouer/);
});

pageTest("a game with no move is over at once", {}, async (page) => {
  await open(page, "over");
  await press(page, "Toi");
  assert.match(await textOf(page, STATUS), /Tu ne peux plus jouer : tu as gagné/);
});

pageTest("the largest positions that have a graph are answered", {}, async (page) => {
  for (const id of ["wide", "deep", "search"]) {
    await open(page, id);
    await press(page, "Ordi");
    assert.match(await textOf(page, STATUS), /^Coup de l'ordinateur/);
  }
});

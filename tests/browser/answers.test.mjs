// "Vérifier ma réponse", the reader's progress, and the check on a corrigé.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { fillIn, fromLabel, kaylesOf, mark, recomputed, verdict } from "./reader.mjs";
import { PHONE, build, clickOn, collection, laidOut, pageTest, press, reload, solve, textOf, textsOf, visit, withPage } from "./support.mjs";

const site = collection();
const small = build({
  dudeney: { position: "kayles 1 11" },
  mirror: { position: "nim 4 4" },
  last: { position: "subtraction:1,2 2", misere: true },
  heaps: { position: "nim 1000 2000 1500" },
  typed: { position: "nim 1000 2000", question: "winner" },
  mixed: { position: "nim 1000 7", question: "winner" },
  both: { position: "nim 1000 2000" },
  pair: { position: "wythoff 300,500" },
  rows: { position: "kayles 2 40 9", misere: true },
  giant: { position: "wythoff 1000000000000000,999999999999", question: "winner" },
  hidden: { position: "nim 123456789012 123456789000..123456789099", question: "missing" },
  dominoes: { position: "cram 3x4 oxo/ooo" },
  board: { position: "cram 4x5" },
  table: { position: "wythoff 3,70" },
  lone: { position: "wythoff 2,120" },
});

const RIGHT = /^Bravo/;
const enter = async (page, fields) => {
  await fillIn(page, ".attempt", fields);
  await press(page, "Ajouter ce coup");
};
async function openAnswer(page, url) {
  await visit(page, url);
  if ((await textsOf(page, ".tabs")).length > 0) await press(page, "Répondre");
  await laidOut(page);
}

/** A giant's move is typed. */
async function give(page, labels) {
  if ((await textsOf(page, ".attempt [type=text]")).length === 0) return mark(page, labels);
  const isAList = (await textsOf(page, ".attempt button")).includes("Ajouter ce coup");
  for (const label of labels) {
    const [slot, a, b = a] = label.split("→")[0].match(/\d+/g).map(Number);
    const fields = await textsOf(page, ".attempt label");
    await fillIn(page, ".attempt", {
      ...(fields.some((label) => label.startsWith("Où")) && { Où: slot - 1 }),
      ...(label.includes("colonne") ? { Combien: b - a + 1, "À partir": a } : { Combien: a }),
      ...(/[AB]/.test(label) && { Dans: label.includes(" et ") ? 2 : Number(label.includes("B")) }),
    });
    if (isAList) await press(page, "Ajouter ce coup");
  }
}

/** Gives the certificate's answer; for a choice or a number, a wrong one first. */
async function answer(page, book, puzzle) {
  const { outcome, position, winning_moves, legal_first_moves } = book.certificate(puzzle);
  await openAnswer(page, book.url(puzzle.statement));
  if (puzzle.question === "winner") {
    await clickOn(page, "[type=radio]", 0);
    if (legal_first_moves > 0) assert.match(await verdict(page), /choisis aussi ton premier coup/);
    await clickOn(page, "[type=radio]", 1);
    if (outcome === "N") {
      assert.equal(await verdict(page), "Non : le joueur qui commence gagne.");
      await clickOn(page, "[type=radio]", 0);
      await give(page, winning_moves.slice(0, 1));
    }
  } else if (puzzle.question === "missing") {
    const hidden = Number(position.match(/\d+$/));
    const [from] = (await textOf(page, ".question")).match(/(?<=entier de )[\d ]+/);
    const field = page.getByLabel("Le nombre caché est");
    await field.fill(Number(from.replaceAll(" ", "")) === hidden ? String(hidden + 1) : from);
    assert.match(await verdict(page), /^Non : avec [\d ]+, le joueur qui commence gagne/);
    await field.fill(String(hidden));
  } else {
    await give(page, winning_moves);
    if (winning_moves.length === 0) await page.getByLabel("Aucun premier coup").check();
  }
  assert.match(await verdict(page), RIGHT, puzzle.id);
}

const solvedCards = (page) => textsOf(page, "li:has(.solved) .title");

pageTest("every puzzle of the collection accepts its certificate's answer, and the index marks it", {}, async (page) => {
  for (const puzzle of site.puzzles) await answer(page, site, puzzle);
  await visit(page, site.url("index.html"));
  assert.equal(await textOf(page, ".filters [role=status]"), "40 défis, dont 40 résolus");
});

pageTest("a wrong move is refuted, and an incomplete set gives nothing away", {}, async (page) => {
  await openAnswer(page, small.url("defis/dudeney.html"));
  assert.match(await verdict(page), /^Choisis au moins un coup/);
  await page.getByLabel("Aucun premier coup").check();
  assert.match(await verdict(page), /il existe au moins un coup gagnant/);
  // Dudeney's answer, the 6th or the 10th pin.
  await mark(page, ["2: colonne 10 →"]);
  assert.equal(await verdict(page), "Ce coup gagne, mais ta réponse est incomplète : cherche encore.");
  await mark(page, ["1: colonne 1 →"]);
  assert.match(await verdict(page), /« retirer la bille n° 1 » perd.* riposte : retirer la bille n° 8\./);
  await page.getByRole("button", { name: "Enlever" }).last().click();
  await mark(page, ["2: colonne 6 →"]);
  assert.match(await verdict(page), RIGHT);

  await answer(page, small, small.byId("mirror"));
  await openAnswer(page, small.url("defis/last.html"));
  await mark(page, ["1: −2 →"]);
  assert.match(await verdict(page), /ne peut plus jouer : il a gagné/);
});

pageTest("with no graph, the three questions are still checked", {}, async (page) => {
  for (const id of ["giant", "hidden"]) {
    await answer(page, small, small.byId(id));
    assert.equal(await page.locator(".player, .trial").count(), 0);
  }
  await page.getByLabel("Le nombre caché est").fill("12,5");
  assert.match(await verdict(page), /^Écris un nombre entier entre 123 456 789 000 et/);

  await openAnswer(page, small.url("defis/heaps.html"));
  await enter(page, { Où: 0, Combien: 1001 });
  assert.match(await textOf(page, ".attempt [role=status]"), /pas permis/);
  const heaps = [1000, 2000, 1500];
  for (const [index, heap] of heaps.entries()) {
    const taken = heap - (heap ^ 1000 ^ 2000 ^ 1500);
    if (taken > 0) await enter(page, { Où: index, Combien: taken });
  }
  assert.match(await verdict(page), RIGHT);

  await answer(page, small, small.byId("pair"));
});

pageTest("dominoes are marked on the board, with or without a graph", {}, async (page) => {
  for (const id of ["dominoes", "board"]) await answer(page, small, small.byId(id));
});

pageTest("two taps choose two moves, any edit clears the verdict, and a reload keeps the answer", {}, async (page) => {
  const tap = (column) => page.locator(".attempt").getByRole("button", { name: `Bille n° ${column}`, exact: true }).click();
  await openAnswer(page, small.url("defis/dudeney.html"));
  await tap(6);
  await tap(10);
  assert.equal(await page.locator(".attempt .board [aria-pressed=true]").count(), 2);
  await reload(page);
  assert.match(await verdict(page), RIGHT);
  for (const edit of [() => tap(7), () => tap(7), () => page.getByLabel("Aucun premier coup").check()]) {
    await verdict(page);
    await edit();
    assert.equal(await page.locator(".right, .wrong").count(), 0);
  }

  await openAnswer(page, small.url("defis/heaps.html"));
  await fillIn(page, ".attempt", { Combien: 476 });
  assert.match(await verdict(page), /appuie sur « Ajouter ce coup »/);
  assert.deepEqual(await textsOf(page, ".chosen li"), []);
});

pageTest("the move that is marked is the one in the fields", {}, async (page) => {
  const amount = () => page.locator(".attempt").getByLabel("Combien");
  // Two heaps are won by making them equal.
  await openAnswer(page, small.url("defis/typed.html"));
  await fillIn(page, ".attempt", { Où: 1, Combien: 1000 });
  assert.match(await verdict(page), RIGHT);
  await amount().press("End");
  await amount().press("Backspace");
  assert.equal(await page.locator(".right, .wrong").count(), 0);
  assert.match(await verdict(page), /^Non : « retirer 100 jetons/);
  for (const typed of ["2001", "mille", "10 00"]) {
    await amount().fill("1 000");
    assert.match(await verdict(page), RIGHT);
    await amount().fill(typed);
    assert.match(await verdict(page), /pas permis/, typed);
  }
  await amount().fill("1000");
  await fillIn(page, ".attempt", { Où: 0 });
  assert.match(await verdict(page), /choisis aussi ton premier coup/);
  await amount().fill("3");
  await page.getByLabel("laisser commencer").check();
  assert.equal(await amount().inputValue(), "");

  await openAnswer(page, small.url("defis/mixed.html"));
  await amount().fill("993");
  await clickOn(page, ".attempt .board .slot:last-child button");
  assert.equal(await amount().inputValue(), "");
  assert.match(await verdict(page), /^Non : .* tas n° 2/);

  await openAnswer(page, small.url("defis/both.html"));
  await enter(page, { Où: 1, Combien: 1000 });
  assert.equal(await amount().inputValue(), "");
  assert.match(await verdict(page), RIGHT);
  await amount().fill("999");
  assert.match(await verdict(page), /n'est pas dans ta liste/);
});

pageTest("SOLO-035 refutes a losing move that is typed over a winning one", {}, async (page) => {
  const puzzle = site.byId("SOLO-035");
  await answer(page, site, puzzle);
  const rows = puzzle.position.match(/\d+/g).map(Number);
  const taken = [1, 2].find((count) => solve(`kayles ${rows[0] - count} ${rows[1]}`).outcome === "N");
  await fillIn(page, ".attempt", { Où: 0, Combien: taken, "À partir": 1 });
  assert.match(await verdict(page), /^Non : « retirer/);
});

pageTest("an exercise is marked once all its parts are solved, and a stored part still counts", {}, async (page) => {
  const book = build({ whole: { part: [{ position: "nim 1 2" }, { position: "nim 3 3" }, { position: "nim 2 5" }] } });
  const mark = async () => {
    await visit(page, book.url("index.html"));
    return [await textsOf(page, ".cards .solved, .cards .begun"), await textOf(page, ".filters [role=status]")];
  };
  assert.deepEqual(await mark(), [[], "1 défi"]);
  await page.evaluate(() => localStorage.setItem("defis:1:solved:whole-c|nim 2 5|normal|moves", "1"));
  assert.deepEqual(await mark(), [["1 question résolue sur 3"], "1 défi"]);
  await answer(page, book, book.puzzles[0]);
  assert.deepEqual(await mark(), [["2 questions résolues sur 3"], "1 défi"]);
  await answer(page, book, book.puzzles[1]);
  assert.deepEqual(await mark(), [["✓ Résolu"], "1 défi, dont 1 résolu"]);
});

pageTest("« commencer » with a losing move earns no mark", {}, async (page) => {
  // A row of Kayles is won by taking its middle; taking an end leaves another row.
  await openAnswer(page, site.url("defis/solo-007.html"));
  await mark(page, ["1: colonne 1 →"]);
  assert.match(await verdict(page), /^Non/);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("with no graph, a refutation keeps the columns of the statement", {}, async (page) => {
  const all = Array.from({ length: 53 }, (_, index) => index + 1).filter((column) => column !== 3 && column !== 44);
  const losing = small.certificate(small.byId("rows")).moves.filter((move) => !move.winning);
  await openAnswer(page, small.url("defis/rows.html"));
  for (const { label } of losing.filter((_, index) => index < 4 || index % 9 === 0)) {
    const { columns } = fromLabel(label);
    await enter(page, { Où: parseInt(label) - 1, Combien: columns[1] - columns[0] + 1, "À partir": columns[0] });
    const reply = (await verdict(page)).split("riposte")[1].match(/\d+/g).map(Number);
    const left = all.filter((column) => !columns.includes(column));
    assert.ok(reply.every((column) => left.includes(column)), label);
    assert.equal(solve(kaylesOf(left.filter((column) => !reply.includes(column))), true).outcome, "P", label);
    await page.getByRole("button", { name: "Enlever" }).click();
  }
});

pageTest("progress stored by version 1 is still read, and follows what the statement shows", {}, async (page) => {
  const frozen = JSON.parse(fs.readFileSync(new URL("progress-1.json", import.meta.url), "utf8"));
  const book = build({
    same: { position: "kayles 1 11" },
    hidden: { position: "nim 3 5 0..7", question: "missing" },
    misere: { position: "nim 1 3 5 7", misere: true, question: "winner" },
    redrawn: { position: "nim 4 6" },
  });
  await visit(page, book.url("index.html"));
  await page.evaluate((entries) => Object.assign(localStorage, entries), frozen);
  await page.reload();
  assert.deepEqual((await solvedCards(page)).sort(), ["hidden", "misere", "same"]);

  await page.evaluate(() => localStorage.clear());
  await answer(page, book, book.byId("hidden"));
  const [[key, value], ...others] = await page.evaluate(() => Object.entries(localStorage));
  assert.deepEqual([frozen[key], others], [value, []]);
});

pageTest("the index filters by level, even where storage is blocked", {}, async (page) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await answer(page, site, site.puzzles[0]);
  await visit(page, site.url("index.html"));
  assert.deepEqual(await solvedCards(page), []);
  await page.getByLabel(/^Niveau/).selectOption("expert");
  await page.locator(".cards a:visible").first().click();
  await page.locator("nav.top a").click();
  await textOf(page, ".filters");
  const shown = await page.locator(".cards a:visible").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  assert.deepEqual(shown, site.puzzles.filter(({ level }) => level === "expert").map(({ statement }) => statement));
});

async function recheck(page, book, id, alter) {
  await visit(page, book.url(book.byId(id).solution));
  if (alter) {
    const certificate = book.certificate(book.byId(id));
    alter(certificate);
    await page.evaluate(
      (text) => document.querySelectorAll("[id^=certificate]").forEach((copy) => (copy.textContent = text)),
      JSON.stringify(certificate),
    );
  }
  return recomputed(page);
}

pageTest("the browser confirms every certificate that has a graph, and says what it checked", {}, async (page) => {
  for (const { id, solution } of site.puzzles) {
    const hasGraph = !site.files.includes(`reponses/${id.toLowerCase()}.js`);
    assert.equal(site.read(solution).includes('id="recheck"'), hasGraph);
    if (hasGraph) assert.match(await recheck(page, site, id), /^Ton navigateur trouve le même résultat/, id);
  }
  assert.match(await recheck(page, site, "SOLO-038"), /les 196 cases de la table.*les 18 premiers coups.*les 17 ripostes/);
  assert.doesNotMatch(await recheck(page, site, "SOLO-032"), /table|Grundy/);
  assert.match(await recheck(page, small, "table"), /\d cases de la table sur 5 041 .*n'a pas été contrôlé/);
  assert.match(await recheck(page, small, "lone"), /^Ton navigateur trouve le même résultat/);
});

pageTest("awkward positions are played, answered and confirmed, and fit a phone", { viewport: PHONE.viewport }, async (page) => {
  const hidden = ["chomp 3 1x0..4", "chomp 3,0..3", "fibonacci 4,0..3", "nim 0 2 2 0..3", "kayles 3 + nim 0..4", "cram 2x3..5"];
  const shown = ["cram 4x4", "cram xx/xo 1x3", "nim 0", "pairs 0,0 3,1", "staircase 0,0,0,0,0,0,0,0,2", "chomp 2x30", "kayles 120", "fibonacci 1 9,2", "kayles 2 + nim 1 + kayles 3"];
  const puzzles = [
    ...hidden.map((position) => ({ position, question: "missing" })),
    ...shown.map((position) => ({ position, question: "winner" })),
  ];
  const book = build(Object.fromEntries(puzzles.map((keys, index) => [`A-${index}`, keys])));
  for (const puzzle of book.puzzles) {
    await visit(page, book.url(puzzle.statement));
    if (puzzle.question === "missing") await page.selectOption(".trial select", "0");
    await press(page, "Ordi");
    await textOf(page, ".player [role=status]", /À toi|plus jouer/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), puzzle.position);
    if (puzzle.question === "winner") await answer(page, book, puzzle);
    assert.match(await recheck(page, book, puzzle.id), /^Ton navigateur trouve le même résultat/, puzzle.position);
  }
});

pageTest("the browser rejects an altered certificate, and names the field", {}, async (page) => {
  for (const [id, field, alter] of [
    ["SOLO-038", "table[13][13]", (c) => c.table[13][13]++],
    ["SOLO-038", "table", (c) => c.table.pop()],
    ["SOLO-038", "table", (c) => c.table[3].pop()],
    ["SOLO-038", "table", (c) => delete c.table],
    ["SOLO-032", "table", (c) => (c.table = [0])],
    ["SOLO-038", "max_component", (c) => c.max_component--],
    ["SOLO-038", "format", (c) => c.format++],
    ["SOLO-038", "pairs", (c) => delete c.pairs],
    ["SOLO-038", "answer", (c) => (c.answer = 1)],
    ["SOLO-038", "moves[1].best", (c) => (c.moves[1].best = true)],
    ["SOLO-001", "grundy_values", (c) => (c.grundy_values = null)],
    ["SOLO-038", "outcome", (c) => (c.outcome = "P")],
    ["SOLO-038", "position", (c) => (c.position = "pairs 12,9 7,12")],
    ["SOLO-038", "grundy_values", (c) => c.grundy_values.reverse()],
    ["SOLO-038", "xor", (c) => c.xor++],
    ["SOLO-038", "moves", (c) => c.moves.pop()],
    ["SOLO-038", "moves[0].label", (c) => (c.moves[0].label = c.moves[1].label)],
    ["SOLO-038", "moves[0].result", (c) => (c.moves[0].result = c.moves[1].result)],
    ["SOLO-038", "moves[0].reply", (c) => (c.moves[0].reply = c.moves[0].result)],
    ["SOLO-038", "moves[0].reply", (c) => (c.moves[0].reply = null)],
    ["SOLO-038", "winning_moves", (c) => c.winning_moves.pop()],
    ["SOLO-032", "convention", (c) => (c.convention = "normal")],
    ["SOLO-032", "moves[3].winning", (c) => (c.moves[3].winning = !c.moves[3].winning)],
  ]) {
    const report = await recheck(page, site, id, alter);
    assert.ok(report.startsWith("Attention") && report.includes(`« ${field} »`), `${field}: ${report}`);
  }
  assert.match(await recheck(page, site, "SOLO-038", (c) => delete c.moves), /illisible/);
});

pageTest("the browser checks the certificate that is shown, and a page with no recheck says why", {}, async (page) => {
  for (const [wrong, keepsId] of [['"P"', true], ['"P"', false], ['"P", "outcome": "N"', true]]) {
    await visit(page, site.url("corriges/solo-038.html"));
    await page.$eval(
      "#certificate-text",
      (shown, [wrong, keepsId]) => {
        shown.textContent = shown.textContent.replace('"N"', wrong);
        if (!keepsId) shown.removeAttribute("id");
      },
      [wrong, keepsId],
    );
    assert.match(await recomputed(page), /^Attention : le certificat affiché/);
  }
  await visit(page, site.url("corriges/solo-035.html"));
  assert.match(await textOf(page, ".checks"), /ne peut pas refaire le calcul : ce défi a trop de coups/);
});

pageTest("the browser says the answer that it finds", {}, async (page) => {
  assert.match(await recheck(page, small, "dudeney"), /Celui qui commence gagne\. Les 2 coups gagnants : .* n° 6 ; .* n° 10\./);
  assert.match(await recheck(page, small, "mirror"), /Celui qui commence perd\./);
  const book = build({ hidden: { position: "nim 3 5 2..7", question: "missing" }, cut: { position: "lasker 4" } });
  assert.match(await recheck(page, book, "hidden"), /Le nombre caché est 6\./);
  assert.match(await recheck(page, book, "cut"), /Il gagne par exemple ainsi/);
});

test("the linked certificate is compared where it can be read, and not claimed elsewhere", async (t) => {
  let edit = (text) => text;
  const server = http.createServer(({ url }, response) => {
    const text = small.read(url.slice(1));
    response.setHeader("content-type", { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" }[path.extname(url)]);
    response.end(url.endsWith(".json") ? edit(text) : text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  await withPage({ baseURL }, async (page) => {
    assert.match(await recheck(page, small, "dudeney"), /n'a pas pu lire le fichier JSON/);
    const served = { ...small, url: (file) => baseURL + file };
    assert.match(await recheck(page, served, "dudeney"), /^Ton navigateur trouve.*a aussi lu le fichier JSON/);
    for (const [old, forged] of [['"N"', '"P"'], ["kayles 1 11", "kayles 11 1"]]) {
      edit = (text) => text.replace(old, forged);
      // A reload would scroll back to where it was, at a moment of its own.
      await page.goto("about:blank");
      assert.match(await recheck(page, served, "dudeney"), /^Attention : le fichier JSON/);
    }
  });
});

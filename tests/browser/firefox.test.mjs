// The main jobs in Firefox, opened from a disk with the policy that readers have.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { BOARD, STATUS, advice, mark, openAdvice, playPicked, recomputed, settled, verdict } from "./reader.mjs";
import { clickOn, collection, onThePath, press, ready, textOf, textsOf } from "./support.mjs";

const site = collection();

test("a reader plays, answers, finds the mark on the index, and checks a corrigé", async (t) => {
  // WebDriver turns this policy off, which would give every page the same storage.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, "ui.prefersReducedMotion": 1 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onThePath("firefox-esr"), extraPrefsFirefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const open = async (file) => {
    await page.goto(site.url(file));
    await ready(page);
  };

  await open("defis/solo-001.html");
  await page.evaluate(() => localStorage.setItem("probe", "1"));
  for (const square of [2, 5, 8, 11, 14, 17, 20]) {
    await clickOn(page, `${BOARD} button`, String(square));
    await playPicked(page);
    if (square === 8) await page.reload().then(() => settled(page));
  }
  assert.match(await textOf(page, STATUS), /tu as gagné/);
  await press(page, "Répondre à la question");
  await mark(page, ["1: −2 →"]);
  assert.match(await verdict(page), /^Bravo/);
  await textOf(page, "iframe");
  await page.waitForFunction(() => !document.querySelector("iframe[aria-busy]"));

  await open("index.html");
  assert.equal(await page.evaluate(() => localStorage.getItem("probe")), null, "each page has its own storage");
  assert.deepEqual(await textsOf(page, "li:has(.solved) .id"), ["Défi 1"]);

  await open("jeux/kayles.html");
  await openAdvice(page);
  assert.deepEqual(await advice(page), [6, 10].map((column) => `Retirer la bille n° ${column}`));
  await open("defis/solo-035.html");
  await press(page, "Ordi");
  assert.match(await settled(page), /^Coup de l'ordinateur/);
  await open("corriges/solo-038.html");
  assert.match(await recomputed(page), /^Ton navigateur trouve le même résultat/);
  assert.deepEqual(faults, []);
});

// A reader at the board: turns the name of a move into clicks or key presses.

import assert from "node:assert/strict";
import { clickOn, press, textOf, textsOf } from "./support.mjs";

export const BOARD = ".player .board";
export const STATUS = ".player > [role=status]";

const escaped = (text) => text.replace(/[()+]/g, "\\$&");

/** The two squares of a domino, as its name or its label gives them. */
function dominoIn(text) {
  const across = text.match(/ligne (\d+), colonnes (\d+) et (\d+)/);
  const down = text.match(/lignes (\d+) et (\d+), colonne (\d+)/);
  const squares = across ? [[across[1], across[2]], [across[1], across[3]]] : down && [[down[1], down[3]], [down[2], down[3]]];
  return squares?.map(([row, column]) => `^Case de la ligne ${row}, colonne ${column}$`);
}

/** The places that a move on a numbered board or on one square touches, as its name gives them. */
function placesIn(name) {
  const numbers = name.match(/\d+/g);
  const forms = [
    [/^(Poser|Déplacer) .* ligne/, () => [`^Case de la ligne ${numbers[0]}, colonne ${numbers[1]}$`]],
    [/^Arracher/, () => numbers.map((petal) => `^Pétale ${petal}$`)],
    [/^Choisir/, () => [`^Nombre ${numbers[0]}$`]],
    [/^Retourner/, () => numbers.map((coin) => `^Pièce ${coin},`)],
    [/^Glisser/, () => [`^Case ${numbers[1]}$`]],
  ];
  return forms.find(([form]) => form.test(name))?.[1]();
}

/** A move as Aide names it. */
export function fromName(name) {
  const buttons = dominoIn(name) ?? placesIn(name);
  if (buttons) return { buttons };
  const columns = name.match(/^(?:Retirer l\D* n°|Poser .* cases) (\d+)(?: \S+ (\d+))?$/);
  if (columns) return { columns: [Number(columns[1]), Number(columns[2] ?? columns[1])] };
  const both = "de chacun des deux tas";
  const names = name.includes(both) ? ["du tas A", "du tas B"].map((side) => name.replace(both, side)) : [name];
  return { buttons: names.map((text) => `(^|: )${escaped(text)}$`) };
}

/** A move as a certificate labels it. */
export function fromLabel(label) {
  const [, number, action] = label.match(/^(\d+): (.*) →/);
  if (dominoIn(action)) return { slot: number - 1, buttons: dominoIn(action), name: action };
  const [a, b] = action.match(/\d+/g).map(Number);
  const queenGoes = /^A.*B/.test(action) ? "en diagonale" : action[0] === "A" ? "vers la gauche" : "vers le bas";
  const forms = [
    [/^coupe/, [`n° ${a} et ${b}$`]],
    [/^ligne/, [`ligne ${a}, colonne ${b}\\b`]],
    [/^marche/, [`descendre ${b} .* marche ${a}\\b`]],
    [/^sépare/, [` en ${a} et `]],
    [/^[AB]/, action.match(/[AB]/g)?.map((side) => `^Retirer ${a} .* tas ${side}|reine ${a === 1 ? "d'une case" : `de ${a} cases`} ${queenGoes}`)],
    [/^−/, [`(^|: )(Retirer|Avancer de) ${a} `]],
  ];
  const buttons = forms.find(([form]) => form.test(action))?.[1];
  if (buttons) return { slot: number - 1, buttons, name: /^A.*B/.test(action) ? `^Retirer ${a} .* chacun` : buttons[0] };
  return { columns: [a, b ?? a], name: b ? ` ${a} (et|à) ${b}$` : `n° ${a}$` };
}

const buttonsOf = (page, board) =>
  page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((button) => ({
        name: button.ariaLabel.replace(/\s/g, " ").replaceAll("’", "'"),
        pressed: button.ariaPressed === "true",
        focused: button === document.activeElement,
        slot: [...button.closest(".board").children].indexOf(button.closest(".slot")),
      })),
    `${board} button`,
  );

export const click = (page, board, rank) => clickOn(page, `${board} button`, rank);

export async function type(page, board, rank) {
  const from = (await buttonsOf(page, board)).findIndex((button) => button.focused);
  assert.notEqual(from, -1, "the focus is on the board");
  for (let step = 0; step < Math.abs(rank - from); step++) {
    await page.keyboard.press(rank > from ? "ArrowRight" : "ArrowLeft");
  }
  await page.keyboard.press("Space");
}

function rankOf(all, slot, pattern) {
  const rank = all.findIndex((button) => (slot ?? button.slot) === button.slot && new RegExp(pattern, "i").test(button.name));
  assert.notEqual(rank, -1, `a button matches ${pattern}`);
  return rank;
}

/** Marks these moves of a certificate in the answer: a tap for each, then the buttons under the board if it was not the one meant. */
export async function mark(page, labels) {
  const board = ".attempt .board";
  const moves = labels.map(fromLabel);
  for (const [rank, { slot, buttons, columns }] of moves.entries()) {
    await click(page, board, rankOf(await buttonsOf(page, board), slot, buttons?.[0] ?? `(^\\S+ n°|^Case) ${columns[0]}$`));
    const isWanted = (text) => moves.slice(0, rank + 1).some((move) => move.slot === slot && new RegExp(move.name).test(text));
    for (const shouldBe of [true, false]) {
      for (const [index, text] of (await textsOf(page, ".rivals button")).entries()) {
        const isPressed = await page.evaluate((index) => document.querySelectorAll(".rivals button")[index].ariaPressed === "true", index);
        if (isWanted(text) === shouldBe && isPressed !== shouldBe) await clickOn(page, ".rivals button", index);
      }
    }
  }
}

/** Picks a move on `board`, using `activate` on each button that it takes. */
export async function choose(page, board, { slot, buttons, columns }, activate = click) {
  const all = await buttonsOf(page, board);
  const use = (pattern) => activate(page, board, rankOf(all, slot, pattern));
  // A first square that only one domino covers is enough.
  const isWhole = async () => /^Ton choix : poser un domino/.test(await textOf(page, STATUS));
  for (const pattern of buttons ?? []) if (!(await isWhole())) await use(pattern);
  if (!columns) return;
  // Both ends of the move; failing that, its middle.
  const [first, last] = columns;
  const middle = Math.floor((first + last) / 2);
  for (const column of [first, last, middle, middle]) {
    await use(`(^\\S+ n°|^Case) ${column}$`);
    const pressed = (await buttonsOf(page, board)).filter((button) => button.pressed);
    const [from, to] = [pressed[0], pressed.at(-1)].map((button) => Number(button?.name.match(/\d+$/)));
    if (from === first && to === last) return;
  }
  assert.fail(`no clicks pick columns ${first} to ${last}`);
}

/** Waits until the computer has answered or the game is over, and gives what is announced. */
export const settled = (page) => textOf(page, STATUS, /À toi|plus jouer/);

/** Plays the move that is picked, and waits in the same way. */
export const playPicked = (page) => press(page, "Jouer ce coup").then(() => settled(page));

/** Plays a move, as Aide names it. */
export const play = (page, name) => choose(page, BOARD, fromName(name)).then(() => playPicked(page));

/** Plays what `pick` picks at each turn until the game is over, and gives what is then announced. */
export async function playOut(page, pick) {
  for (let turn = 0; !(await settled(page)).includes("plus jouer"); turn++) {
    await pick(turn);
    await press(page, "Jouer ce coup");
  }
  return textOf(page, STATUS);
}

/** What a corrigé reports once it has recomputed its certificate. */
export const recomputed = (page) => press(page, "Refaire le calcul dans mon navigateur").then(() => textOf(page, ".recheck [role=status]", /./));

export async function verdict(page) {
  await press(page, "Vérifier ma réponse");
  return textOf(page, ".attempt [role=status]");
}

/** Goes through Aide to its last step, which then follows the game. */
export async function openAdvice(page) {
  await press(page, "Aide");
  while (!(await textOf(page, ".help")).includes("Attention")) await press(page, "Suivant");
  await press(page, "Voir la réponse");
}

/** The winning moves that Aide lists. */
export const advice = (page) => textsOf(page, ".help li");

/** The columns that hold a token. */
export const columnsInPlay = async (page) =>
  (await buttonsOf(page, BOARD)).map((button) => Number(button.name.match(/\d+$/)));

/** The Kayles position made by the tokens in these columns. */
export function kaylesOf(columns) {
  const rows = [];
  for (const column of columns) {
    if (columns.includes(column - 1)) rows[rows.length - 1]++;
    else rows.push(1);
  }
  return `kayles ${rows.join(" ") || 0}`;
}

/** Types a move in the fields within `scope`; a menu takes the rank of its choice. */
export async function fillIn(page, scope, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(scope).getByLabel(new RegExp(`^${name}`));
    await (["Où", "Dans", "Vers"].includes(name) ? field.selectOption({ index: value }) : field.fill(String(value)));
  }
}

/** Clicks at random until a move is picked. */
export async function chooseAtRandom(page, random) {
  while (!(await textOf(page, STATUS)).startsWith("Ton choix")) await click(page, BOARD, random((await buttonsOf(page, BOARD)).length));
}

// A position as the fields of a form, and back.

/**
 * @typedef {object} GameForm
 * @property {string} title
 * @property {string} example its position when it is chosen
 * @property {string[]} [numbers] the label of each number; with `repeats`, the one label of them all
 * @property {boolean} [repeats]
 * @property {string} [joint] what stands between two numbers
 * @property {boolean} [hasSquares] some may be blocked
 * @property {boolean} [hasAmounts]
 * @property {string[]} [pictures]
 *
 * @typedef {{game: string, amounts?: string, numbers?: string[], rows?: string[], word?: string}} Fields
 */

const HEAPS = { numbers: ["Tas"], repeats: true, joint: " " };
const ROWS = { numbers: ["Rangée"], repeats: true, joint: " " };
const PAIR = { numbers: ["Tas A", "Tas B"], joint: ",", pictures: ["number", "board", "bar"] };
const BOARD = { numbers: ["Lignes", "Colonnes"], joint: "x", hasSquares: true };

/** @type {Record<string, GameForm>} */
export const GAMES = {
  subtraction: { title: "Prendre 1, 2, 3… dans un tas", example: "subtraction:1,2,3 13..30", ...HEAPS, hasAmounts: true, pictures: ["number", "track"] },
  "subtraction:squares": { title: "Prendre un carré dans un tas", example: "subtraction:squares 20..50", ...HEAPS, pictures: ["number", "track"] },
  nim: { title: "Nim : prendre ce qu’on veut dans un tas", example: "nim 3..6 7..10", ...HEAPS, pictures: ["number", "track", "board", "bar"] },
  wythoff: { title: "Wythoff : un tas, ou autant dans les deux", example: "wythoff 3..7,4..8", ...PAIR },
  pairs: { title: "Paires : 1, 2, 3… dans un tas ou les deux", example: "pairs:1,2 3..7,4..8", ...PAIR, hasAmounts: true },
  fibonacci: { title: "Fibonacci : au plus le double", example: "fibonacci 10..30", ...HEAPS, pictures: ["number"] },
  grundy: { title: "Grundy : partager un tas", example: "grundy 8..14", ...HEAPS, pictures: ["number"] },
  kayles: { title: "Kayles : une bille ou deux voisines", example: "kayles 7..12", ...ROWS },
  dawson: { title: "Dawson : un jeton et ses voisins", example: "dawson 7..12", ...ROWS },
  "octal:0.07": { title: "Dominos sur une bande", example: "octal:0.07 6..12", ...ROWS, pictures: ["dominoes"] },
  staircase: { title: "L’escalier", example: "staircase 1..4,1..4,1..4", numbers: ["Marche"], repeats: true, joint: "," },
  chomp: { title: "Chomp : la tablette empoisonnée", example: "chomp 2x4..8", ...BOARD, hasSquares: false },
  cram: { title: "Cram : poser des dominos", example: "cram 3x4", ...BOARD },
  "place:king": { title: "Poser des rois", example: "place:king 3x5", ...BOARD },
  "place:queen": { title: "Poser des dames", example: "place:queen 4x4", ...BOARD },
  "place:rook": { title: "Poser des tours", example: "place:rook 4x5", ...BOARD },
  "place:bishop": { title: "Poser des fous", example: "place:bishop 4x4", ...BOARD },
  "place:knight": { title: "Poser des cavaliers", example: "place:knight 4x4", ...BOARD },
  "walk:step": { title: "Promener un pion", example: "walk:step 3x4", ...BOARD },
  "walk:king": { title: "Promener un roi", example: "walk:king 3x3", ...BOARD },
  "walk:rook": { title: "Promener une tour", example: "walk:rook 3x3", ...BOARD },
  "walk:knight": { title: "Promener un cavalier", example: "walk:knight 4x4", ...BOARD },
  daisy: { title: "La marguerite", example: "daisy 8..14", numbers: ["Pétales"], joint: " " },
  juniper: { title: "Juniper Green", example: "juniper 10..20", numbers: ["Plus grand nombre"], joint: " " },
  pawns: { title: "Des pions sur une bande", example: "pawns 2..3,5..7,9..12", numbers: ["Case du pion"], repeats: true, joint: "," },
  coins: { title: "Retourner des pièces", example: "coins PFPPF" },
};

/** @type {(name: string, keys: Record<string, any> | undefined) => GameForm} */
export function formOfRuleFile(name, keys) {
  const numbers = Array.isArray(keys?.numbers) ? keys.numbers.map(String) : ["n"];
  const [title, example] = [`Ton jeu : ${keys?.title ?? name}`, `${name} ${numbers.map(() => "5..12").join(",")}`];
  if (numbers.length === 1) return { title, example, ...HEAPS, pictures: ["number", "track"] };
  return { title, example, numbers, joint: ",", pictures: numbers.length === 2 ? ["number", "board", "bar", "calendar"] : ["number"] };
}

/** None for what the fields cannot hold, such as a sum of games. @type {(position: string, games: Record<string, GameForm>) => Fields | undefined} */
export function fieldsOf(position, games) {
  const [, name = "", rest = ""] = position.trim().match(/^(\S+)\s*(.*)$/) ?? [];
  const [game, amounts] = Object.hasOwn(games, name.toLowerCase()) ? [name.toLowerCase()] : name.split(":");
  const form = Object.hasOwn(games, game) ? games[game] : undefined;
  if (!form || (amounts !== undefined && !form.hasAmounts)) return undefined;
  if (!form.joint) return /^\S*$/.test(rest) ? { game, word: rest } : undefined;
  if (form.hasSquares && /^[ox]+(\/[ox]+)*$/.test(rest)) return { game, rows: rest.split("/") };
  const numbers = rest.split(form.joint);
  const fits = numbers.every((own) => /^\d+(\.\.\d+)?$/.test(own)) && (form.repeats || numbers.length === form.numbers?.length);
  return fits ? { game, amounts, numbers } : undefined;
}

/** No larger board is written square by square. */
const MAX_WRITTEN_SIDE = 64;

/**
 * A board with other sides keeps its blocked squares. `widest` is the board as it was before it shrank, and comes back with those that still do not fit.
 * @type {(fields: Fields, sides: string[], widest?: string[]) => {fields: Fields, widest?: string[]}}
 */
export function resized({ game, rows, numbers = [] }, sides, widest = []) {
  /** @type {(sides: string[]) => number[]} none where squares cannot be blocked */
  const counted = (sides) => (sides.every((side) => Number(side) >= 1 && Number(side) <= MAX_WRITTEN_SIDE) ? sides.map(Number) : [0, 0]);
  /** @type {(height: number, width: number, square: (row: number, column: number) => string | undefined) => string[]} */
  const board = (height, width, square) => Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => square(row, column) ?? "o").join(""));
  /** @type {(rows: string[]) => number} */
  const blocked = (rows) => rows.join("").replaceAll("o", "").length;
  const [[oldHeight, oldWidth], [height, width]] = [counted(numbers), counted(sides)];
  const shown = rows ?? board(oldHeight, oldWidth, () => "o");
  const whole = board(Math.max(shown.length, widest.length), Math.max(shown[0]?.length ?? 0, widest[0]?.length ?? 0), (row, column) => shown[row]?.[column] ?? widest[row]?.[column]);
  const fitted = board(height, width, (row, column) => whole[row]?.[column]);
  return { fields: blocked(fitted) > 0 ? { game, rows: fitted } : { game, numbers: sides }, widest: blocked(whole) > blocked(fitted) ? whole : undefined };
}

/** @type {(fields: Fields, games: Record<string, GameForm>) => string} */
export function positionOf({ game, amounts, numbers, rows, word }, games) {
  const whole = rows && !rows.join().includes("x") ? `${rows.length}x${rows[0].length}` : rows?.join("/");
  return `${game}${amounts === undefined ? "" : `:${amounts}`} ${whole ?? word ?? numbers?.join(games[game].joint)}`;
}

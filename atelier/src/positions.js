// A position as the fields of a form, and back.

/**
 * @typedef {object} GameForm
 * @property {string} title
 * @property {string} example its position when it is chosen
 * @property {string[]} labels one for each number; with `repeats`, the one label of them all
 * @property {string | null} [help]
 * @property {boolean} [repeats]
 * @property {string | null} joint what stands between two numbers; none for a word
 * @property {boolean} [hasSquares] some may be blocked
 * @property {boolean} [hasAmounts]
 * @property {string[]} [pictures]
 *
 * @typedef {{game: string, amounts?: string, numbers?: string[], rows?: string[], word?: string}} Fields
 */

/** @type {(name: string, keys: Record<string, any> | undefined) => GameForm} */
export function formOfRuleFile(name, keys) {
  const numbers = Array.isArray(keys?.numbers) ? keys.numbers.map(String) : ["n"];
  const [title, example] = [`Ton jeu : ${keys?.title ?? name}`, `${name} ${numbers.map(() => "5..12").join(",")}`];
  if (numbers.length === 1) return { title, example, labels: ["Tas"], repeats: true, joint: " ", pictures: ["number", "track"] };
  return { title, example, labels: numbers, joint: ",", pictures: numbers.length === 2 ? ["number", "board", "bar", "calendar"] : ["number"] };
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
  const fits = numbers.every((number) => /^\d+(\.\.\d+)?$/.test(number)) && (form.repeats || numbers.length === form.labels.length);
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
  return `${game}${amounts === undefined ? "" : `:${amounts}`} ${whole ?? word ?? numbers?.join(games[game].joint ?? "")}`;
}

// Changes one key of a TOML text, and leaves its comments and all its other keys as they were typed.

import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

/**
 * @typedef {(string | number)[]} Key such as `["part", 0, "ask"]`
 * @typedef {import("toml-eslint-parser").AST.TOMLKeyValue} Pair
 */

/** A comment, or a string of one of the four kinds. */
const TOKEN = /#.*|'{3}[^]*?'{3}|'.*?'|"{3}(?:\\[^]|[^\\])*?"{3}|"(?:\\.|[^"\\\n])*"/g;
const FORMULA = /\$\$[^]+?\$\$|\$[^$]+\$|(?<!\\)\\\([^]+?\\\)|(?<!\\)\\\[[^]+?\\\]/g;
/** An escape that is TOML's even in a formula, or else a backslash alone. */
const BACKSLASH = /\\(?:["\\\n]|[uU][\da-fA-F]{4}|[befrt](?![a-zA-Z])|n(?!(?:e|eq|eg|u|i|ot|otin|mid)(?![a-zA-Z_).])))|\\/g;
/** Stands for such a backslash during parsing, so that no place in the text shifts. It is no character of any text. */
const MASK = "\ufdd0";

/** As the engine does, it reads the `\t` of `"$3 \times 4$"` as typed, and not as a tab. @param {string} text */
function parse(text) {
  /** @param {string} formula */
  const masked = (formula) => formula.replace(BACKSLASH, (escape) => (escape === "\\" ? MASK : escape));
  return parseTOML(text.replace(TOKEN, (token) => (token[0] === '"' ? token.replace(FORMULA, masked) : token)), { tomlVersion: "1.1" });
}

/** @type {(value: any) => any} */
function unmasked(value) {
  if (typeof value === "string") return value.replaceAll(MASK, "\\");
  if (typeof value === "object") Object.keys(value).forEach((key) => (value[key] = unmasked(value[key])));
  return value;
}

/** @type {(text: string) => Record<string, any> | undefined} none if it is not TOML */
export function read(text) {
  try {
    return unmasked(getStaticTOMLValue(parse(text)));
  } catch {
    return undefined;
  }
}

/** @type {(data: any, key: Key) => any} */
export const valueAt = (data, key) => key.reduce((holder, name) => holder?.[name], data);

/** @type {(start: Key, key: Key) => boolean} */
const leadsTo = (start, key) => start.every((name, rank) => name === key[rank]);

/** Where a formula may be near, a line break or a tab must not look like the start of a command. @param {string} text */
function quoted(text) {
  const plain = JSON.stringify(text).replaceAll("\x7f", "\\u007f");
  return /[$\\]/.test(text) ? plain.replace(/\\\\|\\n(?=[a-z])|\\t/g, (escape) => ({ "\\n": "\\u000a", "\\t": "\\u0009" })[escape] ?? escape) : plain;
}

/** @type {(value: any) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object") return JSON.stringify(value);
  const pairs = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{ ${pairs.map(([name, item]) => `${/^[\w-]+$/.test(name) ? name : written(name)} = ${written(item)}`).join(", ")} }`;
}

/** The top of the text, then each table that has a heading; each with its pairs. @param {string} text */
function tablesOf(text) {
  const [top] = parse(text).body;
  /** @type {(key: Key, start: number, end: number, body: Pair[]) => {key: Key, start: number, end: number, pairs: {key: Key, node: Pair}[]}} */
  const table = (key, start, end, body) => {
    const pairs = body.map((node) => ({ key: [...key, ...node.key.keys.map((step) => ("name" in step ? step.name : step.value))], node }));
    return { key, start, end, pairs };
  };
  const first = top.body.filter((node) => node.type === "TOMLKeyValue");
  const others = top.body.filter((node) => node.type === "TOMLTable");
  return [table([], 0, first.at(-1)?.range[1] ?? 0, first), ...others.map((node) => table(node.resolvedKey, ...node.range, node.body))];
}

/** @type {(text: string, at: number) => number} */
const nextLine = (text, at) => text.indexOf("\n", at) + 1 || text.length;

/**
 * With no `value`, the key goes, and so does a table of that name.
 * @type {(text: string, key: Key, value: unknown) => string}
 */
export function withKey(text, key, value) {
  const tables = tablesOf(text);
  /** @type {(start: number, end: number, inserted: string) => string} */
  const spliced = (start, end, inserted) => text.slice(0, start) + inserted + text.slice(end);
  const pairs = tables.flatMap((table) => table.pairs);
  const found = pairs.find((pair) => leadsTo(pair.key, key));
  if (found) {
    const { node } = found;
    if (found.key.length < key.length) {
      // The key is inside a table that is written on one line.
      const whole = { table: valueAt(read(text), found.key) };
      const inner = ["table", ...key.slice(found.key.length)];
      const holder = inner.slice(0, -1).reduce((/** @type {any} */ outer, name) => (outer[name] ??= {}), whole);
      if (Array.isArray(holder) && value === undefined) holder.splice(Number(key.at(-1)), 1);
      else holder[inner[inner.length - 1]] = value;
      return spliced(...node.value.range, written(whole.table));
    }
    return value === undefined ? spliced(node.range[0], nextLine(text, node.range[1]), "") : spliced(...node.value.range, written(value));
  }
  // The key may stand for a table, with a heading or with dotted keys.
  const [headed, dotted] = [tables.filter((table) => leadsTo(key, table.key)), pairs.find((pair) => leadsTo(key, pair.key))];
  if (headed.length > 0) {
    const rest = headed.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(nextLine(left, end)), text);
    return value === undefined ? rest : withKey(rest, key, value);
  }
  if (dotted) return withKey(withKey(text, dotted.key, undefined), key, value);
  if (value === undefined) return text;
  const holder = tables.filter((table) => leadsTo(table.key, key)).sort((one, other) => other.key.length - one.key.length)[0];
  const at = holder.end === 0 ? 0 : nextLine(text, holder.end);
  const opening = at === 0 || text[at - 1] === "\n" ? "" : "\n";
  return spliced(at, at, `${opening}${key.slice(holder.key.length).join(".")} = ${written(value)}\n`);
}

/** Adds a `[[name]]` table. @type {(text: string, name: string, keys: Record<string, unknown>) => string} */
export function withTable(text, name, keys) {
  if (tablesOf(text)[0].pairs.some(({ key }) => key[0] === name)) return withKey(text, [name], [...(read(text)?.[name] ?? []), keys]);
  const lines = Object.entries(keys).filter(([, value]) => value !== undefined).map(([key, value]) => `${key} = ${written(value)}\n`);
  return `${text.trimEnd()}\n\n[[${name}]]\n${lines.join("")}`;
}

/** The key that is on this line, as `part.0.ask`. @type {(text: string, line: number) => string | undefined} */
export function keyOnLine(text, line) {
  const pairs = read(text) ? tablesOf(text).flatMap((table) => table.pairs) : [];
  return pairs.find(({ node }) => node.loc.start.line <= line && line <= node.loc.end.line)?.key.join(".");
}

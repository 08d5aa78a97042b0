// Changes one key of a TOML text, and leaves its comments and all its other keys as they were typed.

import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

/**
 * @typedef {(string | number)[]} Key such as `["part", 0, "ask"]`
 * @typedef {import("toml-eslint-parser").AST.TOMLKeyValue} Pair
 */

/** @type {(text: string) => ReturnType<typeof parseTOML>} */
const parse = (text) => parseTOML(text, { tomlVersion: "1.1" });

/** @type {(text: string) => Record<string, any> | undefined} none if it is not TOML */
export function read(text) {
  try {
    return getStaticTOMLValue(parse(text));
  } catch {
    return undefined;
  }
}

/** @type {(data: any, key: Key) => any} */
export const valueAt = (data, key) => key.reduce((holder, name) => holder?.[name], data);

/** @type {(start: Key, key: Key) => boolean} */
const leadsTo = (start, key) => start.every((name, rank) => name === key[rank]);

/** @type {(value: any) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const pairs = Object.entries(value).filter(([, own]) => own !== undefined);
  return `{ ${pairs.map(([name, own]) => `${/^[\w-]+$/.test(name) ? name : written(name)} = ${written(own)}`).join(", ")} }`;
}

/** The top of the text, then each table that has a heading; each with its pairs. @param {string} text */
function tablesOf(text) {
  const [top] = parse(text).body;
  /** @type {(key: Key, start: number, end: number, body: Pair[]) => {key: Key, start: number, end: number, pairs: {key: Key, node: Pair}[]}} */
  const table = (key, start, end, body) => {
    const pairs = body.map((node) => ({ key: [...key, ...node.key.keys.map((own) => ("name" in own ? own.name : own.value))], node }));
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
  /** @type {(start: number, end: number, own: string) => string} */
  const spliced = (start, end, own) => text.slice(0, start) + own + text.slice(end);
  const pairs = tables.flatMap((table) => table.pairs);
  const found = pairs.find((pair) => leadsTo(pair.key, key));
  if (found) {
    const { node } = found;
    if (found.key.length < key.length) {
      // The key is inside a table that is written on one line.
      const whole = { own: valueAt(read(text), found.key) };
      const inner = ["own", ...key.slice(found.key.length)];
      const holder = inner.slice(0, -1).reduce((/** @type {any} */ own, name) => (own[name] ??= {}), whole);
      if (Array.isArray(holder) && value === undefined) holder.splice(Number(key.at(-1)), 1);
      else holder[inner[inner.length - 1]] = value;
      return spliced(...node.value.range, written(whole.own));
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
  const holder = tables.filter((own) => leadsTo(own.key, key)).sort((one, other) => other.key.length - one.key.length)[0];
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

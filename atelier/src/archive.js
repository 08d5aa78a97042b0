// A book as a zip, and files to save.

import { unzipSync, zipSync } from "fflate";
import { SETTINGS, asBytes, folderOf } from "./book.js";
import { ask } from "./engine.js";

const MAX_FILES = 3000;
const MAX_MEGABYTES = 64;
const LONGEST_PATH = 240;
/** The engine reads no larger source. */
const MAX_TEXT_BYTES = 1 << 20;
const TEXT = /\.(md|markdown|toml|html|xhtml|css|js|typ|xml|opf|txt|svg|json)$/i;
/** The deal travels in a hidden file, which no book reads. */
const DEAL = ".distribution";
/** What macOS and Windows add to a folder. */
const SYSTEM_FILES = /(^|\/)(__MACOSX\/|(\.DS_Store|\._[^/]*|Icon\r|Thumbs\.db|desktop\.ini)$)/;
/** The bytes from 128 up in code page 850, which no browser decodes. The French letters of code page 437 have the same bytes. */
const CP850 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

/** It says in French why a zip is refused. */
export class Refusal extends Error {}

/** A name that the zip does not mark as UTF-8: macOS writes UTF-8 all the same, and Windows its old code page. @param {Uint8Array} bytes */
function filenameDecoder(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP850[byte - 128])).join("");
  }
}

/** With composed accents, as the book's texts name it. @type {(name: string) => string} */
const pathOf = (name) => name.normalize("NFC").replaceAll("\\", "/").replace(/^\.\//, "");

/** @type {(zip: Uint8Array) => [string, Uint8Array][]} */
function entriesOf(zip) {
  const seen = new Set();
  let size = 0;
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = ({ name, originalSize, size: packedSize }) => {
    const path = pathOf(name);
    if (path === "" || path.endsWith("/") || SYSTEM_FILES.test(path)) return false;
    const isSafe = path.length <= LONGEST_PATH && !/^\w:|\p{Cc}/u.test(path) && path.split("/").every((step) => !["", ".", "..", "__proto__"].includes(step));
    if (!isSafe) throw new Refusal(`Ce zip contient un chemin interdit : « ${path.slice(0, 80)} ».`);
    if (seen.has(path)) throw new Refusal(`Ce zip contient deux fichiers « ${path.slice(0, 80)} ».`);
    size += Math.max(originalSize, packedSize);
    if (seen.add(path).size > MAX_FILES) throw new Refusal("Ce zip contient plus de 3 000 fichiers.");
    if (size > MAX_MEGABYTES * 1e6) throw new Refusal(`Une fois ouvert, ce zip dépasserait ${MAX_MEGABYTES} Mo.`);
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter, filenameDecoder })).map(([name, bytes]) => [pathOf(name), bytes]);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("Ce fichier n’est pas un zip, ou il est abîmé.");
  }
}

/** The book may be at the top of the zip, or in its one folder. @type {(file: File) => Promise<{book: import("./book.js").Book, deal?: string}>} */
export async function open(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`Ce fichier dépasse ${MAX_MEGABYTES} Mo.`);
  const entries = entriesOf(new Uint8Array(await file.arrayBuffer()));
  const settings = entries.map(([path]) => path).filter((path) => path === folderOf(path) + SETTINGS);
  const top = settings.map(folderOf).find((folder) => entries.every(([path]) => path.startsWith(folder) || /^\.[^/]*$/.test(path)));
  if (top === undefined) throw new Refusal("Ce zip n’est pas un recueil : il doit contenir un seul dossier de recueil, avec son fichier book.toml.");
  const files = new Map(entries.filter(([path]) => path.startsWith(top)).map(([path, bytes]) => [path.slice(top.length), bytes]));
  const deal = files.has(DEAL) ? new TextDecoder().decode(files.get(DEAL)) : undefined;
  files.delete(DEAL);
  const decoded = await ask({ ask: "decode" }, new Map([...files].filter(([path, bytes]) => TEXT.test(path) && bytes.length <= MAX_TEXT_BYTES)));
  if (decoded.errors) throw new Refusal(decoded.errors[0].message);
  const texts = new Map(decoded.texts);
  return { book: new Map([...files].map(([path, bytes]) => [path, { bytes, text: texts.get(path) }])), deal };
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(name: string, files: import("./engine.js").Bytes) => void} */
export const downloadZip = (name, files) => download(`${name}.zip`, zipSync(Object.fromEntries(files), { level: 3 }));

/** @type {(name: string, book: import("./book.js").Book, deal?: string) => void} */
export const save = (name, book, deal) => downloadZip(name, asBytes(deal === undefined ? book : new Map(book).set(DEAL, { text: deal })));

/** @type {(title: unknown) => string} */
export const fileName = (title) => String(title ?? "").normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").match(/[a-z0-9]+/g)?.join("-").slice(0, 60) ?? "recueil";

// Records that the browser keeps, and shares between its tabs. They are read from memory, so the workshop also runs where nothing can be kept.

import { del, get, keys, set } from "idb-keyval";

/** @typedef {{value: any, revision: number}} Stored */

const PREFIX = "defis:atelier:2:";
/** Where storage is blocked, some browsers never answer. In milliseconds. */
const LOAD_TIMEOUT = 10_000;
const BLOCKED = "Ce navigateur ne laisse pas l’atelier garder ton travail. Clique sur « Enregistrer », pour chaque recueil, avant de fermer la page.";
const FULL = "La mémoire du navigateur est pleine : tes derniers changements n’y sont pas gardés. Clique sur « Enregistrer » avant de fermer la page.";

/** @type {Map<string, Stored | undefined>} */
const records = new Map();
/** The keys whose record in memory is newer than the browser's. @type {Set<string>} */
const unsaved = new Set();
/** Those of them that the browser refused. @type {Set<string>} */
const refused = new Set();
/** @type {BroadcastChannel | undefined} */
let tabs;
let listener = () => {};
let trouble = "";

/** Why work is not being kept, in French. */
export const warning = () => trouble;

/** @param {() => void} onChange */
export const watch = (onChange) => void (listener = onChange);

/** @param {string} key */
export const read = (key) => records.get(key)?.value;

/** @param {string} start */
export const keysFrom = (start) => [...records.keys()].filter((key) => key.startsWith(start) && records.get(key));

/** @param {string} key */
async function save(key) {
  const record = records.get(key);
  try {
    await (record ? set(PREFIX + key, record) : del(PREFIX + key));
    if (records.get(key) === record) unsaved.delete(key);
    refused.delete(key);
    if (refused.size === 0) trouble = "";
    tabs?.postMessage(key);
  } catch (error) {
    refused.add(key);
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
  listener();
}

/**
 * With no value, the record goes. What the browser refused before is tried again.
 * @type {(key: string, value: unknown) => Promise<boolean>} whether the browser has it
 */
export async function write(key, value) {
  records.set(key, value === undefined ? undefined : { value, revision: Math.random() });
  unsaved.add(key);
  listener();
  await Promise.all([...new Set([key, ...refused])].map(save));
  return !refused.has(key);
}

/** Takes what another tab wrote, unless this one has something newer. @type {(key: string) => Promise<void>} */
async function follow(key) {
  const known = records.get(key);
  const stored = await get(PREFIX + key);
  if (unsaved.has(key) || stored?.revision === records.get(key)?.revision) return;
  if (records.get(key) !== known) return follow(key);
  records.set(key, stored);
  listener();
}

async function followAll() {
  const stored = (await keys()).map(String).filter((key) => key.startsWith(PREFIX));
  await Promise.all([...new Set([...records.keys(), ...stored.map((key) => key.slice(PREFIX.length))])].map(follow));
}

/** Reads what earlier visits left, and says whether it could. */
export async function load() {
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
  try {
    // Listening comes first, or what another tab writes during the reading is missed. Firefox refuses it when cookies are blocked.
    tabs = new BroadcastChannel(PREFIX);
    tabs.onmessage = ({ data }) => follow(data);
    await Promise.race([followAll(), new Promise((_, reject) => setTimeout(reject, LOAD_TIMEOUT))]);
    addEventListener("focus", followAll);
    return true;
  } catch {
    trouble = BLOCKED;
    return false;
  }
}

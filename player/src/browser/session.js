// What a page keeps for as long as its tab is open, so that Back and reload lose nothing.

/** @param {string} name */
const memoryKey = (name) => `defis:1:page:${location.pathname}|${name}`;

/** @type {(name: string, about: string, value: unknown) => void} */
export const remember = (name, about, value) => {
  try {
    sessionStorage.setItem(memoryKey(name), JSON.stringify({ about, value }));
  } catch {
    // Storage is blocked or full: the page starts afresh next time.
  }
};

/** @type {(name: string, about: string) => any} Null unless it was remembered `about` the same thing. */
export const recall = (name, about) => {
  try {
    const kept = JSON.parse(sessionStorage.getItem(memoryKey(name)) ?? "null");
    return kept?.about === about ? kept.value : null;
  } catch {
    return null;
  }
};

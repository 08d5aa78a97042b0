// Small tools that know nothing of games or pages.

/** @type {(from: number, to: number) => number[]} */
export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/** @type {<T>(make: () => T) => () => T} */
export const once = (make) => {
  /** @type {ReturnType<typeof make>[]} */
  const made = [];
  return () => (made.length > 0 ? made[0] : (made[0] = make()));
};

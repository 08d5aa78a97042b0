// Lays a book's own `play/words.js` of format 1 over today's words.

/** @type {(shapes: string[], own: {WORDS: any, moveName: typeof WORDS.move}) => void} */
const useFormerWords = (shapes, own) => {
  const data = document.querySelector("#puzzle, #free-play, #recheck")?.textContent ?? "";
  const knowsTheGames = [...data.matchAll(/"shape":"(\w+)"/g)].every(([, shape]) => shapes.includes(shape));
  /** @type {(today: any, former: any) => void} */
  const lay = (today, former) => {
    for (const [key, words] of Object.entries(former)) {
      const testsShapes = key === "slot" || key === "howTo" || words === own.WORDS.help?.name;
      if (typeof words === "object" && typeof today[key] === "object") lay(today[key], words);
      else if (knowsTheGames || !testsShapes) today[key] = words;
    }
  };
  lay(WORDS, { ...own.WORDS, ...(knowsTheGames && { move: own.moveName }) });

  const { fields = {}, amount, side, sides } = own.WORDS.answer ?? {};
  for (const shape of shapes) {
    GAME_WORDS.shapes[shape].fields.forEach((field, rank) => {
      field.label = (field.choices ? side : (fields[shape]?.[rank] ?? amount)) ?? field.label;
      field.choices &&= sides ?? field.choices;
    });
  }
};

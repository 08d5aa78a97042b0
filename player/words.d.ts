// `templates/play/words.js` is a plain script, so that a book can override it. This is what it is given, and what it gives.

declare const GAME_WORDS: import("./src/types.js").GameWords;
declare const SCENES: import("./src/types.js").SceneKind[];
declare const FIRST_OF_CELLS: number;

interface WordsScript {
  usual: typeof WORDS;
  WORDS: typeof WORDS;
  capital: typeof capital;
  dateName: typeof dateName;
  figure: typeof figure;
  filled: typeof filled;
  numbersOf: typeof numbersOf;
  shapeWords: typeof shapeWords;
  tokens: typeof tokens;
}

// A statement: its drawing becomes a board, and its question gets an answer check.

/** @type {(setup: Setup, starts: Piece[][], drawing: Element) => void} */
const replaceDrawing = ({ hidden, misere }, starts, drawing) => {
  const place = element("div");
  /** @param {Piece[] | undefined} start */
  const show = (start) => {
    drawing.classList.toggle("replaced", Boolean(start));
    fill(place, start && createPlayer(start, misere));
  };
  drawing.after(place);
  if (!hidden) return show(starts[0]);
  const value = menu([["", "?"], ...starts.map((_, rank) => [String(rank), figure(hidden.from + rank)])]);
  value.onchange = () => show(starts[numberIn(value)]);
  drawing.before(element("div", { class: "trial" }, tools(labelled(WORDS.play.tryValue, value))));
};

/** @param {HTMLElement} data */
async function setUpStatement(data) {
  /** @type {Setup} */
  const setup = jsonIn(data);
  const published = setup.answer ? await loadData(setup.answer) : null;
  const starts = published ? [] : startsOf(setup, await Promise.all(setup.games.map(loadGraph)));
  const drawing = document.querySelector("figure.start");
  if (drawing && !published) replaceDrawing(setup, starts, drawing);

  const badge = element("p", { class: "solved" }, WORDS.answer.solved);
  badge.hidden = !isSolved(data);
  const form = createAnswerCheck(setup, starts, published, () => markSolved(data));
  const tooLarge = published && element("p", { class: "how-to" }, WORDS.play.tooLarge);
  data.before(element("section", { class: "attempt" }, element("h2", {}, WORDS.answer.title), badge, tooLarge, form));
}

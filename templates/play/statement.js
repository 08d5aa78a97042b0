// A statement: one board under its title, on which the reader plays or answers.

/** @type {(setup: Setup, play: LargePlay) => Graph[]} */
const largeGraphs = ({ games, misere }, { board, sizes = [] }) => games.map((game, rank) => (board ? arenaGraph(game, board, misere) : giantGraph(game, sizes[rank])));

/** @type {(selector: string) => Node[]} */
const copiesOf = (selector) => [...document.querySelectorAll(selector)].map((own) => own.cloneNode(true));

const drawingCopy = () => element("figure", {}, ...copiesOf("figure.start > *"));

/** @type {(setup: Setup, starts: Piece[][], key: string, answer: () => void) => HTMLElement} With a hidden number, the reader first gives it a value. */
const createGame = ({ hidden, misere, sums }, starts, key, answer) => {
  const place = element("div");
  /** @param {number} rank */
  const show = (rank) => fill(place, starts[rank] ? createPlayer(starts[rank], misere, { name: `${key}|${rank}`, sums, answer }) : drawingCopy());
  if (!hidden) {
    show(0);
    return place;
  }
  const value = menu([["", "?"], ...starts.map((_, rank) => [String(rank), figure(hidden.from + rank)])]);
  value.value = recall("value", key) ?? "";
  value.onchange = () => {
    remember("value", key, value.value);
    show(numberIn(value));
  };
  show(numberIn(value));
  return element("div", {}, box("trial", tools(labelled(WORDS.play.tryValue, value))), place);
};

/** @type {(setup: Setup, starts: Piece[][], key: string, attempt: HTMLElement) => HTMLElement} */
const createPanel = (setup, starts, key, attempt) => {
  const words = WORDS.panel;
  const answer = () => {
    open(1);
    tabs[1].focus({ preventScroll: true });
    panel.scrollIntoView();
  };
  const pages = [setup.general ? createTrials(setup, starts[0], key, answer) : createGame(setup, starts, key, answer), attempt];
  const tabs = [words.play, words.answer].map((text, rank) => button(text, () => open(rank)));
  /** @param {number} shown */
  const open = (shown) => {
    tabs.forEach((tab, rank) => tab.setAttribute("aria-pressed", String(rank === shown)));
    pages.forEach((page, rank) => (page.hidden = rank !== shown));
    remember("tab", key, shown);
  };
  const panel = element("section", { class: "panel", "aria-label": words.name }, box("tabs", ...tabs), briefRules(setup.misere), ...pages);
  open(recall("tab", key) ?? 0);
  document.querySelector("section.question")?.append(box("toolbar to-answer", button(words.toAnswer, answer, { class: "main" })));
  return panel;
};

/** @param {HTMLElement} data */
async function setUpStatement(data) {
  /** @type {Setup} */
  const setup = jsonIn(data);
  /** @type {AnswerKey | null} */
  const published = setup.answer ? await loadData(setup.answer) : null;
  // A book's own `player.js` of format 1 takes two arguments, and needs a graph.
  const play = createPlayer.length > 2 && published?.play;
  const graphs = published ? play && largeGraphs(setup, play) : await Promise.all(setup.games.map(loadGraph));
  const starts = graphs ? startsOf(setup, graphs) : [];

  const badge = element("p", { class: "solved" }, "part" in data.dataset ? WORDS.answer.solvedPart : WORDS.answer.solved);
  badge.hidden = !isSolved(data);
  const form = createAnswerCheck(setup, starts, published, () => markSolved(data), setup.general && (await loadData(setup.general.answer)));
  if (!graphs && !setup.general?.trials.length) {
    const tooLarge = element("p", { class: "how-to" }, WORDS.play.tooLarge);
    return data.before(element("section", { class: "attempt" }, element("h2", {}, WORDS.answer.title), badge, tooLarge, form));
  }
  const attempt = box("attempt", box("asked", ...copiesOf("section.question > p")), badge, setup.hidden && drawingCopy(), form);
  const panel = createPanel(setup, starts, data.dataset.key ?? "", attempt);
  document.querySelector("figure.start")?.classList.add("replaced");
  (document.querySelector("main > header") ?? data).after(panel);
}

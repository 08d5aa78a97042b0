// The last step of "Aide" where there is a graph: the winning moves, and the values that show them.

const MAX_HELP_MOVES = 20;

/** @param {Vertex[]} vertices */
function binaryTable(vertices) {
  const width = Math.max(...vertices.map((vertex) => vertex.value)).toString(2).length;
  const weights = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
  /** @type {(name: string, value: number) => HTMLElement} */
  const line = (name, value) => {
    const cells = [value, ...weights.map((weight) => (value & weight ? 1 : 0))];
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, String(cell))));
  };
  /** @param {Vertex} vertex */
  const nameOf = ({ game, part, written }) => (game.squares ? WORDS.help.board(game, written) : WORDS.help.name(game, part));
  const headings = [WORDS.help.piece, WORDS.help.value, ...weights.map(String)];
  const table = element(
    "table",
    { class: "binary" },
    element("caption", {}, WORDS.help.caption),
    element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
    element("tbody", {}, ...vertices.map((vertex) => line(nameOf(vertex), vertex.value))),
    element("tfoot", {}, line(WORDS.help.sum, nimSum(vertices))),
  );
  const frame = element("div", { class: "scroll", tabindex: "0" }, table);
  return element("div", {}, tableCue(frame), frame);
}

/** @type {(position: Piece[], misere: boolean, name: (move: Move) => string, withValues?: boolean) => Child[]} */
const helpFor = (position, misere, name, withValues = true) => {
  if (movesOf(position).length === 0) return [element("p", {}, WORDS.help.over)];
  const winning = winningMoves(position, misere);
  const items = winning.slice(0, MAX_HELP_MOVES).map((move) => element("li", {}, capital(name(move))));
  // A rule file may list as one the moves that leave the same pieces.
  const isCounted = position.every(({ vertex }) => vertex.game.family !== "rule_file");
  const lead = isCounted ? WORDS.help.winning(winning.length) : WORDS.help.some;
  return [
    element("p", {}, items.length > 0 ? lead : WORDS.help.losing),
    items.length > 0 && element("ul", {}, ...items),
    isCounted && winning.length > items.length && element("p", {}, WORDS.help.more(winning.length - items.length)),
    withValues && (misere ? element("p", {}, WORDS.help.misere) : binaryTable(verticesOf(position))),
  ];
};

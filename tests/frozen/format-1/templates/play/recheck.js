// On a corrigé: recomputes the certificate from the move graph, and says what was compared.

class Difference extends Error {}

/** @type {(field: string, claimed: unknown, found: unknown) => void} */
const expectSame = (field, claimed, found) => {
  if (JSON.stringify(claimed) !== JSON.stringify(found)) throw new Difference(field);
};

/**
 * The same text for two positions that differ only by order and by what is empty.
 * @param {Vertex[]} vertices
 */
const fingerprint = (vertices) =>
  vertices
    .filter((vertex) => vertex.part[0] > 0 || vertex.edges.length > 0)
    .map((vertex) => vertex.id)
    .sort()
    .join();

/**
 * Gives the list of what it checked, or throws at the first field that differs.
 * @type {(certificate: any, setup: Setup, graphs: Graph[]) => string[]}
 */
const recheck = (certificate, setup, graphs) => {
  const words = WORDS.recheck;
  const { misere } = setup;

  /** @type {(field: string, notation: unknown) => Vertex[]} */
  const read = (field, notation) =>
    String(notation).split(" + ").flatMap((term) => {
      const [name, ...parts] = term.split(" ");
      const graph = graphs[setup.games.findIndex((game) => game.name === name)];
      return parts.flatMap((text) => {
        const [rows, columns] = text.split("x");
        const vertex = graph?.get(columns ? Array(Number(rows)).fill(columns).join() : text);
        if (!vertex && text !== "0") throw new Difference(field);
        return vertex ?? [];
      });
    });
  /** @param {Piece[]} position */
  const printOf = (position) => fingerprint(verticesOf(position));

  const start = layOut(read("position", certificate.position));
  const starts = startsOf(setup, graphs);
  const meant = setup.hidden ? starts.filter((other) => !wins(other, misere)) : starts;
  expectSame("position", [printOf(start)], meant.map(printOf));
  expectSame("convention", certificate.convention, misere ? "misere" : "normal");
  expectSame("outcome", certificate.outcome, wins(start, misere) ? "N" : "P");
  const checked = [words.outcome(misere)];

  // A lone component decided by a theorem may give no values.
  const hasValues = !misere && (certificate.grundy_values !== null || start.length > 1);
  /** @param {Piece[]} position */
  const sumOf = (position) => (hasValues ? nimSum(verticesOf(position)) : null);
  expectSame("grundy_values", certificate.grundy_values, hasValues ? start.map((piece) => piece.vertex.value) : null);
  expectSame("xor", certificate.xor, sumOf(start));
  if (hasValues) checked.push(words.values);
  if (certificate.pairs) expectSame("pairs", certificate.pairs, start.map((piece) => piece.vertex.part));

  if (certificate.table) {
    /** @type {[number[], number][]} */
    const cells = certificate.table.flatMap((/** @type {number | number[]} */ line, /** @type {number} */ first) =>
      Array.isArray(line) ? line.map((value, second) => [[first, second], value]) : [[[first], line]],
    );
    const known = cells.filter(([part]) => graphs[0].has(part.join()));
    for (const [part, value] of known) expectSame(`table[${part.join("][")}]`, value, graphs[0].get(part.join())?.value);
    checked.push(words.table(known.length, cells.length));
  }

  const moves = movesOf(start);
  expectSame("complete", certificate.complete, true);
  expectSame("legal_first_moves", certificate.legal_first_moves, moves.length);
  expectSame("moves", certificate.moves.length, moves.length);
  const winners = [];
  let replies = 0;
  for (const [index, move] of moves.entries()) {
    const [claim, field, reached] = [certificate.moves[index], `moves[${index}]`, after(start, move)];
    const left = move.edge.left.flatMap((vertex) => vertex.part);
    const action = certificateLabel(move.piece.vertex.game.shape, turnOf(move));
    const label = `${move.piece.slot + 1}: ${action} → ${left.length > 1 ? `(${left.join(", ")})` : (left[0] ?? 0)}`;
    const winning = !wins(reached, misere);
    expectSame(`${field}.label`, claim.label, label);
    expectSame(`${field}.result`, fingerprint(read(`${field}.result`, claim.result)), printOf(reached));
    expectSame(`${field}.xor`, claim.xor, sumOf(reached));
    expectSame(`${field}.winning`, claim.winning, winning);
    if (winning) winners.push(label);
    const answers = winningMoves(reached, misere).map((answer) => printOf(after(reached, answer)));
    const isRight = claim.reply === null ? answers.length === 0 : answers.includes(fingerprint(read(`${field}.reply`, claim.reply)));
    expectSame(`${field}.reply`, isRight, true);
    replies += Number(claim.reply !== null);
  }
  expectSame("winning_moves", certificate.winning_moves, winners);
  checked.push(words.moves(moves.length));
  if (replies > 0) checked.push(words.replies(replies));
  if (setup.hidden) checked.push(words.candidates(starts.length));
  return checked;
};

/** @param {HTMLElement} data */
function setUpRecheck(data) {
  const words = WORDS.recheck;
  /** @type {Setup} */
  const setup = jsonIn(data);
  const report = element("div", { role: "status" });
  /** @type {(kind: string, text: string, ...details: Child[]) => void} */
  const say = (kind, text, ...details) => fill(report, element("p", { class: kind }, text), ...details);

  /** @param {Graph[]} graphs */
  const compare = (graphs) => {
    try {
      const checked = recheck(jsonIn(/** @type {Element} */ (document.getElementById("certificate"))), setup, graphs);
      const items = checked.map((text, index) => element("li", {}, text + (index + 1 < checked.length ? " ;" : ".")));
      say("right", words.agrees, element("ul", {}, ...items), element("p", {}, words.scope));
    } catch (error) {
      say("wrong", error instanceof Difference ? words.differs(error.message) : words.unreadable);
    }
  };
  const run = () => Promise.all(setup.games.map(loadGraph)).then(compare, () => say("wrong", WORDS.unloaded));
  data.before(element("div", { class: "recheck" }, tools(button(words.button, run)), report));
}

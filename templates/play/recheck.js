// On a corrigé: recomputes the certificate from the move graph, and says what was compared.

class Difference extends Error {}

/** @type {(field: string, claimed: unknown, found: unknown) => void} */
const expectSame = (field, claimed, found) => {
  if (JSON.stringify(claimed) !== JSON.stringify(found)) throw new Difference(field);
};

/** The keys that a certificate and each of its moves may have. */
const CERTIFICATE_KEYS =
  "format rules position convention outcome pairs grundy_values xor winning_moves legal_first_moves max_component table strategy complete moves";
const MOVE_KEYS = "label result xor winning reply strategy";
const MAX_TABLE_CELLS = 10000;

/** @type {(prefix: string, claim: object, known: string) => void} */
const expectNoOtherKey = (prefix, claim, known) => {
  const other = Object.keys(claim).find((key) => !known.split(" ").includes(key));
  if (other !== undefined) throw new Difference(prefix + other);
};

/**
 * How many numbers index the table that a certificate must hold; 0 when it holds none.
 * @type {(games: Game[], side: number) => number}
 */
const tableDimensions = ([{ dimensions }, ...others], side) => {
  return others.length === 0 && side ** dimensions <= MAX_TABLE_CELLS ? dimensions : 0;
};

/** @param {any} certificate */
const hasRulesOrStrategy = (certificate) => [certificate, ...certificate.moves].some((own) => own.rules ?? own.strategy);

/** @param {string} json It loses its spaces, but for those in its strings, and its needless escapes. */
const squeezed = (json) => json.replace(/"(?:[^"\\]|\\.)*"|\s+/g, (found) => (found[0] === '"' ? JSON.stringify(JSON.parse(found)) : ""));

/** @type {(text: string, certificate: unknown) => boolean} Comparing the text also finds a key that is given twice. */
const spells = (text, certificate) => squeezed(text) === JSON.stringify(certificate);

/** Each copy of the certificate on the page, with or without its `id`. */
const shownCopies = () => {
  /** @param {Element} block */
  const isACopy = (block) =>
    block.matches("[id^=certificate], .certificate *") ||
    (/"(outcome|winning_moves)"\s*:/.test(block.textContent ?? "") && !block.closest(".story, .trails, .remark, .own-solution"));
  return [...document.querySelectorAll("#certificate, #certificate-text, pre")].filter(isACopy).map((block) => block.textContent ?? "");
};

/** The text of the file that the page links to; null where it cannot be read, as from a disk. */
const linkedCopy = async () => {
  const link = document.querySelector(".certificate a[href$='.json']");
  if (!(link instanceof HTMLAnchorElement) || !location.protocol.startsWith("http")) return null;
  const response = await fetch(link.href, { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response.text() : null;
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

/** @param {Move} move */
const leftInLabel = ({ piece, edge }) => {
  const left = edge.left.map((vertex) => vertex.written.replaceAll(",", ", "));
  if (left.length === 0) return piece.vertex.game.names.length > 0 ? "()" : "0";
  return left.length === 1 && !left[0].includes(",") ? left[0] : `(${left.join(left[0].includes(",") ? ") (" : ", ")})`;
};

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
        const vertex = graph?.get(text);
        if (!vertex && text !== "0" && text !== "()") throw new Difference(field);
        return vertex ?? [];
      });
    });
  /** @param {Piece[]} position */
  const printOf = (position) => fingerprint(verticesOf(position));

  expectNoOtherKey("", certificate, CERTIFICATE_KEYS);
  expectSame("format", certificate.format, hasRulesOrStrategy(certificate) ? 2 : 1);
  const start = layOut(read("position", certificate.position));
  const starts = startsOf(setup, graphs);
  const meant = setup.hidden ? starts.filter((other) => !wins(other, misere)) : starts;
  expectSame("position", [printOf(start)], meant.map(printOf));
  expectSame("convention", certificate.convention, misere ? "misere" : "normal");
  expectSame("outcome", certificate.outcome, wins(start, misere) ? "N" : "P");
  const checked = [words.outcome(misere)];

  const terms = String(certificate.position).split(" + ").map((term) => term.split(" "));
  /** @param {string} part Its numbers; the sides of a board that is written square by square. */
  const sizesIn = (part) => (/^\d/.test(part) ? part.split(/[,x]/).map(Number) : [part.split("/").length, part.split("/")[0].length]);
  const largest = Math.max(...terms.flatMap(([, ...parts]) => parts.flatMap(sizesIn)));
  expectSame("max_component", certificate.max_component, largest);
  const games = [...new Set(terms.map(([name]) => setup.games.find((game) => game.name === name) ?? setup.games[0]))];
  const dimensions = misere ? 0 : tableDimensions(games, largest + 1);

  // A lone component that is too large for a table is decided by its theorem, and may give no values.
  const byTheorem = start.length === 1 && dimensions === 0 && games[0].byTheorem;
  const hasValues = !misere && (certificate.grundy_values !== null || !byTheorem);
  /** @param {Piece[]} position */
  const sumOf = (position) => (hasValues ? nimSum(verticesOf(position)) : null);
  expectSame("grundy_values", certificate.grundy_values, hasValues ? start.map((piece) => piece.vertex.value) : null);
  expectSame("xor", certificate.xor, sumOf(start));
  if (hasValues) checked.push(words.values);
  const isPairs = games.length === 1 && games[0].family === "pairs";
  expectSame("pairs", certificate.pairs, isPairs ? start.map((piece) => piece.vertex.part) : undefined);

  if (dimensions === 0) {
    expectSame("table", certificate.table, misere ? null : undefined);
  } else {
    const line = Array(largest + 1).fill("number");
    /** @type {(cell: unknown) => unknown} */
    const outline = (cell) => (Array.isArray(cell) ? cell.map(outline) : typeof cell);
    expectSame("table", outline(certificate.table), dimensions === 1 ? line : line.map(() => line));
    const graph = graphs[setup.games.indexOf(games[0])];
    /** @type {[number[], number][]} */
    const cells = certificate.table.flatMap((/** @type {number | number[]} */ line, /** @type {number} */ first) =>
      Array.isArray(line) ? line.map((value, second) => [[first, second], value]) : [[[first], line]],
    );
    const known = cells.filter(([part]) => graph.get(part.join()));
    for (const [part, value] of known) expectSame(`table[${part.join("][")}]`, value, graph.get(part.join())?.value);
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
    const { named } = move.edge;
    const action = Object.values(named.texts)[0] ?? filled(named.label, turnOf(move)[4].values);
    const label = `${move.piece.slot + 1}: ${action} → ${leftInLabel(move)}`;
    const winning = !wins(reached, misere);
    expectNoOtherKey(`${field}.`, claim, MOVE_KEYS);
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

/** How many winning moves are named. */
const MAX_NAMED = 12;

/** @type {(setup: Setup, graphs: Graph[]) => string} The answer that the browser finds, in words. */
const foundAnswer = (setup, graphs) => {
  const [words, starts, { hidden, misere }] = [WORDS.recheck, startsOf(setup, graphs), setup];
  if (hidden) return words.hidden(hidden.from + starts.findIndex((start) => !wins(start, misere)));
  const names = winningMoves(starts[0], misere).map((move) => moveName(turnOf(move), gamesOf(starts[0])));
  const sentences = [wins(starts[0], misere) ? words.starterWins : words.starterLoses];
  const named = names.slice(0, MAX_NAMED);
  // A rule file may list as one the moves that leave the same pieces.
  const isCounted = setup.games.every(({ family }) => family !== "rule_file");
  if (named.length > 0) sentences.push(isCounted ? words.winners(named, names.length) : words.someWinners(named));
  if (setup.general) sentences.unshift(words.example(setup.general.example));
  return sentences.join(" ");
};

/** @param {HTMLElement} data */
function setUpRecheck(data) {
  const words = WORDS.recheck;
  /** @type {Setup} */
  const setup = jsonIn(data);
  const report = element("div", { role: "status" });
  /** @type {(kind: string, text: string, ...details: Child[]) => void} */
  const say = (kind, text, ...details) => fill(report, element("p", { class: kind }, text), ...details);

  /** @type {(graphs: Graph[], linked: string | null) => void} */
  const compare = (graphs, linked) => {
    try {
      const certificate = jsonIn(/** @type {Element} */ (document.getElementById("certificate")));
      const checked = recheck(certificate, setup, graphs);
      if (!shownCopies().every((copy) => spells(copy, certificate))) return say("wrong", words.notAsShown);
      if (linked !== null && !spells(linked, certificate)) return say("wrong", words.notAsLinked);
      const items = checked.map((text, index) => element("li", {}, text + (index + 1 < checked.length ? " ;" : ".")));
      const limits = [linked === null ? words.linkUnread : words.linkRead, words.scope, hasRulesOrStrategy(certificate) && words.unread];
      const found = element("p", { class: "found" }, element("strong", {}, words.found), ` ${foundAnswer(setup, graphs)}`);
      say("right", words.agrees, element("ul", {}, ...items), found, element("p", {}, limits.filter(Boolean).join(" ")));
    } catch (error) {
      say("wrong", error instanceof Difference ? words.differs(error.message) : words.unreadable);
    }
  };
  const load = () => Promise.all([Promise.all(setup.games.map(loadGraph)), linkedCopy()]);
  const run = () => load().then(([graphs, linked]) => compare(graphs, linked), () => say("wrong", WORDS.unloaded));
  data.before(element("div", { class: "recheck" }, tools(button(words.button, run)), report));
}

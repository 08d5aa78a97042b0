// "Vérifier ma réponse", for each question.

/**
 * The fields of one question. `fault` says what is wrong with them, or nothing if they are right.
 * @typedef {{fields: Child[], fault: () => string, save: () => unknown, restore: (saved: any) => void}} Quiz
 */

/**
 * What a quiz is given. `starts` is empty where there is no board; `published` is null where there is a graph.
 * @typedef {{setup: Setup, starts: Piece[][], published: AnswerKey | null, games: Game[], onChange: (notice: string) => void}} Exam
 */

/** @type {(exam: Exam) => boolean} */
const starterWins = ({ setup, starts, published }) => published?.wins ?? wins(starts[0], setup.misere);

/** @type {(exam: Exam, choice: Choice) => string} Why a first move is not accepted; nothing if it wins. */
const objectionTo = ({ setup, starts, published, games }, { turn, move }) => {
  const listed = published?.moves.find(([own]) => addressOf(own) === addressOf(turn));
  const outlook = !listed && move ? outlookOf(after(starts[0], move), setup.misere) : undefined;
  const isWinning = listed ? listed[1] : outlook?.wins === undefined ? undefined : !outlook.wins;
  if (isWinning === undefined) return published?.wins ? WORDS.answer.undecided : WORDS.answer.no(WORDS.answer.starterLoses);
  const reply = listed ? listed[2] : outlook?.winning[0] && turnOf(outlook.winning[0]);
  return isWinning ? "" : WORDS.answer.refuted(moveName(turn, games), reply ? moveName(reply, games) : null);
};

/** @type {(exam: Exam) => Quiz} */
const winnerQuiz = (exam) => {
  const [words, { starts, published, games }] = [WORDS.answer, exam];
  const [field, [start, wait]] = radios(words.choice, "winner", [words.startWith, words.wait]);
  // A list that holds only the winning move would give it away.
  const isListed = !starts[0] && !published?.complete && games.some((game) => fieldsOf(game).length === 0);
  const needsMove = starts[0] ? movesOf(starts[0]).length > 0 : !isListed && published?.moves.length !== 0;
  const marking = createMarking(games, starts[0], published, true, (notice) => {
    start.checked ||= !marking.isBlank();
    exam.onChange(notice);
  });
  wait.oninput = () => marking.reset([]);
  const fault = () => {
    const [choice] = marking.choices();
    if (marking.unfinished()) return marking.unfinished();
    if (wait.checked) return starterWins(exam) ? words.no(words.starterWins()) : "";
    if (!start.checked) return words.chooseFirst;
    if (choice) return objectionTo(exam, choice);
    if (needsMove) return words.whichMove;
    return starterWins(exam) ? "" : words.no(words.starterLoses);
  };
  return {
    fields: [field, ...(isListed ? [] : marking.nodes)],
    fault,
    save: () => [start.checked, wait.checked, marking.addresses()],
    restore(saved) {
      [start.checked, wait.checked] = saved;
      marking.reset(saved[2]);
    },
  };
};

/** @type {(exam: Exam) => Quiz} */
const movesQuiz = (exam) => {
  const [words, { setup, starts, published, games }] = [WORDS.answer, exam];
  const none = element("input", { type: "checkbox" });
  const marking = createMarking(games, starts[0], published, false, (notice) => {
    none.checked &&= marking.isBlank();
    exam.onChange(notice);
  });
  none.oninput = () => marking.reset([]);
  const fault = () => {
    const winners = (published?.moves.filter(([, winning]) => winning) ?? winningMoves(starts[0], setup.misere)).length;
    const choices = marking.choices();
    if (marking.unfinished()) return marking.unfinished();
    if (none.checked) return winners > 0 ? words.someWin : "";
    if (choices.length === 0) return marking.isTyped ? words.addOne : words.markOne;
    return choices.map((choice) => objectionTo(exam, choice)).find(Boolean) ?? (choices.length < winners ? words.incomplete(choices.length) : "");
  };
  return {
    fields: [element("p", {}, marking.isTyped ? words.listMoves : words.markMoves), ...marking.nodes, tools(labelled(none, words.none))],
    fault,
    save: () => [none.checked, marking.addresses()],
    restore(saved) {
      [none.checked] = saved;
      marking.reset(saved[1]);
    },
  };
};

/** @type {(exam: Exam, hidden: {from: number, to: number}) => Quiz} */
const missingQuiz = ({ setup: { misere }, starts, published }, { from, to }) => {
  const words = WORDS.answer;
  const field = numberField();
  const fault = () => {
    const value = numberIn(field);
    if (!(from <= value && value <= to)) return words.range(from, to);
    const start = starts[value - from];
    if (published ? value === published.hidden : !wins(start, misere)) return "";
    const move = start && winningMoves(start, misere)[0];
    return words.wrongValue(value, words.starterWins(move && moveName(turnOf(move), gamesOf(start))));
  };
  return { fields: [tools(labelled(words.hidden, field))], fault, save: () => field.value, restore: (saved) => (field.value = saved) };
};

/** @type {(setup: Setup, starts: Piece[][], published: AnswerKey | null, onSolved: () => void, general?: GeneralKey) => HTMLElement} */
const createAnswerCheck = (setup, starts, published, onSolved, general) => {
  const status = statusLine();
  const about = JSON.stringify([setup.question, setup.misere, setup.shown, setup.games.map(({ name }) => name)]);
  /** @type {(text: string, kind?: string) => void} */
  const say = (text, kind = "") => {
    status.className = kind;
    fill(status, text);
  };
  /** @param {string} notice It takes the place of the verdict. */
  const onChange = (notice) => {
    say(notice);
    remember("answer", about, quiz.save());
  };
  const exam = { setup, starts, published, onChange, games: setup.shown.map(([game, part]) => withGoal(setup.games[game], part)) };
  const quiz = general ? generalQuiz(general) : setup.hidden ? missingQuiz(exam, setup.hidden) : setup.question === "winner" ? winnerQuiz(exam) : movesQuiz(exam);
  const saved = recall("answer", about);
  if (saved) quiz.restore(saved);
  const form = element("form", { autocomplete: "off" }, ...quiz.fields, tools(element("button", { type: "submit", class: "main" }, WORDS.answer.check)), status);
  form.oninput = () => onChange("");
  form.onsubmit = (event) => {
    event.preventDefault();
    const fault = quiz.fault();
    say(fault || WORDS.answer.right, fault ? "wrong" : "right");
    if (!fault) onSolved();
  };
  return form;
};

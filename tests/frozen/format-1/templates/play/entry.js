// Two ways to enter a first move in an answer: on a board, or in fields when there is no graph.

/** @typedef {{view: HTMLElement, take: () => number[] | null}} Entry `take` gives a slot, an amount and a place. */

/** @type {(start: Piece[], say: (text: string) => void) => Entry} */
const boardEntry = (start, say) => {
  /** @type {Picked | null} */
  let pick = null;
  const board = createBoard(start, (spot) => {
    const picked = pickAt(spot, pick);
    if (picked === undefined) return say(WORDS.board.illegal);
    pick = picked;
    board.show({ position: start, pick });
    say(pick ? WORDS.answer.picked(moveName(turnOf(pick.move), gamesOf(start))) : "");
  });
  board.show({ position: start, pick });
  const take = () => {
    const turn = pick && turnOf(pick.move);
    pick = null;
    board.show({ position: start, pick });
    return turn;
  };
  return { view: board.area, take };
};

/** @type {(games: Game[]) => Entry} `games` holds the game of each component. */
const fieldEntry = (games) => {
  const words = WORDS.answer;
  const mixed = new Set(games).size > 1;
  const slot = menu(games.map((game, index) => [String(index), WORDS.slot(game, index, mixed)]));
  const side = menu(words.sides.map((text, index) => [String(index), text]));
  const [amount, place] = [numberField(), numberField()];
  const fields = tools();
  const shape = () => games[numberIn(slot)].shape;
  const layOutFields = () => {
    const [first, second] = words.fields[shape()] ?? [words.amount];
    fill(fields, labelled(first, amount), second && labelled(second, place), shape() === "pair" && labelled(words.side, side));
  };
  slot.onchange = layOutFields;
  layOutFields();
  const take = () => [numberIn(slot), numberIn(amount), place.isConnected ? numberIn(place) : side.isConnected ? numberIn(side) : 0];
  return { view: tools(games.length > 1 && labelled(words.where, slot), fields), take };
};

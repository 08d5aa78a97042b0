// Draws a position as buttons, by the shape of each component.

/** A larger stack shows its size, and one button for each amount. */
const MAX_STACK = 100;

/**
 * @typedef {object} Scene
 * @property {Piece[]} position
 * @property {Picked | null} pick
 * @property {Move} [last] The move just played, whose tokens leave a trace.
 * @property {boolean} [vanishing] Whether those tokens are seen to go.
 */

/**
 * @param {Piece[]} start
 * @param {(spot: Spot) => void} onClick
 */
function createBoard(start, onClick) {
  const games = gamesOf(start);
  const area = element("div", { class: "board", role: "group", "aria-label": WORDS.board.name });
  const advice = [...new Set(start.flatMap(({ vertex }) => WORDS.board.howTo(vertex.game, Math.max(...vertex.part) > MAX_STACK)))].join(" ");
  const howTo = element("p", { class: "how-to" }, advice, element("span", { class: "keys" }, ` ${WORDS.board.keys}`));
  /** @type {Scene} */
  let scene = { position: start, pick: null };
  /** The rank of the one button that Tab stops at. */
  let stop = 0;

  /** @param {string} kind */
  const mark = (kind) => element("span", { class: `token ${kind}`, "aria-hidden": "true" });

  /** @type {(spot: Spot, label: string, picked: boolean, kind?: string, text?: string) => HTMLElement} */
  const control = (spot, label, picked, kind = "token", text) => {
    const click = () => {
      stop = controls().indexOf(made);
      onClick(spot);
    };
    const made = button(text, click, { class: kind, "aria-label": capital(label), "aria-pressed": String(picked) });
    return made;
  };

  /** @type {(spot: Spot, picked: boolean) => HTMLElement} A token that no move starts from. */
  const bystander = (spot, picked) => {
    const made = mark(picked ? "picked" : "idle");
    made.onclick = () => onClick(spot);
    return made;
  };

  /** @type {(piece: Piece, edge: Edge) => string} */
  const nameOf = (piece, edge) => moveName(turnOf({ piece, edge }), games);

  /** @param {Piece} [piece] */
  const pickedIn = (piece) => (scene.pick?.move.piece === piece ? scene.pick?.move.edge : undefined);

  /** @param {number} slot */
  const lastIn = (slot) => (scene.last?.piece.slot === slot ? scene.last : undefined);

  /** @type {(origin: Piece, pieces: Piece[]) => HTMLElement[]} */
  const row = (origin, pieces) => {
    const last = lastIn(origin.slot);
    const cells = [];
    for (let column = origin.column; column < origin.column + origin.vertex.part[0]; column++) {
      const piece = pieces.find((own) => own.column <= column && column < own.column + own.vertex.part[0]);
      let token = mark(last && covers(last.edge, column - last.piece.column) ? "gone" : "hole");
      if (piece) {
        const place = column - piece.column;
        const [picked, cut] = [pickedIn(piece), edgeAt(piece, 0, place)];
        if (cut) cells.push(control({ piece, place, rank: 0 }, nameOf(piece, cut), picked === cut, "cut"));
        if (place === 0 && pieces.some((own) => own.column + own.vertex.part[0] === column)) cells.push(element("span", { class: "cut" }));
        const spot = { piece, place, rank: 1 };
        token = piece.vertex.edges.some((edge) => covers(edge, place))
          ? control(spot, WORDS.board.token(piece.vertex.game.noun, column), Boolean(picked && covers(picked, place)))
          : bystander(spot, false);
      }
      cells.push(element("span", { class: "column" }, token, element("small", { "aria-hidden": "true" }, String(column))));
    }
    return [element("div", { class: "row" }, ...cells)];
  };

  /** @type {(origin: Piece, pieces: Piece[]) => HTMLElement[]} */
  const bar = (origin, [piece]) => {
    /** @type {(vertex: Vertex | undefined, line: number, place: number) => boolean} */
    const holds = (vertex, line, place) => place <= (vertex?.part[line] ?? 0);
    const picked = pickedIn(piece);
    const lines = origin.vertex.part.map((length, line) => {
      const squares = Array.from({ length }, (_, index) => {
        const [rank, place] = [line + 1, index + 1];
        if (!holds(piece.vertex, line, place)) return mark(holds(lastIn(origin.slot)?.piece.vertex, line, place) ? "gone" : "hole");
        const edge = edgeAt(piece, rank, place);
        if (!edge) return element("span", { class: "token poison", role: "img", "aria-label": WORDS.board.poison }, "☠\ufe0e");
        return control({ piece, place, rank }, nameOf(piece, edge), Boolean(picked && !holds(picked.left[0], line, place)));
      });
      return element("div", { class: "line" }, ...squares);
    });
    return [element("div", { class: "bar" }, ...lines)];
  };

  /**
   * One heap of tokens. It keeps the `room` that it had at the start, so that the board stays still.
   * @type {(slot: number, piece: Piece | undefined, place: number, size: number, room: number, caption: string) => HTMLElement}
   */
  const stack = (slot, piece, place, size, room, caption) => {
    const { shape } = games[slot];
    const taken = takenFrom(shape, pickedIn(piece), place);
    const gone = shape === "split_heap" ? 0 : takenFrom(shape, lastIn(slot)?.edge, place);
    const length = Math.max(size + gone, room);
    /** @type {HTMLElement[]} */
    let cells = [];
    if (length <= MAX_STACK) {
      cells = Array.from({ length }, (_, index) => {
        const rank = size - index;
        if (!piece || rank < 1) return mark(-rank < gone ? "gone" : "hole");
        const edge = edgeAt(piece, rank, place);
        const spot = { piece, place, rank };
        return edge ? control(spot, nameOf(piece, edge), rank <= taken) : bystander(spot, rank <= taken);
      });
    } else if (piece) {
      const own = piece.vertex.edges.filter((edge) => edge.place === place);
      cells = own.map((edge) =>
        control({ piece, place, rank: edge.amount }, nameOf(piece, edge), edge.amount === taken, "amount", `−${figure(edge.amount)}`),
      );
    }
    const kind = length > MAX_STACK ? "amounts" : length > 30 || (games.length === 1 && length > 10 && shape !== "pair") ? "tens" : "fives";
    const made = element("div", { class: "stack" }, element("div", { class: kind }, ...cells), element("span", { class: "size" }, caption));
    made.style.setProperty("--step", String(place));
    return made;
  };

  /** @type {(origin: Piece, pieces: Piece[]) => HTMLElement[]} */
  const stacks = ({ slot, vertex: { game, part } }, pieces) => {
    const [piece] = pieces;
    const sizes = piece?.vertex.part ?? [0];
    switch (game.shape) {
      case "pair":
        return sizes.map((size, side) => stack(slot, piece, side, size, part[side], WORDS.board.side(side, size)));
      case "steps":
        return sizes.map((size, step) => stack(slot, piece, step + 1, size, part[step], WORDS.board.step(step + 1, size)));
      case "split_heap":
        return pieces.map((own) => stack(slot, own, 0, own.vertex.part[0], 0, figure(own.vertex.part[0])));
      case "capped_heap":
        return [stack(slot, piece, 0, sizes[0], part[0], WORDS.board.capped(sizes[0], game.noun, piece?.vertex.edges.length ?? 0))];
      default:
        return [stack(slot, piece, 0, sizes[0], part[0], tokens(sizes[0], game.noun))];
    }
  };

  /** @param {Piece} origin */
  const drawSlot = (origin) => {
    const { game } = origin.vertex;
    const draw = game.shape === "row" ? row : game.shape === "bar" ? bar : stacks;
    const pieces = scene.position.filter((piece) => piece.slot === origin.slot);
    const mixed = games.some((other) => other !== game);
    const named = mixed || (games.length > 1 && game.shape !== "row");
    return element(
      "div",
      { class: `slot ${game.noun.look}` },
      element("div", { class: `pieces of-${game.shape}` }, ...draw(origin, pieces)),
      named && element("span", { class: "name" }, WORDS.slot(game, origin.slot, mixed)),
    );
  };

  const controls = () => [...area.querySelectorAll("button")];

  /** @param {boolean} focus */
  const placeStop = (focus) => {
    const all = controls();
    stop = Math.max(0, Math.min(stop, all.length - 1));
    all.forEach((own, rank) => (own.tabIndex = rank === stop ? 0 : -1));
    if (focus) all[stop]?.focus({ preventScroll: true });
  };

  /** @type {(all: HTMLElement[], direction: number) => number} The nearest button above or below. */
  const nearest = (all, direction) => {
    const from = all[stop].getBoundingClientRect();
    const distances = all.map((own) => {
      const { x, y } = own.getBoundingClientRect();
      const ahead = (y - from.y) * direction;
      return ahead > from.height / 2 ? ahead * 3 + Math.abs(x - from.x) : Infinity;
    });
    const least = Math.min(...distances);
    return least < Infinity ? distances.indexOf(least) : stop;
  };

  area.onkeydown = (event) => {
    const all = controls();
    const targets = {
      ArrowLeft: () => stop - 1,
      ArrowRight: () => stop + 1,
      ArrowUp: () => nearest(all, -1),
      ArrowDown: () => nearest(all, 1),
      Home: () => 0,
      End: () => all.length,
    };
    const target = Reflect.get(targets, event.key);
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    stop = target();
    placeStop(false);
    all[stop].focus();
  };

  return {
    area,
    howTo,
    focus: () => placeStop(true),
    /** @param {Scene} shown */
    show(shown) {
      const hadFocus = area.contains(document.activeElement);
      scene = shown;
      area.classList.toggle("vanishing", Boolean(shown.vanishing));
      fill(area, ...start.map(drawSlot));
      placeStop(hadFocus);
    },
  };
}

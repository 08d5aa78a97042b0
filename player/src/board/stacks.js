// Heaps of tokens: alone, in pairs, on a staircase, or as the numbers of a rule file.

import { WORDS, figure, tokens } from "../book.js";
import { box, element } from "../browser/dom.js";
import { edgesInStack, takenFrom } from "../game/touches.js";
import { MAX_CHOICES, greyedAmount, mark } from "./painter.js";
/** @import {Child, Edge, Piece} from "../types.js" */
/** @import {Drawn, Painter} from "./painter.js" */

/** A larger stack shows only its size. */
export const MAX_STACK = 60;
/** With no more moves than this, a stack has a button for each. */
export const MAX_QUICK = 6;
/** Two stacks of four tokens, and the room between them. */
export const STACKS_ACROSS = 8.3;

/** @type {(piece: Piece | undefined, place: number) => Map<number, Edge>} By the number of tokens that each takes. */
const edgesByAmount = (piece, place) => new Map((piece ? edgesInStack(piece, place) : []).map((edge) => [takenFrom(edge, place), edge]));

/**
 * « Prendre 1 », « Prendre 2 »… A move that is no longer legal keeps its place, so that the others stay still.
 * @type {(painter: Painter, origin: Piece, piece: Piece | undefined, place: number, isDrawn: boolean) => Child}
 */
const amountButtons = (painter, origin, piece, place, isDrawn) => {
  const { game, scene } = origin.vertex;
  const [now, atFirst] = [edgesByAmount(piece, place), edgesByAmount(game.isRuleFile || game.splits ? piece : origin, place)];
  const isQuick = atFirst.size <= MAX_QUICK && atFirst.size < scene.sizes[place] && !game.splits && scene.kind === "stacks";
  painter.needsTyping ||= !isDrawn && (Boolean(piece?.vertex.isSampled) || (now.size > MAX_CHOICES && !game.isRuleFile));
  if ((isDrawn && !isQuick) || piece?.vertex.isSampled) return null;
  const hasRoom = scene.sizes.length === 1 && (painter.start.length === 1 || !isDrawn);
  const buttons = [...(isQuick ? atFirst : now).keys()].sort((a, b) => a - b).map((rank) => {
    const [edge, text] = [now.get(rank), isQuick && hasRoom ? WORDS.board.take(rank) : game.splits ? figure(rank) : `−${figure(rank)}`];
    if (!piece || !edge) return greyedAmount(text);
    return painter.control({ piece, place, rank }, `${text} : ${painter.nameOf(piece, edge)}`, (marked) => takenFrom(marked, place) === rank, "amount", text);
  });
  return box("amounts", ...buttons);
};

/**
 * One heap. It keeps the `room` that it had at the start, so that the board stays still.
 * @type {(painter: Painter, origin: Piece, piece: Piece | undefined, place: number, room: number, caption: (size: number) => string) => HTMLElement}
 */
const drawStack = (painter, origin, piece, place, room, caption) => {
  const { game, scene } = origin.vertex;
  const size = piece?.vertex.scene.sizes[place] ?? 0;
  const taken = Math.max(0, ...painter.markedIn(piece).map((edge) => takenFrom(edge, place)));
  const gone = game.splits ? 0 : takenFrom(painter.lastIn(origin.slot)?.edge, place);
  const [length, edges] = [Math.max(size + gone, room), edgesByAmount(piece, place)];
  // Such a move takes nothing: it sets tokens apart.
  const isSplit = game.splits && !game.isRuleFile;
  /** @param {number} rank From the end of the heap. */
  const token = (rank) => {
    if (!piece || rank < 1) return mark(-rank < gone ? "gone" : "hole");
    const [edge, spot, look] = [edges.get(rank), { piece, place, rank }, rank > taken ? "" : isSplit ? " apart" : " picked"];
    if (!edge) return painter.unplayable(`idle${look}`);
    return painter.control(spot, painter.nameOf(piece, edge), (marked) => takenFrom(marked, place) === rank, `token${look}`);
  };
  const isDrawn = length <= MAX_STACK;
  const isWide = length > 24 || (painter.start.length === 1 && scene.sizes.length === 1 && (!game.splits || size > 12));
  const made = box(
    `stack${isDrawn ? "" : " huge"}`,
    isDrawn && box(isWide ? "heap wide" : "heap", ...Array.from({ length }, (_, index) => token(size - index))),
    element("span", { class: "size" }, isSplit && taken > 0 && !painter.chosen ? `${figure(size - taken)} + ${figure(taken)}` : caption(size)),
    amountButtons(painter, origin, piece, place, isDrawn),
  );
  made.style.setProperty("--step", String(place + 1));
  return made;
};

/** @type {(painter: Painter, origin: Piece, pieces: Piece[]) => Drawn} */
export const drawStacks = (painter, origin, pieces) => {
  const { game, scene } = origin.vertex;
  if (game.splits) return { nodes: pieces.map((piece) => drawStack(painter, origin, piece, 0, 0, figure)), across: STACKS_ACROSS };
  const [piece] = pieces;
  /** @type {(place: number, size: number) => string} */
  const caption = (place, size) => {
    if (scene.kind === "stairs") return WORDS.board.step(place + 1, size);
    if (scene.kind === "capped") return WORDS.board.capped(size, game.noun, piece?.vertex.edges.length ?? 0);
    return scene.sizes.length > 1 ? WORDS.board.side(place, size) : tokens(size, game.noun);
  };
  // A step may come to hold all that is above it.
  const stacks = scene.sizes.map((room, place) => drawStack(painter, origin, piece, place, room > MAX_STACK ? 0 : room, (size) => caption(place, size)));
  return { nodes: stacks, across: scene.kind === "stairs" ? 2 * scene.sizes.length + 0.3 : STACKS_ACROSS };
};

/**
 * The heaps of a rule file. A move that does more than take from one heap has a button in words.
 * @type {(painter: Painter, origin: Piece, pieces: Piece[]) => Drawn}
 */
export const drawGroups = (painter, origin, pieces) => {
  const groups = pieces.map((piece) => {
    const { game, scene, edges } = piece.vertex;
    const stacks = scene.sizes.map((_, place) => {
      const room = game.splits || origin.vertex.scene.sizes[place] > MAX_STACK ? 0 : origin.vertex.scene.sizes[place];
      return drawStack(painter, origin, piece, place, room, (size) => (scene.sizes.length > 1 ? `${game.names[place]} = ${figure(size)}` : tokens(size, game.noun)));
    });
    return box("group", box("pieces", ...stacks), painter.choices(piece, edges.filter((edge) => edge.named.touches.length === 0)));
  });
  return { nodes: groups, across: STACKS_ACROSS };
};

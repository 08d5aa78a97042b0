"use strict";
{
const figure = (n) => String(n).replace(/\B(?=(\d{3})+$)/g, "\u202f");
const counted = (n, one, many = `${one}s`) => `${figure(n)}\u00a0${n < 2 ? one : many}`;
const tokens = (n, noun) => counted(n, noun.one, noun.many);
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const theToken = (noun) => (/^[aeiou]/.test(noun.one) ? "l'" : noun.feminine ? "la " : "le ") + noun.one;
const UNITS = {
row: ["Rangée", "de la rangée"],
pair: ["Paire", "de la paire"],
bar: ["Tablette", "de la tablette"],
steps: ["Escalier", "de l'escalier"],
};
const unit = (game) => UNITS[game.shape] ?? ["Tas", "du tas"];
const SIDES = ["du tas A", "du tas B", "de chacun des deux tas"];
const moveName = ([slot, amount, place, size], games) => {
const { shape, noun } = games[slot];
const of = games.length > 1 ? ` ${unit(games[slot])[1]} n° ${slot + 1}` : "";
const taken = tokens(amount, noun);
switch (shape) {
case "row":
if (amount === 0) return `couper entre les colonnes ${figure(place - 1)} et ${figure(place)}`;
if (amount === 1) return `retirer ${theToken(noun)} de la colonne ${figure(place)}`;
return `retirer les ${noun.many} des colonnes ${figure(place)} ${amount === 2 ? "et" : "à"} ${figure(place + amount - 1)}`;
case "pair":
return `retirer ${taken} ${SIDES[place]}${of}`;
case "bar":
return `manger le carré de la ligne ${amount}, colonne ${place}${of && `,${of}`}`;
case "steps":
return `faire descendre ${taken} de la marche ${place}${of}`;
case "split_heap":
return `partager le tas de ${figure(size)} en ${figure(amount)} et ${figure(size - amount)}${of && ` (n° ${slot + 1})`}`;
default:
return `retirer ${taken}${of}`;
}
};
const WORDS = {
unloaded: "Un fichier du jeu n'a pas pu être chargé. Recharge la page pour réessayer.",
slot: (game, slot, mixed) =>
`${unit(game)[0]} ${slot + 1}${mixed ? ` · ${game.title}${game.variant ? ` (${game.variant})` : ""}` : ""}`,
board: {
name: "Plateau",
keys: "Au clavier : les flèches pour te déplacer, Espace pour choisir, Tab pour continuer.",
token: (noun, column) => `${capital(noun.one)} de la colonne ${column}`,
side: (side, size) => `${"AB"[side]} = ${figure(size)}`,
step: (step, size) => `Marche\u00a0${step}\n(${figure(size)})`,
capped: (size, noun, most) => `${tokens(size, noun)} (au plus ${figure(most)} à prendre)`,
poison: "Carré empoisonné",
howTo: ({ shape, noun }, isLarge) => {
const [a, it, all] = noun.feminine ? ["une", "la", "toutes celles"] : ["un", "le", "tous ceux"];
if (shape === "row") return [`Clique sur ${a} ${noun.one}, puis sur ${a} autre pour étendre ou changer ton choix.`];
if (shape === "bar") return ["Clique sur le carré à manger."];
const stack = isLarge ? "Clique sur la quantité à prendre." : `Clique sur ${a} ${noun.one} pour ${it} choisir avec ${all} qui suivent.`;
return shape === "pair" ? [stack, "Pour jouer dans A et B à la fois, choisis-en autant dans chacun."] : [stack];
},
illegal: "Aucun coup n'est permis à cet endroit.",
},
play: {
name: "Partie contre l'ordinateur",
whoStarts: "Qui commence ?",
you: "Toi",
computer: "Ordi",
confirm: "Jeu Ordi",
undo: "Annuler",
restart: "Recommencer",
help: "Aide",
log: "Les coups de la partie",
invite: "Joue contre l'ordinateur : choisis qui commence.",
yourTurn: "À toi de jouer.",
pickFirst: "Choisis d'abord ton coup sur le plateau.",
picked: (move) => `Ton choix : ${move}. Confirme avec « Jeu\u00a0Ordi ».`,
thinking: "L'ordinateur joue…",
answered: (move) => `Coup de l'ordinateur : ${move}.`,
entry: (human, move) => `${human ? "Toi" : "Ordi"} : ${move}`,
over: (humanStuck, won) =>
`${humanStuck ? "Tu ne peux" : "L'ordinateur ne peut"} plus jouer : ${won ? "tu as gagné, bravo !" : "tu as perdu."}`,
slip: (rank, played, better) =>
`La victoire t'a échappé au coup n° ${rank} (${played}). Tu pouvais gagner ainsi : ${better}.`,
slipMark: " — la victoire t'échappe ici",
backToSlip: "Revenir à ce coup",
noChance: "Tu n'as laissé passer aucune victoire : l'ordinateur pouvait gagner dès le départ.",
tryValue: "Pour jouer, donne une valeur au nombre caché :",
tooLarge: "Cette position est trop grande pour être jouée ici, mais tu peux vérifier ta réponse.",
},
help: {
caption: "Les valeurs et leur somme en binaire, sans retenue",
piece: "En jeu",
value: "Valeur",
sum: "Somme de Nim",
name: (game, part) => `${unit(game)[0]} ${part.length > 1 ? `(${part.join(", ")})` : `de ${figure(part[0])}`}`,
misere: "En version misère, la somme de Nim ne décide pas : l'ordinateur explore toutes les suites de la partie.",
losing: "Aucun coup ne gagne : la position est perdante pour le joueur qui doit jouer.",
over: "Il n'y a plus de coup possible.",
winning: (count) => `Le joueur qui doit jouer a ${counted(count, "coup gagnant", "coups gagnants")} :`,
more: (count) => `et ${counted(count, "autre")}.`,
},
free: {
title: "Joue contre l'ordinateur",
version: "Version",
normal: "Classique",
misere: "Misère",
goal: (misere) => `Celui qui joue le dernier coup ${misere ? "perd" : "gagne"}.`,
next: "Nouvelle partie",
speed: "Vitesse",
share: "L'adresse de cette page contient la position de départ : copie-la pour lancer un défi.",
malformed: "Désolé, la position de cette adresse est illisible. En voici une autre.",
tooLarge: "Désolé, la position de cette adresse est trop grande, ou n'existe pas dans ce jeu. En voici une autre.",
tooLargeForMisere: "Désolé, cette position est trop grande pour la version misère. En voici une autre.",
},
answer: {
title: "Ta réponse",
check: "Vérifier ma réponse",
solved: "✓ Tu as résolu ce défi.",
right: "Bravo, c'est la bonne réponse ! Il te reste à la justifier.",
choice: "Pour gagner à coup sûr, je choisis de…",
start: "commencer",
wait: "laisser commencer mon adversaire",
chooseFirst: "Fais d'abord ton choix.",
starterWins: (move) => `le joueur qui commence gagne${move ? ` ; il peut par exemple ${move}` : ""}.`,
no: (reason) => `Non : ${reason}`,
starterLoses: "quoi que joue celui qui commence, l'autre peut gagner.",
hidden: "Le nombre caché est",
range: (from, to) => `Écris un nombre entier entre ${figure(from)} et ${figure(to)}.`,
wrongValue: (value, reason) => `Non : avec ${figure(value)}, ${reason}`,
listMoves: "Choisis un premier coup gagnant, ajoute-le à ta liste, et recommence pour chacun des autres.",
add: "Ajouter ce coup",
remove: "Enlever",
added: (move) => `Coup ajouté : ${move}.`,
picked: (move) => `Ton choix : ${move}.`,
none: "Aucun premier coup ne gagne",
empty: "Ajoute au moins un coup, ou coche « Aucun premier coup ne gagne ».",
notLegal: "Ce coup n'est pas permis dans cette position.",
refuted: (move, reply) =>
`Non : « ${move} » perd. ${reply ? `Ton adversaire gagne avec cette riposte : ${reply}.` : "Ton adversaire ne peut plus jouer : il a gagné."}`,
someWin: "Non : il existe au moins un coup gagnant.",
incomplete: (count) => `${count > 1 ? "Ces coups gagnent" : "Ce coup gagne"}, mais ta réponse est incomplète : cherche encore.`,
where: "Où",
side: "Dans",
sides: ["le tas A", "le tas B", "les deux tas"],
amount: "Combien",
fields: { row: ["Combien", "À partir de la colonne"], bar: ["Ligne", "Colonne"], steps: ["Combien", "Marche"] },
},
index: {
name: "Choisir des défis",
level: "Niveau",
game: "Jeu",
all: "Tous",
solved: "✓ Résolu",
tally: (shown, solved) =>
shown === 0 ? "Aucun défi ne correspond à ce choix." : counted(shown, "défi") + (solved ? `, dont ${counted(solved, "résolu")}` : ""),
},
recheck: {
button: "Refaire le calcul dans mon navigateur",
agrees: "Ton navigateur trouve le même résultat que le certificat. Il a recalculé :",
differs: (field) => `Attention : ton navigateur ne trouve pas le même résultat que le certificat. Première différence : « ${field} ».`,
unreadable: "Attention : le certificat de cette page est illisible.",
outcome: (misere) => `le gagnant, ${misere ? "en explorant les parties jusqu'à leur fin" : "par la règle du mex et la somme de Nim"}`,
values: "la valeur de Grundy de chaque élément de la position",
table: (checked, cells) =>
checked < cells
? `${counted(checked, "case")} de la table sur ${figure(cells)} (le reste ne sert pas à cette position et n'a pas été contrôlé)`
: `${cells > 1 ? `les ${figure(cells)} cases` : "l'unique case"} de la table`,
moves: (count) =>
count === 0 ? "l'absence de tout coup possible" : `${count > 1 ? `les ${figure(count)} premiers coups` : "l'unique premier coup"} : nom, position laissée et verdict`,
replies: (count) => (count > 1 ? `les ${figure(count)} ripostes, toutes permises et gagnantes` : "l'unique riposte, permise et gagnante"),
candidates: (count) => `le gagnant pour ${counted(count, "valeur")} du nombre caché : une seule fait perdre celui qui commence`,
scope: "Il est parti de la liste des coups permis publiée avec ce site, sans contrôler qu'elle suit les règles. Il n'a pas relu le texte du corrigé.",
},
};
const certificateLabel = (shape, [, amount, place]) => {
if (shape === "row") {
const few = [`coupe entre ${place - 1} et ${place}`, `colonne ${place}`, `colonnes ${place} et ${place + 1}`];
return few[amount] ?? `colonnes ${place} à ${place + amount - 1}`;
}
if (shape === "pair") return [`A−${amount}`, `B−${amount}`, `A−${amount} et B−${amount}`][place];
if (shape === "bar") return `ligne ${amount}, colonne ${place}`;
if (shape === "steps") return `marche ${place}, −${amount}`;
return shape === "split_heap" ? `sépare ${amount}` : `−${amount}`;
};
const typeset = (text) =>
text
.replace(/ ([;!?»])/g, "\u202f$1")
.replace(/« /g, "«\u202f")
.replace(/ :/g, "\u00a0:")
.replace(/n° /g, "n°\u00a0")
.replace(/'/g, "’");
const fill = (parent, ...children) =>
parent.replaceChildren(...children.flatMap((child) => (child ? [typeof child === "string" ? typeset(child) : child] : [])));
function element(tag, attributes = {}, ...children) {
const made = document.createElement(tag);
for (const [name, value] of Object.entries(attributes)) {
made.setAttribute(name, name === "aria-label" ? typeset(value) : value);
}
fill(made, ...children);
return made;
}
const button = (label, action, attributes = {}) => {
const made = element("button", { type: "button", ...attributes }, label);
made.onclick = action;
return made;
};
const tools = (...children) => element("div", { class: "toolbar" }, ...children);
const labelled = (...children) => element("label", {}, ...children);
const statusLine = () => element("p", { role: "status" });
const menu = (options) => element("select", {}, ...options.map(([value, text]) => element("option", { value }, text)));
const radios = (legend, name, labels) => {
const inputs = labels.map(() => element("input", { type: "radio", name }));
const choices = inputs.map((input, index) => labelled(input, labels[index]));
return [element("fieldset", {}, element("legend", {}, legend), ...choices), inputs];
};
const numberField = () => element("input", { type: "text", inputmode: "numeric", size: "9", autocomplete: "off" });
const numberIn = (field) => {
const digits = field.value.replace(/\s/g, "");
return /^\d+$/.test(digits) ? Number(digits) : NaN;
};
const jsonIn = (script) => JSON.parse(script.textContent ?? "");
const loadData = (path) =>
new Promise((resolve, reject) => {
const script = element("script", { src: `../${path}` });
script.onload = () => resolve(Reflect.get(script, "data"));
script.onerror = reject;
document.head.append(script);
});
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
let vertexCount = 0;
const nimSum = (vertices) => vertices.reduce((sum, vertex) => sum ^ vertex.value, 0);
function mex(edges) {
const seen = new Set(edges.map((edge) => nimSum(edge.left)));
let value = 0;
while (seen.has(value)) value++;
return value;
}
const unpack = (game, { pieces, runs, nodes }) => {
let at = 0;
const read = () => {
let number = 0;
for (let weight = 1; ; weight *= 32) {
const digit = DIGITS.indexOf(nodes[at++]);
number += (digit % 32) * weight;
if (digit < 32) return number;
}
};
const vertices = [];
while (at < nodes.length) {
const part = Array.from({ length: read() }, read);
const edges = [];
for (let count = read(); count > 0; count--) {
const [fewest, most, first, last] = runs[read()];
for (let amount = fewest; amount <= most; amount++) {
for (let place = first; place <= last; place++) {
const left = [];
for (let piece = 0; piece < pieces; piece++) {
const back = read();
if (back > 0) left.push(vertices[vertices.length - back]);
}
edges.push({ amount, place, left });
}
}
}
vertices.push({ id: vertexCount++, game, part, edges, value: mex(edges) });
}
return new Map(vertices.map((vertex) => [vertex.part.join(), vertex]));
};
const loadGraph = async (game) => unpack(game, await loadData(game.graph ?? ""));
const layOut = (vertices) => {
let next = 1;
return vertices.map((vertex, slot) => {
if (vertex.game.shape !== "row") return { vertex, slot, column: 0 };
const column = next;
next += vertex.part[0] + 1;
return { vertex, slot, column };
});
};
const startsOf = ({ shown, hidden }, graphs) => {
const find = (game, part) => /** @type {Vertex} */ (graphs[game].get(part.join()));
const known = shown.map(([game, part]) => find(game, part));
return hidden ? hidden.parts.map((part) => layOut([...known, find(hidden.game, part)])) : [layOut(known)];
};
const verticesOf = (position) => position.map((piece) => piece.vertex);
const gamesOf = (start) => start.map((piece) => piece.vertex.game);
const movesOf = (position) => position.flatMap((piece) => piece.vertex.edges.map((edge) => ({ piece, edge })));
const after = (position, { piece, edge }) => {
const left = edge.left.map((vertex, rank) => {
const onTheRight = vertex.game.shape === "row" && (rank > 0 || edge.place === 0);
return { vertex, slot: piece.slot, column: piece.column + (onTheRight ? edge.place + edge.amount : 0) };
});
return position.flatMap((other) => (other === piece ? left : [other]));
};
const turnOf = ({ piece, edge }) => [piece.slot, edge.amount, piece.column + edge.place, piece.vertex.part[0]];
const MAX_SEARCH = 400000;
const MAX_WEIGHED = 50000;
const misereOutcomes = new Map();
const canonical = (vertices) => {
const sum = vertices.filter((vertex) => vertex.edges.length > 0).sort((a, b) => a.id - b.id);
return { key: sum.map((vertex) => vertex.id).join(), sum };
};
function* optionsOf(sum) {
for (const [index, vertex] of sum.entries()) {
if (vertex === sum[index - 1]) continue;
const others = sum.filter((_, other) => other !== index);
for (const edge of vertex.edges) yield canonical(others.concat(edge.left));
}
}
function winsMisere(vertices) {
const frame = ({ key, sum }) => {
const options = optionsOf(sum);
return { key, options, option: options.next().value };
};
const start = canonical(vertices);
const stack = misereOutcomes.has(start.key) ? [] : [frame(start)];
while (stack.length > 0) {
const top = stack[stack.length - 1];
while (top.option && misereOutcomes.get(top.option.key)) top.option = top.options.next().value;
if (top.option && !misereOutcomes.has(top.option.key)) {
stack.push(frame(top.option));
} else {
misereOutcomes.set(top.key, Boolean(top.option) || top.key === "");
stack.pop();
}
}
return misereOutcomes.get(start.key) === true;
}
function isSearchable(vertices) {
const start = canonical(vertices);
const reached = new Map([[start.key, start.sum]]);
let steps = 0;
for (const sum of reached.values()) {
for (const option of optionsOf(sum)) {
if (++steps > MAX_SEARCH) return false;
if (!reached.has(option.key)) reached.set(option.key, option.sum);
}
}
return true;
}
const wins = (position, misere) => (misere ? winsMisere(verticesOf(position)) : nimSum(verticesOf(position)) !== 0);
const winningMoves = (position, misere) => {
const sum = nimSum(verticesOf(position));
return movesOf(position).filter((move) =>
misere ? !wins(after(position, move), true) : nimSum(move.edge.left) === (sum ^ move.piece.vertex.value),
);
};
const bestMove = (position, misere) => {
const [winning] = winningMoves(position, misere);
if (winning) return winning;
const moves = movesOf(position);
const stride = Math.ceil(moves.length ** 2 / MAX_WEIGHED);
let [best, leastShare] = [moves[0], Infinity];
for (let index = 0; index < moves.length; index += stride) {
const reached = after(position, moves[index]);
const share = winningMoves(reached, misere).length / movesOf(reached).length;
if (share < leastShare) [best, leastShare] = [moves[index], share];
}
return best;
};
const BOTH = 2;
const edgeAt = (piece, amount, place) => piece.vertex.edges.find((edge) => edge.amount === amount && edge.place === place);
const covers = (edge, token) => edge.place <= token && token < edge.place + edge.amount;
const takenFrom = (shape, edge, place) =>
edge && (edge.place === place || (shape === "pair" && edge.place === BOTH)) ? edge.amount : 0;
const pickInRow = ({ piece, place }, current) => {
if (current && current.move.edge.amount > 0) {
const { anchor, move: { edge } } = current;
const stretched = edgeAt(piece, Math.abs(place - anchor) + 1, Math.min(place, anchor));
if (stretched && place !== anchor && stretched.amount !== edge.amount) return [stretched, anchor];
const isFirst = place === edge.place;
const isEnd = isFirst || place === edge.place + edge.amount - 1;
const shrunk = isEnd && edge.amount > 1 && edgeAt(piece, edge.amount - 1, edge.place + Number(isFirst));
if (shrunk) return [shrunk, shrunk.place];
}
const offCentre = (edge) => Math.abs(edge.place + (edge.amount - 1) / 2 - place);
const around = piece.vertex.edges.filter((edge) => covers(edge, place));
around.sort((a, b) => offCentre(a) - offCentre(b) || a.amount - b.amount || b.place - a.place);
return [around[0], place];
};
const pickInStack = ({ piece, place, rank }, current) => {
const { shape } = piece.vertex.game;
const taken = takenFrom(shape, current, place);
const own = piece.vertex.edges.filter((edge) => edge.place === place);
const edge = edgeAt(piece, rank, place) ?? own.find((edge) => edge.amount > taken) ?? own[0];
if (shape !== "pair" || !edge || edge.amount !== current?.amount || current.place === place) return edge;
return edgeAt(piece, edge.amount, current.place === BOTH ? 1 - place : BOTH) ?? edge;
};
const pickAt = (spot, previous) => {
const { piece, place, rank } = spot;
const { shape } = piece.vertex.game;
const current = previous?.move.piece === piece ? previous : null;
const [edge, anchor] =
shape === "row" && rank > 0
? pickInRow(spot, current)
: [shape === "row" || shape === "bar" ? edgeAt(piece, rank, place) : pickInStack(spot, current?.move.edge), place];
return edge && (edge === current?.move.edge ? null : { move: { piece, edge }, anchor });
};
const MAX_STACK = 100;
function createBoard(start, onClick) {
const games = gamesOf(start);
const area = element("div", { class: "board", role: "group", "aria-label": WORDS.board.name });
const advice = [...new Set(start.flatMap(({ vertex }) => WORDS.board.howTo(vertex.game, Math.max(...vertex.part) > MAX_STACK)))].join(" ");
const howTo = element("p", { class: "how-to" }, advice, element("span", { class: "keys" }, ` ${WORDS.board.keys}`));
let scene = { position: start, pick: null };
let stop = 0;
const mark = (kind) => element("span", { class: `token ${kind}`, "aria-hidden": "true" });
const control = (spot, label, picked, kind = "token", text) => {
const click = () => {
stop = controls().indexOf(made);
onClick(spot);
};
const made = button(text, click, { class: kind, "aria-label": capital(label), "aria-pressed": String(picked) });
return made;
};
const bystander = (spot, picked) => {
const made = mark(picked ? "picked" : "idle");
made.onclick = () => onClick(spot);
return made;
};
const nameOf = (piece, edge) => moveName(turnOf({ piece, edge }), games);
const pickedIn = (piece) => (scene.pick?.move.piece === piece ? scene.pick?.move.edge : undefined);
const lastIn = (slot) => (scene.last?.piece.slot === slot ? scene.last : undefined);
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
const bar = (origin, [piece]) => {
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
const stack = (slot, piece, place, size, room, caption) => {
const { shape } = games[slot];
const taken = takenFrom(shape, pickedIn(piece), place);
const gone = shape === "split_heap" ? 0 : takenFrom(shape, lastIn(slot)?.edge, place);
const length = Math.max(size + gone, room);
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
const placeStop = (focus) => {
const all = controls();
stop = Math.max(0, Math.min(stop, all.length - 1));
all.forEach((own, rank) => (own.tabIndex = rank === stop ? 0 : -1));
if (focus) all[stop]?.focus({ preventScroll: true });
};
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
show(shown) {
const hadFocus = area.contains(document.activeElement);
scene = shown;
area.classList.toggle("vanishing", Boolean(shown.vanishing));
fill(area, ...start.map(drawSlot));
placeStop(hadFocus);
},
};
}
const MAX_HELP_MOVES = 20;
function binaryTable(vertices) {
const width = Math.max(...vertices.map((vertex) => vertex.value)).toString(2).length;
const weights = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
const line = (name, value) => {
const cells = [value, ...weights.map((weight) => (value & weight ? 1 : 0))];
return element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, String(cell))));
};
const headings = [WORDS.help.piece, WORDS.help.value, ...weights.map(String)];
const table = element(
"table",
{ class: "binary" },
element("caption", {}, WORDS.help.caption),
element("thead", {}, element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)))),
element("tbody", {}, ...vertices.map(({ game, part, value }) => line(WORDS.help.name(game, part), value))),
element("tfoot", {}, line(WORDS.help.sum, nimSum(vertices))),
);
return element("div", { class: "scroll", tabindex: "0" }, table);
}
const helpFor = (position, misere, name) => {
if (movesOf(position).length === 0) return [element("p", {}, WORDS.help.over)];
const winning = winningMoves(position, misere);
const items = winning.slice(0, MAX_HELP_MOVES).map((move) => element("li", {}, capital(name(move))));
return [
misere ? element("p", {}, WORDS.help.misere) : binaryTable(verticesOf(position)),
element("p", {}, items.length > 0 ? WORDS.help.winning(winning.length) : WORDS.help.losing),
items.length > 0 && element("ul", {}, ...items),
winning.length > items.length && element("p", {}, WORDS.help.more(winning.length - items.length)),
];
};
let vanishTime = 600;
const createPlayer = (start, misere) => {
const words = WORDS.play;
let history = [];
let position = start;
let humanStarts = null;
let pick = null;
let timer = 0;
const name = (move) => moveName(turnOf(move), gamesOf(start));
const isHumanTurn = () => humanStarts === (history.length % 2 === 0);
const isOver = () => humanStarts !== null && movesOf(position).length === 0;
const lastHumanMove = () => history.map((played) => played.human).lastIndexOf(true);
const board = createBoard(start, (spot) => {
humanStarts ??= true;
if (!isHumanTurn()) return;
const picked = pickAt(spot, pick);
if (picked !== undefined) pick = picked;
show(picked === undefined ? WORDS.board.illegal : "");
});
const status = statusLine();
const choice = tools(
element("strong", {}, words.whoStarts),
button(words.you, () => begin(true), { class: "main" }),
button(words.computer, () => begin(false), { class: "main" }),
);
const confirm = button(words.confirm, confirmPick, { class: "main" });
const undo = button(words.undo, () => goBackTo(pick ? history.length : lastHumanMove()));
const actions = tools(confirm, undo, button(words.restart, restart));
const help = element("div", { class: "help" });
const helpButton = button(words.help, () => {
help.hidden = !help.hidden;
showHelp();
});
const review = element("div", { class: "review" });
const moves = element("ol");
const log = element("details", {}, element("summary", {}, words.log), moves);
const view = element(
"div",
{ class: "player", role: "group", "aria-label": words.name },
board.area,
status,
review,
tools(choice, actions, helpButton),
help,
board.howTo,
log,
);
function begin(human) {
humanStarts = human;
if (human || isOver()) show();
else play(bestMove(position, misere));
focusNext();
}
function restart() {
humanStarts = null;
goBackTo(0);
choice.querySelector("button")?.focus();
}
function goBackTo(length) {
if (length < 0) return;
clearTimeout(timer);
position = history[length]?.before ?? position;
history = history.slice(0, length);
pick = null;
show();
}
function confirmPick() {
if (pick) {
play(pick.move);
focusNext();
} else if (isHumanTurn() && !isOver()) {
show(words.pickFirst);
}
}
function focusNext() {
if (isOver()) actions.querySelectorAll("button")[2].focus({ preventScroll: true });
else board.focus();
}
function play(move) {
const hadFocus = board.area.contains(document.activeElement);
history.push({ before: position, move, human: isHumanTurn() });
position = after(position, move);
pick = null;
show("", true);
if (hadFocus) focusNext();
if (!isHumanTurn() && !isOver()) {
const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
timer = setTimeout(() => play(bestMove(position, misere)), still ? 0 : vanishTime);
}
}
function describe() {
if (humanStarts === null) return words.invite;
if (pick) return words.picked(name(pick.move));
const last = history.at(-1);
const answered = last && !last.human ? `${words.answered(name(last.move))} ` : "";
if (isOver()) return answered + words.over(isHumanTurn(), isHumanTurn() === misere);
return isHumanTurn() ? answered + words.yourTurn : words.thinking;
}
function showHelp() {
helpButton.setAttribute("aria-expanded", String(!help.hidden));
fill(help, ...(help.hidden ? [] : helpFor(position, misere, name)));
}
function showReview() {
fill(review);
if (!isOver() || isHumanTurn() === misere) return -1;
const index = history.map(({ human, before }) => human && wins(before, misere)).lastIndexOf(true);
if (index < 0) {
fill(review, element("p", {}, words.noChance));
} else {
const { before, move } = history[index];
const goBack = () => {
goBackTo(index);
board.focus();
};
fill(review, element("p", {}, words.slip(index + 1, name(move), name(bestMove(before, misere)))), button(words.backToSlip, goBack));
}
return index;
}
function show(notice = "", vanishing = false) {
view.style.setProperty("--vanish", `${vanishTime}ms`);
board.show({ position, pick, last: history.at(-1)?.move, vanishing });
fill(status, notice || describe());
choice.hidden = humanStarts !== null;
actions.hidden = humanStarts === null;
confirm.setAttribute("aria-disabled", String(!pick));
undo.setAttribute("aria-disabled", String(!pick && lastHumanMove() < 0));
const slip = showReview();
const entries = history.map(({ human, move }, index) =>
element("li", {}, words.entry(human, name(move)), index === slip && element("strong", {}, words.slipMark)),
);
fill(moves, ...entries);
log.hidden = history.length === 0;
showHelp();
}
help.hidden = true;
show();
return view;
};
const SOLVED = "defis:1:solved:";
function isSolved(puzzle) {
try {
return localStorage.getItem(SOLVED + puzzle.dataset.key) !== null;
} catch {
return false;
}
}
function markSolved(puzzle) {
try {
localStorage.setItem(SOLVED + puzzle.dataset.key, "1");
} catch {
}
}
function setUpIndex(firstShelf) {
const words = WORDS.index;
const all = (selector, within = document) => [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector))];
const shelves = all("[data-level]");
const level = menu([["", words.all], ...shelves.map((shelf) => [shelf.dataset.level ?? "", all("h2", shelf)[0].textContent ?? ""])]);
const game = menu([["", words.all], ...all("[data-game]").map((link) => [link.dataset.game ?? "", link.textContent ?? ""])]);
const tally = statusLine();
const refresh = () => {
let [shown, solved] = [0, 0];
for (const shelf of shelves) {
const cards = all("[data-key]", shelf);
for (const card of cards) {
const done = isSolved(card);
card.querySelector(".solved")?.remove();
if (done) card.querySelector("a")?.append(element("span", { class: "solved" }, ` ${words.solved}`));
const hasGame = !game.value || card.dataset.games?.split(" ").includes(game.value);
card.hidden = !hasGame || ![shelf.dataset.level, ""].includes(level.value);
shown += Number(!card.hidden);
solved += Number(!card.hidden && done);
}
shelf.hidden = cards.every((card) => card.hidden);
}
fill(tally, words.tally(shown, solved));
};
level.onchange = game.onchange = refresh;
addEventListener("pageshow", refresh);
const filters = tools(labelled(words.level, level), labelled(words.game, game), tally);
firstShelf.before(element("div", { class: "filters", role: "group", "aria-label": words.name }, filters));
refresh();
}
const boardEntry = (start, say) => {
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
const keyFromGraph = ({ misere, hidden, question }, starts) => {
if (hidden) return { wins: false, hidden: hidden.from + starts.findIndex((start) => !wins(start, misere)), moves: [] };
const [start] = starts;
const listed = question === "moves" ? movesOf(start) : winningMoves(start, misere);
return {
wins: wins(start, misere),
hidden: null,
moves: listed.map((move) => [turnOf(move), !wins(after(start, move), misere), null]),
};
};
const winnerQuiz = (key, games) => {
const words = WORDS.answer;
const [field, [start, wait]] = radios(words.choice, "winner", [words.start, words.wait]);
const fault = () => {
if (!start.checked && !wait.checked) return words.chooseFirst;
const { wins, moves } = key();
if (start.checked === wins) return "";
return words.no(wins ? words.starterWins(moves[0] && moveName(moves[0][0], games)) : words.starterLoses);
};
return { fields: [field], fault };
};
const missingQuiz = (key, { from, to }, starts, misere) => {
const words = WORDS.answer;
const field = numberField();
const fault = () => {
const value = numberIn(field);
if (!(from <= value && value <= to)) return words.range(from, to);
if (value === key().hidden) return "";
const start = starts[value - from];
const move = start && winningMoves(start, misere)[0];
return words.wrongValue(value, words.starterWins(move && moveName(turnOf(move), gamesOf(start))));
};
return { fields: [tools(labelled(words.hidden, field))], fault };
};
const movesQuiz = (key, games, start, misere, say) => {
const words = WORDS.answer;
const entry = start ? boardEntry(start, say) : fieldEntry(games);
const chosen = new Set();
const list = element("ul", { class: "chosen" });
const none = element("input", { type: "checkbox" });
const name = (rank) => moveName(key().moves[rank][0], games);
const item = (rank) => {
const remove = () => {
chosen.delete(rank);
showList();
add.focus();
};
return element("li", {}, `${capital(name(rank))} `, button(words.remove, remove, { "aria-label": `${words.remove} : ${name(rank)}` }));
};
const showList = () => fill(list, ...[...chosen].map(item));
const rankOf = ([slot, amount, place]) =>
key().moves.findIndex(([turn]) => {
const isOtherShare = games[slot].shape === "split_heap" && turn[3] - turn[1] === amount;
return turn[0] === slot && turn[2] === place && (turn[1] === amount || isOtherShare);
});
const addMove = (entered) => {
const rank = entered ? rankOf(entered) : -1;
if (rank < 0) return entered ? words.notLegal : WORDS.play.pickFirst;
chosen.add(rank);
none.checked = false;
showList();
return words.added(name(rank));
};
const add = button(words.add, () => say(addMove(entry.take())));
none.onchange = () => {
chosen.clear();
entry.take();
showList();
};
const refutation = (rank) => {
const move = start && winningMoves(after(start, movesOf(start)[rank]), misere)[0];
const reply = move ? turnOf(move) : key().moves[rank][2];
return words.refuted(name(rank), reply && moveName(reply, games));
};
const fault = () => {
if (start) addMove(entry.take());
const { moves } = key();
const winners = moves.filter(([, winning]) => winning).length;
if (none.checked) return winners > 0 ? words.someWin : "";
if (chosen.size === 0) return words.empty;
const wrong = [...chosen].find((rank) => !moves[rank][1]);
if (wrong !== undefined) return refutation(wrong);
return chosen.size < winners ? words.incomplete(chosen.size) : "";
};
return { fields: [element("p", {}, words.listMoves), entry.view, tools(add, labelled(none, words.none)), list], fault };
};
const createAnswerCheck = (setup, starts, published, onSolved) => {
const status = statusLine();
const say = (text, kind = "") => {
status.className = kind;
fill(status, text);
};
let known = published;
const key = () => (known ??= keyFromGraph(setup, starts));
const games = setup.shown.map(([game]) => setup.games[game]);
const quiz = setup.hidden
? missingQuiz(key, setup.hidden, starts, setup.misere)
: setup.question === "winner"
? winnerQuiz(key, games)
: movesQuiz(key, games, starts[0], setup.misere, say);
const form = element("form", {}, ...quiz.fields, tools(element("button", { type: "submit", class: "main" }, WORDS.answer.check)), status);
form.onsubmit = (event) => {
event.preventDefault();
const fault = quiz.fault();
say(fault || WORDS.answer.right, fault ? "wrong" : "right");
if (!fault) onSolved();
};
return form;
};
const replaceDrawing = ({ hidden, misere }, starts, drawing) => {
const place = element("div");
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
async function setUpStatement(data) {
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
const MAX_FREE_COMPONENTS = 12;
const SPEEDS = [2000, 1200, 600, 300, 0];
async function setUpFreePlay(data) {
const words = WORDS.free;
const { game, offer } = jsonIn(data);
const graph = await loadGraph(game);
let parts = [];
let dealt = 0;
const [versions, [normal, misere]] = radios(words.version, "version", [words.normal, words.misere]);
const [notice, goal, place] = [statusLine(), element("p"), element("div")];
const speed = element("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), value: String(SPEEDS.indexOf(vanishTime)) });
speed.oninput = () => (vanishTime = SPEEDS[numberIn(speed)]);
const random = (count) => Math.floor(Math.random() * count);
function deal() {
const length = offer.fewest + random(offer.most - offer.fewest + 1);
const drawn = offer.openings[dealt++] ?? Array.from({ length }, () => offer.pool[random(offer.pool.length)]);
return drawn.map((part) => part.join());
}
const verticesFor = (wanted) => wanted.flatMap((part) => graph.get(part) ?? []);
function refusal(wanted) {
if (!wanted.every((part) => /^\d+(,\d+)*$/.test(part))) return words.malformed;
if (wanted.length > MAX_FREE_COMPONENTS || !wanted.every((part) => graph.has(part))) return words.tooLarge;
return misere.checked && !isSearchable(verticesFor(wanted)) ? words.tooLargeForMisere : "";
}
function dealPlayable() {
for (let tries = 0; tries < 5; tries++) {
const drawn = deal();
if (drawn.join(" ") !== parts.join(" ") && !refusal(drawn)) return drawn;
}
return [offer.pool[0].join()];
}
function setUp(wanted) {
const refused = refusal(wanted);
parts = refused ? dealPlayable() : wanted;
fill(notice, refused);
fill(goal, words.goal(misere.checked));
fill(place, createPlayer(layOut(verticesFor(parts)), misere.checked));
history.replaceState(null, "", `#position=${parts.join("+")}${misere.checked ? "&version=misere" : ""}`);
}
function followAddress() {
const address = new URLSearchParams(location.hash.slice(1));
const wanted = address.get("position");
if (wanted === null) return false;
(address.get("version") === "misere" ? misere : normal).checked = true;
setUp(wanted.trim().split(/\s+/));
return true;
}
const section = element(
"section",
{ class: "free-play" },
element("h2", { tabindex: "-1" }, words.title),
tools(versions, goal),
notice,
place,
tools(button(words.next, () => setUp(dealPlayable())), labelled(words.speed, speed)),
element("p", { class: "how-to" }, words.share),
);
const goToBoard = () => section.querySelector("h2")?.focus();
normal.checked = true;
normal.onchange = misere.onchange = () => setUp(parts);
addEventListener("hashchange", () => followAddress() && goToBoard());
for (const link of document.querySelectorAll(".try a")) {
link.addEventListener("click", (event) => {
event.preventDefault();
history.replaceState(null, "", link.getAttribute("href"));
followAddress();
goToBoard();
});
}
if (!followAddress()) setUp(dealPlayable());
document.body.classList.add("has-free-play");
data.before(section);
}
class Difference extends Error {}
const expectSame = (field, claimed, found) => {
if (JSON.stringify(claimed) !== JSON.stringify(found)) throw new Difference(field);
};
const fingerprint = (vertices) =>
vertices
.filter((vertex) => vertex.part[0] > 0 || vertex.edges.length > 0)
.map((vertex) => vertex.id)
.sort()
.join();
const recheck = (certificate, setup, graphs) => {
const words = WORDS.recheck;
const { misere } = setup;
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
const printOf = (position) => fingerprint(verticesOf(position));
const start = layOut(read("position", certificate.position));
const starts = startsOf(setup, graphs);
const meant = setup.hidden ? starts.filter((other) => !wins(other, misere)) : starts;
expectSame("position", [printOf(start)], meant.map(printOf));
expectSame("convention", certificate.convention, misere ? "misere" : "normal");
expectSame("outcome", certificate.outcome, wins(start, misere) ? "N" : "P");
const checked = [words.outcome(misere)];
const hasValues = !misere && (certificate.grundy_values !== null || start.length > 1);
const sumOf = (position) => (hasValues ? nimSum(verticesOf(position)) : null);
expectSame("grundy_values", certificate.grundy_values, hasValues ? start.map((piece) => piece.vertex.value) : null);
expectSame("xor", certificate.xor, sumOf(start));
if (hasValues) checked.push(words.values);
if (certificate.pairs) expectSame("pairs", certificate.pairs, start.map((piece) => piece.vertex.part));
if (certificate.table) {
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
function setUpRecheck(data) {
const words = WORDS.recheck;
const setup = jsonIn(data);
const report = element("div", { role: "status" });
const say = (kind, text, ...details) => fill(report, element("p", { class: kind }, text), ...details);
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
const PAGES = [
["script#puzzle", setUpStatement],
["script#free-play", setUpFreePlay],
["script#recheck", setUpRecheck],
["[data-level]", setUpIndex],
];
for (const [selector, setUp] of PAGES) {
const data = document.querySelector(selector);
if (data instanceof HTMLElement) {
setUp(data)?.catch((error) => {
data.before(element("p", { class: "how-to" }, WORDS.unloaded));
throw error;
});
}
}
}

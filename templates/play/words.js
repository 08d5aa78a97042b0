// All that the player says, but for the words of games, which come from `words.toml` as GAME_WORDS.
// A book's copy needs only what it changes: `const WORDS = { play: { undo: "Retour" } };`.
// Type plain spaces and apostrophes: the player sets the French ones.

/** @import {Cell, Game, Noun, SceneKind, Turn} from "../../player/src/types.js" */

const figure = new Intl.NumberFormat("fr-FR").format;

/** @type {(n: number, one: string, many?: string) => string} */
const counted = (n, one, many = `${one}s`) => `${figure(n)}\u00a0${n < 2 ? one : many}`;

/** @type {(n: number, noun: Noun) => string} */
const tokens = (n, noun) => counted(n, noun.one, noun.many);

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Noun} noun */
const theToken = (noun) => (noun.elides ? "l'" : noun.feminine ? "la " : "le ") + noun.one;

/** @param {Game} game */
const shapeWords = (game) => GAME_WORDS.shapes[game.shape];

/** @type {(pattern: string, holes: Record<string, string | number>) => string} */
const filled = (pattern, holes) => pattern.replace(/\{(\w+)\}/g, (hole, name) => String(holes[name] ?? hole));

/** @type {(turn: Turn) => Record<string, number>} A move's numbers, with the size that it is played in. */
const numbersOf = ([, amount, , size, { values }]) => ({ amount, size, rest: size - amount, ...values });

/** @type {(numbers: string) => string} `(20, 1)` as « 20 janvier ». What is no date stays as it is. */
const dateName = (numbers) => {
  const [, day, month] = numbers.match(/^\((\d+), (\d+)\)$/) ?? [];
  const name = GAME_WORDS.signs.months[Number(month) - 1];
  return name ? `${day === "1" ? GAME_WORDS.signs.first_day : day}\u00a0${name}` : numbers;
};

const WORDS = {
  /**
   * A move, as an infinitive, from the patterns of `words.toml`.
   * @type {(turn: Turn, games: Game[]) => string}
   */
  move: (turn, games) => {
    const [slot, , , , { name, values, texts = {} }] = turn;
    const { noun, piece, joined, goal } = games[slot];
    const { among, one, of, moves } = shapeWords(games[slot]);
    const kind = joined ? ["take_a", "take_b"][slot] : name;
    const [{ long, play }, numbers] = [moves[kind] ?? GAME_WORDS.moves[kind], numbersOf(turn)];
    numbers.to ??= goal === undefined ? numbers.rest : goal - numbers.rest;
    const figures = Object.fromEntries(Object.entries(numbers).map(([hole, number]) => [hole, figure(number)]));
    const said = Object.fromEntries(Object.entries(texts).map(([hole, text]) => [hole, text.replace(/\b[1-9]\d{3,14}\b/g, (digits) => figure(Number(digits)))]));
    const byTokens = values.amount === 1 ? `d'un${noun.feminine ? "e" : ""} ${noun.one}` : `de ${tokens(values.amount, noun)}`;
    const nouns = { tokens: tokens(values.amount, noun), by_tokens: byTokens, the_token: theToken(noun), many: noun.many, piece: GAME_WORDS.pieces[piece ?? "pawn"].the };
    const move = filled(play ?? long, { ...figures, ...said, ...nouns, date: dateName(texts.after ?? "") });
    return games.length > 1 && !joined ? filled(play ? "{move} (n° {number})" : among, { move, number: slot + 1, one, of }) : move;
  },
  unloaded: "Un fichier du jeu n'a pas pu être chargé. Recharge la page pour réessayer.",
  /** @type {(game: Game, slot: number) => string} */
  slot: (game, slot) => `${shapeWords(game).label} ${slot + 1}`,

  scrolling: {
    table: "↔ Fais défiler le tableau pour voir la suite.",
    board: "↔ Fais défiler pour voir la suite.",
  },

  panel: {
    name: "Jouer et répondre",
    play: "Jouer",
    answer: "Répondre",
    toAnswer: "Donner ma réponse",
    normal: "Le dernier coup gagne.",
    misere: "Version misère : le dernier coup perd !",
  },

  board: {
    name: "Plateau",
    keys: "Au clavier : les flèches pour te déplacer, Espace pour choisir, Tab pour continuer.",
    /** @type {(noun: Noun, column: number) => string} */
    token: (noun, column) => `${capital(noun.one)} n° ${column}`,
    /** @type {(side: number, size: number) => string} */
    side: (side, size) => `${String.fromCharCode(65 + side)} = ${figure(size)}`,
    /** @type {(step: number, size: number) => string} */
    step: (step, size) => `Marche\u00a0${step}\n(${figure(size)})`,
    /** @type {(size: number, noun: Noun, most: number) => string} */
    capped: (size, noun, most) => `${tokens(size, noun)} (au plus ${figure(most)} à prendre)`,
    poison: "Carré empoisonné",
    /** @type {(kind: SceneKind, cell: Cell, place: number) => string} */
    place: (kind, cell, place) =>
      ({ token: `Pétale ${place}`, tails: `Pièce ${place}, pile`, heads: `Pièce ${place}, face`, occupied: `Pion de la case ${place}` })[String(cell)] ??
      `${kind === "chart" ? "Nombre" : "Case"} ${place}`,
    /** @type {(place: string, sign: string) => string} */
    sign: (place, sign) => `${place} : ${sign}`,
    /** @param {string} place */
    piece: (place) => `${place} : la pièce est ici`,
    moves: "Coups possibles",
    /** @type {(row: number, column: number) => string} */
    square: (row, column) => `Case de la ligne ${row}, colonne ${column}`,
    /** @type {(game: Game, isLarge: boolean, kind: SceneKind) => string[]} */
    howTo: (game, isLarge, kind) => {
      const { one, feminine } = game.noun;
      const [a, it, all] = feminine ? ["une", "la", "toutes celles"] : ["un", "le", "tous ceux"];
      const advice = () => {
        if (game.isRuleFile) return "Choisis ton coup sur le plateau.";
        if (kind === "line") return `Clique sur ${a} ${one}, puis sur ${a} autre pour étendre ou changer ton choix.`;
        if (SCENES.indexOf(kind) >= FIRST_OF_CELLS) return "";
        if (game.splits) return `Clique sur ${a} ${one} pour ${it} mettre à part avec ${all} qui suivent.`;
        return isLarge ? "Choisis la quantité à prendre." : `Clique sur ${a} ${one} pour ${it} choisir avec ${all} qui suivent.`;
      };
      return [advice(), shapeWords(game).how_to].filter(Boolean);
    },
    /** @param {string} shape */
    onPicture: (shape) => ({ chocolate: "Clique sur le premier carré à manger." })[shape] ?? "Clique sur la case où aller.",
    typed: "Ce qui est trop grand pour être dessiné se joue en écrivant son coup sous le plateau.",
    /** @param {number} count */
    typedNumbers: (count) =>
      count > 1 ? "Pour jouer, écris les nombres que tu laisses. Si un nombre ne change pas, tu peux laisser sa case vide." : "Pour jouer, écris le nombre que tu laisses.",
    /** @param {string | null} name */
    left: (name) => (name ? `Tu laisses ${name} =` : "Tu laisses"),
    onSlate: "Clique sur le coup à jouer.",
    onStrip: "Clique sur une case, puis sur sa voisine pour changer de côté.",
    /** @param {number} amount */
    take: (amount) => `Prendre ${figure(amount)}`,
    /** @param {number} amount */
    advance: (amount) => `Avancer de ${figure(amount)}`,
    /** @type {(first: number, last: number) => string} */
    columns: (first, last) => `n° ${figure(first)} à ${figure(last)}`,
    /** @param {number} squares */
    distance: (squares) => `Encore ${counted(squares, "case")}`,
    /** @type {(size: number, most: number) => string} */
    atMost: (size, most) => `${figure(size)} (au plus ${figure(most)})`,
    illegal: "Aucun coup n'est permis à cet endroit.",
  },

  play: {
    name: "Partie contre l'ordinateur",
    whoStarts: "Qui commence ?",
    you: "Toi",
    computer: "Ordi",
    confirm: "Jouer ce coup",
    undo: "Annuler",
    restart: "Recommencer",
    help: "Aide",
    log: "Les coups de la partie",
    invite: "Joue contre l'ordinateur : choisis ton coup, ou laisse-le commencer.",
    yourTurn: "À toi de jouer.",
    /** @type {(move: string, confirm?: string) => string} */
    picked: (move, confirm) => `Ton choix : ${move}.${confirm ? ` Confirme avec « ${confirm} ».` : ""}`,
    halfPicked: "Complète ton coup : clique sur une seconde case.",
    typeLegal: "Complète ton coup : il doit être permis dans cette position.",
    guessing: "La partie a quitté les stratégies que l'ordinateur connaît : il ne joue plus à coup sûr.",
    shortcut: "Raccourci",
    aboutShortcut: "Le raccourci mène à une position plus petite, où le même joueur gagne.",
    shortened: "Voici la position plus petite. « Annuler » ramène à la grande.",
    noShortcut: "Aucune position assez petite ne peut remplacer celle-ci.",
    won: "Gagné !",
    afterWin: "Saurais-tu gagner à tous les coups ?",
    toQuestion: "Répondre à la question",
    /** @param {boolean} humanStarted */
    wrongStarter: (humanStarted) =>
      `Tout s'est joué avant le premier coup : ${humanStarted ? "tu as choisi de commencer" : "tu as laissé commencer l'ordinateur"}. L'ordinateur pouvait alors gagner, quoi que tu fasses.`,
    swap: "Rejouer en changeant de rôle",
    thinking: "L'ordinateur joue…",
    /** @param {string} move */
    answered: (move) => `Coup de l'ordinateur : ${move}.`,
    /** @type {(human: boolean, move: string) => string} */
    entry: (human, move) => `${human ? "Toi" : "Ordi"} : ${move}`,
    /** @type {(humanStuck: boolean, won: boolean) => string} */
    over: (humanStuck, won) =>
      `${humanStuck ? "Tu ne peux" : "L'ordinateur ne peut"} plus jouer : ${won ? "tu as gagné, bravo !" : "tu as perdu."}`,
    /** @type {(rank: number, played: string, better: string) => string} */
    slip: (rank, played, better) =>
      `La victoire t'a échappé au coup n° ${rank} (${played}). Tu pouvais gagner ainsi : ${better}.`,
    slipMark: " — la victoire t'échappe ici",
    backToSlip: "Revenir à ce coup",
    tryValue: "Pour jouer, donne une valeur au nombre caché :",
    tryN: "Joue avec n =",
    tryPair: "Joue avec (m, n) =",
    tooLarge: "Cette position est trop grande pour être jouée ici, mais tu peux vérifier ta réponse.",
  },

  help: {
    general: [
      "Commence par la fin : avec très peu de choses en jeu, quelles positions voudrais-tu laisser à l'ordinateur ?",
      "Une position est perdante pour celui qui doit jouer quand tous ses coups laissent à l'autre une position gagnante. Dresse la liste des plus petites.",
    ],
    /** @type {(rank: number, count: number) => string} */
    hint: (rank, count) => `Indice ${rank} sur ${count}`,
    previous: "Précédent",
    next: "Suivant",
    warning: "Attention : l'étape suivante donne la réponse, pour la position qui est sur le plateau.",
    reveal: "Voir la réponse",
    unknown: "L'ordinateur ne sait pas qui peut gagner dans cette position.",
    some: "Le joueur qui doit jouer peut gagner, par exemple ainsi :",
    caption: "Les valeurs et leur somme en binaire, sans retenue",
    piece: "En jeu",
    value: "Valeur",
    sum: "Somme de Nim",
    /** @type {(game: Game, part: number[]) => string} */
    name: (game, part) => `${shapeWords(game).label} ${part.length > 1 ? `(${part.join(", ")})` : `de ${figure(part[0])}`}`,
    /** @type {(game: Game, squares: string) => string} */
    board: (game, squares) => `${shapeWords(game).label} ${squares}`,
    misere: "En version misère, la somme de Nim ne décide pas : l'ordinateur explore toutes les suites de la partie.",
    losing: "Aucun coup ne gagne : la position est perdante pour le joueur qui doit jouer.",
    over: "Il n'y a plus de coup possible.",
    /** @param {number} count */
    winning: (count) => `Le joueur qui doit jouer a ${counted(count, "coup gagnant", "coups gagnants")} :`,
    /** @param {number} count */
    more: (count) => `et ${counted(count, "autre")}.`,
  },

  free: {
    title: "Joue contre l'ordinateur",
    version: "Version",
    normal: "Classique",
    misere: "Misère",
    next: "Nouvelle partie",
    abandon: "Changer de version recommence la partie. Veux-tu continuer ?",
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
    solvedPart: "✓ Tu as résolu cette question.",
    right: "Bravo, c'est la bonne réponse ! Il te reste à la justifier.",
    choice: "Pour gagner à coup sûr, je choisis de…",
    startWith: "commencer (choisis ton coup)",
    whichMove: "Si tu commences, choisis aussi ton premier coup.",
    wait: "laisser commencer mon adversaire",
    chooseFirst: "Fais d'abord ton choix.",
    /** @param {string} [move] */
    starterWins: (move) => `le joueur qui commence gagne${move ? ` ; il peut par exemple ${move}` : ""}.`,
    /** @param {string} reason */
    no: (reason) => `Non : ${reason}`,
    starterLoses: "quoi que joue celui qui commence, l'autre peut gagner.",
    markN: "Coche toutes les valeurs de n où celui qui commence perd.",
    /** @type {(n: number, loses: boolean) => string} */
    wrongN: (n, loses) => `Non : avec n = ${figure(n)}, celui qui commence ${loses ? "perd" : "peut gagner"}.`,
    markPairs: "Dans ce tableau, coche tous les couples (m, n) où celui qui commence perd.",
    /** @type {(m: number, n: number, loses: boolean) => string} */
    wrongPair: (m, n, loses) => `Non : avec m = ${figure(m)} et n = ${figure(n)}, celui qui commence ${loses ? "perd" : "peut gagner"}.`,
    hidden: "Le nombre caché est",
    /** @type {(from: number, to: number) => string} */
    range: (from, to) => `Écris un nombre entier entre ${figure(from)} et ${figure(to)}.`,
    /** @type {(value: number, reason: string) => string} */
    wrongValue: (value, reason) => `Non : avec ${figure(value)}, ${reason}`,
    listMoves: "Choisis un premier coup gagnant, ajoute-le à ta liste, et recommence pour chacun des autres.",
    markMoves: "Marque sur le plateau tous les premiers coups gagnants. Un second clic enlève une marque.",
    showBoard: "Montrer le plateau pour choisir un coup",
    rivals: "Les coups possibles à cet endroit :",
    add: "Ajouter ce coup",
    remove: "Enlever",
    /** @param {string} move */
    added: (move) => `Coup ajouté : ${move}.`,
    /** @param {string} move */
    removed: (move) => `Coup enlevé : ${move}.`,
    undecided: "Le programme ne sait pas juger ce coup. Si tu penses qu'il gagne, compare ta preuve avec le corrigé.",
    none: "Aucun premier coup ne gagne",
    addOne: "Écris un coup et appuie sur « Ajouter ce coup », ou coche « Aucun premier coup ne gagne ».",
    typeFirst: "Écris d'abord ton coup.",
    notAdded: "Le coup que tu as écrit n'est pas dans ta liste : appuie sur « Ajouter ce coup », ou efface-le.",
    markOne: "Choisis au moins un coup, ou coche « Aucun premier coup ne gagne ».",
    notLegal: "Ce coup n'est pas permis dans cette position.",
    /** @type {(move: string, reply: string | null) => string} */
    refuted: (move, reply) =>
      `Non : « ${move} » perd. ${reply ? `Ton adversaire gagne avec cette riposte : ${reply}.` : "Ton adversaire ne peut plus jouer : il a gagné."}`,
    someWin: "Non : il existe au moins un coup gagnant.",
    /** @param {number} count */
    incomplete: (count) => `${count > 1 ? "Ces coups gagnent" : "Ce coup gagne"}, mais ta réponse est incomplète : cherche encore.`,
    where: "Où",
    move: "Coup",
  },

  index: {
    name: "Choisir des défis",
    level: "Niveau",
    chapter: "Chapitre",
    all: "Tous",
    solved: "✓ Résolu",
    /** @type {(solved: number, parts: number) => string} */
    begun: (solved, parts) => `${counted(solved, "question résolue", "questions résolues")} sur\u00a0${parts}`,
    /** @type {(shown: number, solved: number) => string} */
    tally: (shown, solved) =>
      shown === 0 ? "Aucun défi ne correspond à ce choix." : counted(shown, "défi") + (solved ? `, dont ${counted(solved, "résolu")}` : ""),
  },

  recheck: {
    button: "Refaire le calcul dans mon navigateur",
    agrees: "Ton navigateur trouve le même résultat que le certificat. Il a recalculé :",
    /** @param {string} field */
    differs: (field) => `Attention : ton navigateur ne trouve pas le même résultat que le certificat. Première différence : « ${field} ».`,
    notAsShown: "Attention : le certificat affiché sur cette page n'est pas celui que ton navigateur a recalculé.",
    notAsLinked: "Attention : le fichier JSON vers lequel mène cette page n'est pas le certificat que ton navigateur a recalculé.",
    linkRead: "Il a aussi lu le fichier JSON du certificat : c'est le même.",
    linkUnread: "Il n'a pas pu lire le fichier JSON du certificat : seul celui que contient cette page a été contrôlé.",
    found: "Sa réponse, à comparer avec celle du corrigé.",
    /** @param {number} n */
    example: (n) => `Il n'a traité que l'exemple n = ${figure(n)}.`,
    /** @type {(m: number, n: number) => string} */
    examplePair: (m, n) => `Il n'a traité que l'exemple m = ${figure(m)}, n = ${figure(n)}.`,
    starterWins: "Celui qui commence gagne.",
    starterLoses: "Celui qui commence perd.",
    /** @type {(names: string[], count: number) => string} */
    winners: (names, count) => {
      if (count === 1) return `Le seul coup gagnant : ${names[0]}.`;
      if (count === names.length) return `Les ${count} coups gagnants : ${names.join(" ; ")}.`;
      return `Les ${names.length} premiers des ${figure(count)} coups gagnants : ${names.join(" ; ")}.`;
    },
    /** @param {string[]} names */
    someWinners: (names) => `Il gagne par exemple ainsi : ${names.join(" ; ")}.`,
    /** @param {number} value */
    hidden: (value) => `Le nombre caché est ${figure(value)}.`,
    unreadable: "Attention : le certificat de cette page est illisible.",
    /** @param {boolean} misere */
    outcome: (misere) => `le gagnant, ${misere ? "en explorant les parties jusqu'à leur fin" : "par la règle du mex et la somme de Nim"}`,
    plainOutcome: "le gagnant",
    values: "la valeur de Grundy de chaque élément de la position",
    /** @type {(checked: number, cells: number) => string} */
    table: (checked, cells) =>
      checked < cells
        ? `${counted(checked, "case")} de la table sur ${figure(cells)} (le reste ne sert pas à cette position et n'a pas été contrôlé)`
        : `${cells > 1 ? `les ${figure(cells)} cases` : "l'unique case"} de la table`,
    /** @param {number} count */
    moves: (count) =>
      count === 0 ? "l'absence de tout coup possible" : `${count > 1 ? `les ${figure(count)} premiers coups` : "l'unique premier coup"} du certificat : nom, position laissée et verdict`,
    /** @param {number} count */
    replies: (count) => (count > 1 ? `les ${figure(count)} ripostes, toutes permises et gagnantes` : "l'unique riposte, permise et gagnante"),
    /** @param {number} count */
    candidates: (count) => `le gagnant pour ${counted(count, "valeur")} du nombre caché : une seule fait perdre celui qui commence`,
    scope: "Il est parti de la liste des coups permis publiée avec ce site, sans contrôler qu'elle suit les règles. Il n'a pas relu le texte du corrigé.",
    law: "la démonstration de la loi, pour toutes les tailles : la partie finit toujours, et la loi donne exactement les positions perdantes pour celui qui doit jouer",
    outcomeByLaw: "le gagnant, d'après cette loi",
    /** @param {number} count */
    sample: (count) => (count > 1 ? `les ${figure(count)} coups cités par le certificat, tous permis et gagnants` : "le coup cité par le certificat, permis et gagnant"),
    scopeOfLaw: "Il est parti des règles écrites dans le certificat, sans contrôler qu'elles sont celles de l'énoncé. Il n'a pas relu le texte du corrigé.",
    tooLong: "Attention : la démonstration de cette loi dépasse la limite de calcul. Ton navigateur n'a rien pu contrôler.",
    unread: "Il n'a pas lu les clés « rules » et « strategy » du certificat.",
  },
};

is-missing = il manque `{ $name }`
expected-whole-number = un nombre entier
did-you-mean = voulais-tu écrire `{ $name }` ?
copy-lists-other-puzzles = il n'énumère pas les défis que lui attribue le manifeste de la classe
player-data = les données du jeu interactif
about = { $subject } : { $message }
and-more = et { $count } de plus
separator-semicolon = {" ; "}
separator-and = {" et "}
separator-comma-and = {", et "}
cannot-read = impossible de lire `{ $path }` : { $error }
error-label = erreur{"\u00A0"}
help-label = aide{"\u00A0"}
count-puzzles =
    { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }
count-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
count-problems =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
count-names =
    { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
count-numbers =
    { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
count-columns =
    { $count ->
        [one] { $count } colonne
       *[other] { $count } colonnes
    }
count-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
count-statements =
    { $count ->
        [one] { $count } énoncé
       *[other] { $count } énoncés
    }
count-winning-moves =
    { $count ->
        [one] { $count } coup gagnant
       *[other] { $count } coups gagnants
    }
count-legal-moves =
    { $count ->
        [one] { $count } coup possible
       *[other] { $count } coups possibles
    }
progress-puzzles = défis
progress-copies = copies
progress-positions = positions
progress-heaps = tas
progress-shapes = formes
progress-pairs = lignes de couples
progress-pdf = fichiers PDF

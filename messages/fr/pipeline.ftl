dealt-from-another-seed = les dernières copies venaient d'une autre graine : celles qui ont été imprimées ne correspondent pas à cette grille, et l'ancienne graine les redonne
edited-since-dealt-all = les exercices ont changé depuis la distribution : imprime de nouveau toutes les copies, ou annule la modification
edited-since-dealt = les exercices ont changé depuis la distribution : annule la modification, ou imprime de nouveau ces copies : { $names }
class-has-no-seed = ces copies ont été publiées sans leur graine, et sont donc gardées quelle que soit la graine ; `--redeal` en tire d'autres
pupil-by-rank = l'élève n° { $rank } de la liste précédente
pupil-is-now = { $before } devient { $after }
pupils-came = Arrivée, avec une nouvelle copie : { $names }.
pupils-came-back = Retour, avec la même copie : { $names }.
pupils-left = Départ : { $names }.
pupils-renamed = Nom modifié, avec la même copie : { $names }.
no-format = aucun format n'a été demandé
moodle-needs-solutions = une banque Moodle contient ses réponses, et ne peut donc pas être faite sans les corrigés
moodle-hides-answers = Moodle les cache lui-même aux élèves tant qu'ils n'ont pas répondu
size-of-class-pdf = un lot de copies en PDF, toutes copies réunies,
size-of-class = un lot de copies, toutes copies réunies,
size-of-statements-pdf = un PDF sans corrigés
size-of-pdf = un PDF avec ses corrigés
size-of-edition = un recueil en Typst, en EPUB ou pour Moodle
edition-limit = { $what } est limité à { $limit } défis, et celui-ci en a { $puzzles }
compile-it-yourself = ou utilise `--format typst`, et compile-le toi-même
split-it = partage-le en plusieurs parties
need-different-techniques = demandent des méthodes différentes ({ $counts })
narrow-the-ranges = Resserre les intervalles de sa `position`
add-to-part = Dans son `[[part]]`, ajoute `require = {"{"} { $keys } {"}"}`
add-to-require = Sous `[require]`, ajoute `{ $keys }`
widen-ranges-too = { $remedy }. Il restera peu de positions, donc élargis aussi ses intervalles
copies-uneven = les copies de { $id } ne sont pas de même difficulté : elles { $causes }. { $remedy }
not-the-checkers = n'est pas le résultat du vérificateur pour `{ $position }`
with-n = pour n = { $n }, { $cause }
no-pdf-in-memory = un PDF ne peut pas être produit en mémoire
ask-for-typst = demande sa source Typst
not-a-published-path = `{ $path }` ne peut pas être le nom d'un fichier publié
two-files-one-name = deux fichiers s'appelleraient `{ $path }`
ask-who-wins = demande plutôt qui gagne, avec `question = "winner"`
certificate-limit = un certificat publié est limité à { $limit } Mio
choose-a-last-range = choisis un dernier intervalle où une seule valeur fait perdre le joueur qui commence
widen-the-ranges = élargis les intervalles de `position`, ou demande moins de conditions
too-many-moves-to-list = `{ $position }` a plus de { $limit } coups possibles, la limite pour énumérer tous les coups gagnants
checker-rejects = { $id } : le vérificateur rejette la réponse pour `{ $position }` : { $rejection }
strategy-lists-no-moves = une stratégie dit qui gagne dans `{ $position }`, mais énumérer tous les coups gagnants dépasse la limite de la recherche
no-such-pupil = la liste de classe n'a pas d'élève `{ $name }`
copy-no-longer-given = les exercices ont changé depuis la distribution de cette copie, et ne la redonnent plus
undo-or-rebuild = annule la modification, ou publie de nouveau les copies
ids-run = ses identifiants vont de `{ $first }` à `{ $last }`
what-an-id-is = un identifiant est le nom du fichier d'un défi, sans `.md`
no-such-puzzle = le recueil « { $title } » n'a pas de défi `{ $id }`
deal-damaged = la mémoire des copies distribuées est abîmée
deal-afresh = tire de nouvelles copies
have-winning-moves = ont un nombre de coups gagnants qui va de { $least } à { $most }
have-legal-moves = ont un nombre de coups possibles qui va de { $least } à { $most }
losing-but-wins = `losing` est vrai pour n = { $n }, mais le joueur qui commence gagne dans `{ $position }`
not-losing-but-loses = `losing` est faux pour n = { $n }, mais le joueur qui commence perd dans `{ $position }`
position-is = `{ $position }` est { $rejection }
answers-where-none-should-be = `{ $path }` contient des réponses, là où il ne devrait pas y en avoir
gradebook-kept = `{ $usual }` contient ton travail, et reste tel quel ; celui de la classe d'aujourd'hui est `{ $path }`
not-a-manifest = ce n'est pas le manifeste d'un recueil : { $error }

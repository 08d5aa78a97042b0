dealt-from-another-seed = the class was last dealt from another seed, so copies that were printed then do not match this key; that seed gives them back
edited-since-dealt-all = the exercises were edited since the class was dealt: print every copy again, or undo the edit
edited-since-dealt = the exercises were edited since the class was dealt: undo the edit, or print these copies again: { $names }
class-has-no-seed = this class set was published without its seed, so its copies are kept whatever the seed; `--redeal` deals afresh
pupil-by-rank = number { $rank } of the last list
pupil-is-now = { $before } is now { $after }
pupils-came = Came, with a new copy: { $names }.
pupils-came-back = Came back, to the same copy: { $names }.
pupils-left = Left the class: { $names }.
pupils-renamed = Renamed, with the same copy: { $names }.
no-format = no format was asked for
moodle-needs-solutions = a Moodle bank holds its answers, so it cannot be made without solutions
moodle-hides-answers = Moodle itself hides them from pupils until they have answered
size-of-class-pdf = a class set in PDF, all copies together,
size-of-class = a class set, all copies together,
size-of-statements-pdf = a PDF without solutions
size-of-pdf = a PDF with its corrigés
size-of-edition = a book in Typst, in EPUB or for Moodle
edition-limit = { $what } has a limit of { $limit } puzzles, and this one has { $puzzles }
compile-it-yourself = or use `--format typst`, and compile it yourself
split-it = split it into several
need-different-techniques = need different techniques ({ $counts })
narrow-the-ranges = Narrow the ranges of its `position`
add-to-part = In its `[[part]]`, add `require = {"{"} { $keys } {"}"}`
add-to-require = Below `[require]`, add `{ $keys }`
widen-ranges-too = { $remedy }. Few positions will be left, so widen its ranges too
copies-uneven = the copies of { $id } are not equally hard: they { $causes }. { $remedy }
not-the-checkers = is not the checker's for `{ $position }`
with-n = with n = { $n }, { $cause }
no-pdf-in-memory = a PDF cannot be built in memory
ask-for-typst = ask for its Typst source
not-a-published-path = `{ $path }` cannot name a published file
two-files-one-name = two files would be named `{ $path }`
ask-who-wins = ask who wins instead, with `question = "winner"`
certificate-limit = a published certificate has a limit of { $limit } MiB
choose-a-last-range = choose a last range that holds exactly one value for which the player to move loses
widen-the-ranges = widen the ranges of `position`, or ask for less
too-many-moves-to-list = `{ $position }` has more than { $limit } legal moves, the limit for listing every winning one
checker-rejects = { $id }: the checker rejects the answer to `{ $position }`: { $rejection }
strategy-lists-no-moves = a strategy says who wins `{ $position }`, but listing every winning move is past the limit of search
no-such-pupil = the roster has no pupil `{ $name }`
copy-no-longer-given = the exercises were edited since this copy was dealt, and no longer give it
undo-or-rebuild = undo the edit, or build the class set again
ids-run = its ids run from `{ $first }` to `{ $last }`
what-an-id-is = an id is the name of a puzzle's file, without `.md`
no-such-puzzle = « { $title } » has no puzzle `{ $id }`
deal-damaged = the record of who was dealt what is damaged
deal-afresh = deal the class afresh
have-winning-moves = have from { $least } to { $most } winning moves
have-legal-moves = have from { $least } to { $most } legal moves
losing-but-wins = `losing` is true for n = { $n }, but the player to move wins in `{ $position }`
not-losing-but-loses = `losing` is false for n = { $n }, but the player to move loses in `{ $position }`
position-is = `{ $position }` is { $rejection }
answers-where-none-should-be = `{ $path }` holds answers, where none should be
gradebook-kept = `{ $usual }` holds your own work, and stays as it is; the one for today's class is `{ $path }`
not-a-manifest = not a book's manifest: { $error }

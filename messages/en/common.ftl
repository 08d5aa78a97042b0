is-missing = `{ $name }` is missing
expected-whole-number = a whole number
did-you-mean = did you mean `{ $name }`?
copy-lists-other-puzzles = it does not list the puzzles that the class's manifest gives it
player-data = the player's data
about = { $subject }: { $message }
and-more = and { $count } more
separator-semicolon = {"; "}
separator-and = {" and "}
separator-comma-and = {", and "}
cannot-read = cannot read `{ $path }`: { $error }
error-label = error
help-label = help
count-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
count-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
count-problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
count-names =
    { $count ->
        [one] { $count } name
       *[other] { $count } names
    }
count-numbers =
    { $count ->
        [one] { $count } number
       *[other] { $count } numbers
    }
count-columns =
    { $count ->
        [one] { $count } column
       *[other] { $count } columns
    }
count-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
count-statements =
    { $count ->
        [one] { $count } statement
       *[other] { $count } statements
    }
count-winning-moves =
    { $count ->
        [one] { $count } winning move
       *[other] { $count } winning moves
    }
count-legal-moves =
    { $count ->
        [one] { $count } legal move
       *[other] { $count } legal moves
    }
progress-puzzles = puzzles
progress-copies = copies
progress-positions = positions
progress-heaps = heaps
progress-shapes = shapes
progress-pairs = lines of pairs
progress-pdf = PDF files

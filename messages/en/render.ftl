cannot-pack = cannot pack an archive: { $error }
template-nesting-limit = a template has a limit of { $limit } levels of nesting
class-needs-answer-class = a class set needs the `class="answer"` of `templates/parts/solution.html`
malformed-fragment =
    a file of `templates/` is not well-formed XHTML: { $error }
    near: { $around }
close-every-tag = close every tag, as in `<br/>`, and write `&#160;` or `&amp;`, not `&nbsp;` or `&`
url-too-long-for-qr = the book's `url` does not fit in a QR code: { $error }
template-replaces-nothing = `templates/{ $name }` replaces no built-in file; did you mean `templates/{ $meant }`?
template-ignores-pictures = `templates/{ $name }` never reads `depicted`, as the built-in one does, and so may speak of heaps in a puzzle that has a `picture`
no-such-template = there is no `templates/{ $name }`
word-is-missing = `templates/{ $file }` has no `{ $key }` under `[{ $table }]`
in-templates = in `templates/`: { $error }
in-answer-table = in `reponses.csv`: { $error }
template-outdated = `templates/{ $name }` may have been written for another version of the built-in file; move it away, run `defis init --template { $name }`, and carry your changes over
template-retired = `templates/{ $name }` is no longer a built-in file, so your changes to it have no effect; carry them over to the file that the changelog names, and delete it
template-carries-another = in a book, each template is a file of its own
move-carried-template = delete this line, and move what follows it to the file that it names

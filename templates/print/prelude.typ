// This comes before every Typst source, so that a book's own `style.typ` need not define it.

// What the site folds: set in full, or replaced by the page that has it.
#let fold(title, body) = body
#let cited(name, body) = context if query(label(name)) != () {
  block(text(fill: luma(80))[#body~: voir #if name.starts-with("lecons/") [la leçon de la ];p.~#link(label(name), str(counter(page).at(label(name)).first())).])
}
// That the players take turns, which a book says only once.
#let turns(body) = body
#let recap(body) = block(sticky: true, body)
#let part-title(body) = block(sticky: true, above: 1.5em, width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 0.4em), strong(body))
// « Pour aller plus loin », and the way from its question to its answer.
#let remark(title, body) = block(above: 1.1em, width: 100%)[#if title != [] { text(weight: "semibold", smallcaps[#title.]) + h(0.3em) } #body]
#let onward(name, body) = context if query(label(name)) != () {
  box(link(label(name), text(size: 0.9em, style: "italic", fill: luma(80))[#body p.~#counter(page).at(label(name)).first().]))
}
// In ems.
#let tallest-drawing = state("tallest-drawing", {{ 22 if book.paper == "a5" else 26 }})


{% include "print/style.typ" %}
// One copy for each pupil. Each starts on the front of a sheet, and counts its own pages.

#show: setup
{% for copy in copies %}
{%- set pupil = copy[0] %}
#[
#set page(header: context running(
  columns: (1fr, 1fr),
  [#emph(shortened(book-title)) · page~#(here().page() + 1 - locate(label("copies/{{ pupil.slug }}")).page()) · code~{{ pupil.code }}],
  text(fill: black, size: 1.1em, breakable(30, strong({{ pupil.label | typst }}))),
))
#anchor("copies/{{ pupil.slug }}")
#place(hide(heading(level: 1, {{ pupil.label | typst }})))
#block(below: 2em, width: 100%, {
  set par(justify: false)
  text(size: 2.1em, hyphenate: false, breakable(24, book-title))
  {% if book.subtitle %}block(above: 1em, emph({{ book.subtitle | typst }}))
  {% endif %}{% if not pupil.is_named %}block(above: 2em)[Nom et prénom~: #box(width: 1fr, repeat(text(fill: faint)[.], gap: 0.2em))]
  {% endif %}
})
{% if preface %}
{{ preface }}

#v(3em, weak: true)
{% endif %}
{%- for puzzle in copy[1] %}
{% if not loop.first %}#pagebreak(){% endif %}
{% if puzzle.chapter %}
#block(below: 1em, text(size: 1.6em, {{ puzzle.chapter[0] | typst }}))
{{ puzzle.chapter[1] }}

{% endif %}
#puzzle-head({{ puzzle.id | typst }}, [{{ puzzle.family }}], {{ ("" if puzzle.level == "unrated" else words.levels[puzzle.level]) | typst }}, [Défi {{ puzzle.number }} · #{{ puzzle.title | typst }}])

#statement[
{{ puzzle.statement }}
]
{% endfor %}
]
{% if not loop.last %}#pagebreak(to: "odd"){% endif %}
{% endfor %}

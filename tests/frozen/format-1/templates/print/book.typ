{% include "print/style.typ" %}
// The book.

#show: setup
#let is-large = {{ book.count > 12 }}

// Pages of their own, with `name` in their running head.
#let paged(name, body) = {
  set page(
    header: context {
      let (number, title) = (counter(page).display(), emph(shortened(book-title)))
      if calc.odd(here().page()) { running(title, [#name #h(1.2em) *#number*]) }
      else { running([*#number* #h(1.2em) #name], title) }
    },
  )
  body
}
#let part(title, body) = paged(title, {
  v(if small { 6mm } else { 14mm })
  heading(level: 1, title)
  body
})
#let pointers(..links) = block(above: 1.1em, width: 100%, align(right, text(
  size: 0.92em, fill: faint, style: "italic", links.pos().join[ #h(0.4em) · #h(0.4em) ],
)))

// The puzzles of a level, on its opening page.
#let gallery(..cards) = grid(
  columns: (1fr, 1fr), column-gutter: 1.5em, stroke: (top: hairline), inset: (y: if small { 0.7em } else { 1.5em }),
  ..cards.pos().map(((slug, id, title, thumbnail)) => grid.cell(breakable: false, link(label("defis/" + slug), {
    set par(justify: false)
    set text(hyphenate: false)
    block(height: if small { 13mm } else { 21mm }, width: 100%, below: 0.8em, align(center + horizon, thumbnail))
    align(center, breakable(24)[*#title* \ #aside[#id · page~#page-of("defis/" + slug)]])
  }))),
)

#page({
  set align(center)
  set par(justify: false)
  set text(hyphenate: false)
  v(2fr)
  {% if book.author %}text(size: 1.3em, tracking: 0.05em, smallcaps({{ book.author | typst }}))
  v(2.5em)
  {% endif %}title(text(size: if book-title.len() > 60 { 1.2em } else { 2.1em }, weight: "regular", breakable(20, book-title)))
  v(1.2em)
  line(length: 18%, stroke: 1pt + accent)
  {% if book.subtitle %}v(1.2em)
  block(width: 65%, text(size: 1.35em, style: "italic", {{ book.subtitle | typst }}))
  {% endif %}v(1.5fr)
  // The rows of the game of Marienbad.
  stack(spacing: 0.5em, ..(1, 3, 5, 7).map(count => stack(
    dir: ltr, spacing: 0.6em, ..(circle(radius: 0.62em, fill: rgb("#d98c5f"), stroke: 0.7pt + accent),) * count,
  )))
  v(3fr)
})

#paged[Sommaire][
  #v(if small { 6mm } else { 14mm })
  #heading(level: 1, outlined: false, bookmarked: true)[Sommaire]
  #show outline.entry.where(level: 1): set block(above: 1.1em)
  #show outline.entry.where(level: 1): set text(weight: "bold")
  #show outline.entry.where(level: 1): set outline.entry(fill: none)
  #set outline.entry(fill: repeat(text(fill: faint)[.], gap: 0.35em))
  #set par(justify: false)
  #let entries = outline(title: none, depth: 2, indent: 0.8em)
  #if is-large and not small { columns(2, gutter: 2.5em, entries) } else { entries }
]
{% if preface %}
#part[Préface][
{{ preface }}
]
{% endif %}
{%- for level in levels %}
{%- set name = words.levels[level[0]] | typst %}
#paged[Niveau #lower({{ name }})][
#if is-large { v(if small { 2mm } else { 8mm }) }
#if is-large { heading(level: 1)[Niveau #lower({{ name }})] } else {
  place(hide(heading(level: 1)[Niveau #lower({{ name }})]))
}
{%- if book.count > 12 %}
#gallery(
{%- for puzzle in level[1] %}
  ("{{ puzzle.slug }}", {{ puzzle.id | typst }}, {{ puzzle.title | typst }}, {{ puzzle.thumbnail }}),
{%- endfor %}
)
#pagebreak()
{%- endif %}
{% for puzzle in level[1] %}
{% if not loop.first %}#pagebreak(){% endif %}
#anchor("defis/{{ puzzle.slug }}")
#puzzle-head({{ puzzle.id | typst }}, [{{ puzzle.family }}], {{ name }}, {{ puzzle.title | typst }}, code: {{ puzzle.code }})

#statement[
{{ puzzle.statement }}
{% if solutions %}
#pointers([Indices page~#page-of("indices/{{ puzzle.slug }}")], [Corrigé page~#page-of("corriges/{{ puzzle.slug }}")])
{% endif %}]
{%- endfor %}
]
{% endfor %}
{%- if solutions %}
#part[Indices][
Les indices d’un défi vont du simple coup de pouce à la méthode. Lis-les un par un, en cachant les suivants.
{% for level in levels %}{% for puzzle in level[1] %}
#block(above: 1.6em, together(share: 0.3)[
#block(sticky: true, below: 0.7em, width: 100%)[#anchor("indices/{{ puzzle.slug }}")#breakable(30, strong({{ puzzle.title | typst }})) #h(1fr) #aside[#breakable(30, {{ puzzle.id | typst }}) · énoncé page~#page-of("defis/{{ puzzle.slug }}")]]

{{ puzzle.hints }}
])
{% endfor %}{% endfor %}
]

// On a right-hand page, so that no answer faces it.
#pagebreak(to: "odd", weak: true)
#part[Corrigés][
Chaque corrigé commence par la réponse, puis la démontre. Si tu cherches encore, ne tourne pas la page~: essaie d’abord les indices.

#v(1em)
#set par(justify: false)
{% for level in levels %}
#section[Niveau #lower({{ words.levels[level[0]] | typst }})]
#grid(columns: (1fr, 1fr), column-gutter: 2.5em, row-gutter: 0.62em,
{%- for puzzle in level[1] %}
  link(label("corriges/{{ puzzle.slug }}"))[#breakable(24, {{ puzzle.title | typst }}) #box(width: 1fr, repeat(text(fill: faint)[.], gap: 0.35em)) #page-of("corriges/{{ puzzle.slug }}")],
{%- endfor %}
)
{% endfor %}
]
{% for level in levels %}{% for puzzle in level[1] %}
#paged[Corrigé de #shortened({{ puzzle.id | typst }})][
#anchor("corriges/{{ puzzle.slug }}")
#puzzle-head({{ puzzle.id | typst }}, [{{ puzzle.family }}], {{ words.levels[level[0]] | typst }}, [Corrigé~: #{{ puzzle.title | typst }}], outlined: false)
#block(above: 0pt, aside(emph[Énoncé page~#page-of("defis/{{ puzzle.slug }}")]))

{{ puzzle.solution }}
]
{% endfor %}{% endfor %}
{%- if lessons %}
#part[Leçons][
{% for lesson in lessons %}
{% if not loop.first %}#v(2.2em, weak: true){% endif %}
#heading(level: 2, {{ lesson.title | typst }})#label("lecons/{{ lesson.slug }}")

{{ lesson.body }}
{% endfor %}
]
{% endif %}
#part[Les jeux du recueil][
{% for game in games %}
#block(below: 2.2em, together(share: if small { 0.76 } else { 0.62 })[
#heading(level: 2, {{ game.title | typst }}{% if game.variant %} + " (" + {{ game.variant | typst }} + ")"{% endif %})#label("jeux/{{ game.slug }}")

{{ game.body }}
])
{% endfor %}
]
{% endif %}
#page[
  #set text(size: 0.92em)
  #set par(justify: false)
  #v(1fr)
  #heading(level: 1, outlined: false, bookmarked: true, text(size: 0.5em)[Colophon])

  #breakable(40, emph(book-title)){% if book.author %} · #{{ book.author | typst }}{% endif %}
{% if book.licence %}
  #{{ book.licence | typst }}
{% endif %}{% if book.url %}
  En ligne~: #link({{ book.url | typst }}, raw({{ book.url | typst }}))
{% endif %}
  Recueil composé par `defis` et mis en page avec Typst, en Libertinus Serif.
{%- if solutions %} Chaque réponse a été recalculée par un second programme avant d’être publiée.

  Les positions ont été tirées par le générateur n°~{{ generator }}, avec la graine «\u{202f}#breakable(40, {{ book.seed | typst }})\u{202f}». Si les sources du recueil sont dans le dossier `puzzles`, cette commande refait le même livre~:

  #raw(block: true, "defis build --seed=" + {{ book.seed | shell | typst }} + " --format pdf")
{%- endif %}
]

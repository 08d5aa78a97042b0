// Set from the start: Typst sees an update only on its second pass, and keeps both layouts in memory.
#let tallest-drawing = state("tallest-drawing", 10)
{% include "print/style.typ" %}
{% include "print/flow.typ" %}
// The book. Its parts follow each other, so that no page is left nearly empty.
{%- set puzzles = [] %}{% for shelf in shelves %}{% set_global puzzles = [...puzzles, ...shelf.puzzles] %}{% endfor %}
{%- set hinted = [puzzle for puzzle in puzzles if puzzle.rounds] %}
{%- set answered = [puzzle for puzzle in puzzles if puzzle.further] %}

#show: setup
#let framed-answer = answer
#let answer(body) = block(sticky: true, above: 0.9em, below: 1em, framed-answer(illustrated(body)))
#let kicker(body) = text(fill: accent, spaced(body))
#let ornament = stack(dir: ltr, spacing: 0.5em, ..(none, accent, none).map(fill => circle(radius: 0.2em, fill: fill, stroke: 0.5pt + accent)))

#let opening-block(body) = block(
  sticky: true, width: 100%, above: 0pt, below: 2em, inset: (top: if small { 3mm } else { 9mm }), align(center, body + ornament),
)

// Opens a chapter or a part, on a new page unless the `share` of this one is free.
#let opening(name, title, above: none, share: 30%, introduction) = {
  v(2.6em, weak: true)
  needs(share)
  opening-block({
    [#metadata(title)<opening>#anchor(name)]
    if above != none { block(below: 1.1em, kicker(above)) }
    heading(level: 1, breakable(24, title))
  })
  if introduction not in ([], [ ]) {
    block(sticky: true, width: 100%, below: 2em, inset: (x: 7%), text(style: "italic", introduction))
  }
}

#page(margin: 0pt, fill: accent, {
  set align(center)
  set par(justify: false, leading: 0.45em)
  set text(hyphenate: false, size: if small { 10pt } else { 14.2pt })
  block(width: 100%, height: 40%, fill: rgb("#f6efdd"), inset: (x: 10%, top: 4%), below: 0pt, align(horizon, {
    {% if book.author %}block(below: 2.4em, text(size: 1.3em, tracking: 0.06em, smallcaps({{ book.author | typst }})))
    {% endif %}title(text(size: if book-title.len() > 60 { 1.1em } else if book-title.len() > 20 { 1.9em } else { 2.5em }, weight: "regular", fill: accent, breakable(18, book-title)))
    {% if book.subtitle %}block(above: 2em, width: 76%, text(size: 1.4em, style: "italic", {{ book.subtitle | typst }})){% endif %}
  }))
  block(width: 100%, height: 0.6%, spacing: 0pt, fill: rgb("#dfa552"))
  block(width: 100%, height: 59.4%, above: 0pt, align(horizon, pdf.artifact(image(format: "svg", width: 68%, bytes(
    ``` <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900">{% include "print/motif.svg" %}</svg>```.text.trim(),
  )))))
})

// The back of the cover: the contents, and the colophon at its foot.
#let entry(name, rank, title) = link(label(name), grid(
  columns: (if rank == none { 0pt } else { 1.9em }, 1fr, 2em), align: (left, left, right + bottom),
  text(fill: accent, number-type: "old-style", rank), breakable(24, title), page-of(name),
))
#let main-entry(name, title) = block(sticky: name.starts-with("chapitres/"), above: if small { 1.1em } else { 1.8em }, text(weight: "semibold", entry(name, none, title)))
#{
  set par(justify: false, leading: 0.4em, spacing: if small { 0.6em } else { 0.9em })
  set text(hyphenate: false)
  opening-block(heading(level: 1, outlined: false, bookmarked: true)[Sommaire])
  let entries = (
{%- if preface %}
    main-entry("preface")[Préface],
{%- endif %}
{%- for shelf in shelves %}
{%- set name %}{{ <shelf_title shelf prefix="Niveau" /> }}{% endset %}
    main-entry("chapitres/{{ loop.index }}", {{ (shelf.title or name) | typst }}),
{%- for puzzle in shelf.puzzles %}
    entry("defis/{{ puzzle.slug }}", [{{ puzzle.number }}], {{ puzzle.title | typst }}),
{%- endfor %}
{%- endfor %}
{%- for part in [[hinted, "indices", "Indices"], [solutions, "corriges", "Corrigés"], [lessons, "lecons", "Leçons"], [games, "jeux", "Les jeux et leurs tables"], [answered, "reponses", "Pour aller plus loin~: les réponses"]] %}{% if part[0] %}
    main-entry("{{ part[1] }}")[{{ part[2] }}],
{%- endif %}{% endfor %}
  )
  if entries.len() <= if small { 24 } else { 26 } { pad(x: 12%, entries.join()) } else {
    set text(size: if small { 0.9em } else { 1em })
    two-columns(entries.join())
  }
  v(1fr)
  block(width: 100%, above: 2em, breakable: false, {
    set align(center)
    set text(size: 0.82em, fill: faint)
    [#breakable(40, emph(book-title)){% if book.author %} · #{{ book.author | typst }}{% endif %}{% if book.licence %} · #{{ book.licence | typst }}{% endif %}
{% if solutions and book.url %}
    #link({{ book.url | typst }}, breakable(40, {{ book.url | typst }}))
{% endif %}{% if solutions %}
    {{ <checked_claim by="un programme" /> }} Graine~: #breakable(40, {{ book.seed | typst }}).
{% endif %}]
  })
}

#set page(
  // A page that opens a part has no running head.
  header: context {
    let earlier = query(<opening>).filter(it => it.location().page() <= here().page())
    let opens = earlier.any(it => it.location().page() == here().page() and it.location().position().y < 45mm)
    let before = earlier.filter(it => it.location().page() < here().page())
    if not opens and before != () {
      let (book, part) = (emph(shortened(book-title)), smallcaps(shortened(before.last().value)))
      if calc.odd(here().page()) { running(book, part) } else { running(part, book) }
    }
  },
  footer: context align(center, text(size: 0.9em, number-type: "old-style", counter(page).display())),
)
{% if preface %}
#opening("preface", "Préface")[]
{{ preface }}
{% endif %}
{#- What each statement says on its own page. #}
#let turns(body) = none

#block(above: 1.4em, aside[Sauf mention contraire, deux joueurs jouent à tour de rôle, sans jamais passer.
{%- if hinted %} Si tu sèches, les indices commencent p.~#page-of("indices").{% endif %}
{%- if lessons %} Les leçons, p.~#page-of("lecons"), expliquent les méthodes dont se servent les corrigés.{% endif %}])

{%- set chapters = 0 %}
{%- for shelf in shelves %}
{%- set name %}{{ <shelf_title shelf prefix="Niveau" /> }}{% endset %}
{%- if shelf.title %}{% set_global chapters = chapters + 1 %}{% endif %}
#opening("chapitres/{{ loop.index }}", {{ (shelf.title or name) | typst }}{% if shelf.title %}, above: [Chapitre {{ chapters }}]{% endif %}, share: 40%)[{{ shelf.introduction or "" }}]
{#- The first statement may break, rather than leave the preface alone on its page. #}
{%- for puzzle in shelf.puzzles %}
#puzzle-head("Défi {{ puzzle.number }}", [#anchor("defis/{{ puzzle.slug }}")
{%- if puzzle.rounds %}{{ "indices" if puzzle.rounds | length > 1 else "indice" }} p.~#pages-of({% for hint in puzzle.rounds %}"indices/{{ loop.index }}/{{ puzzle.slug }}", {% endfor %}) · {% endif %}
{%- if solutions %}corrigé p.~#page-of("corriges/{{ puzzle.slug }}"){% endif -%}
], {{ ("" if shelf.level or puzzle.level == "unrated" else words.levels[puzzle.level]) | typst }}, {{ puzzle.title | typst }}, code: {{ puzzle.code }})

#statement(together(share: {{ 0.25 if puzzle.slug == puzzles[0].slug else 0.42 }}, {
  let section(body) = none
  illustrated[{{ puzzle.statement }}]
}))
#v(1.1em)
#v(1fr)
{%- endfor %}
{% endfor %}

{%- if hinted %}
#opening("indices", "Indices", share: 35%)[Lis un seul indice, puis cherche encore. Les suivants sont rangés plus loin, pour que ton œil ne tombe pas dessus.]
#[
#set text(size: 0.94em)
{% for round in ["Premiers", "Deuxièmes", "Troisièmes", "Derniers"] %}
{%- set rank = loop.index0 %}
{%- for puzzle in [puzzle for puzzle in hinted if puzzle.rounds | length > rank] %}
{%- if loop.first %}
#section[{{ round }} indices]
{%- endif %}
#hint[#anchor("indices/{{ rank + 1 }}/{{ puzzle.slug }}")#link(label("defis/{{ puzzle.slug }}"))[Défi~{{ puzzle.number }}]][{{ puzzle.rounds[rank] }}]
{%- endfor %}
{%- endfor %}
]
{%- endif %}

{%- if solutions %}
#opening("corriges", "Corrigés", share: 65%)[Chaque corrigé donne d’abord la réponse. Si tu cherches encore, arrête-toi ici.]
{% for puzzle in puzzles %}
#v(2.2em, weak: true)
#puzzle-head("Défi {{ puzzle.number }}", [énoncé p.~#page-of("defis/{{ puzzle.slug }}")#anchor("corriges/{{ puzzle.slug }}")], "", {{ puzzle.title | typst }}, outlined: false)

{{ puzzle.solution }}
{% endfor %}
{%- endif %}

// What is there to be looked up is set smaller.
#let reference(body) = {
  set text(size: 0.92em)
  set par(leading: 0.52em, spacing: 0.7em)
  body
}
{%- if lessons %}
#opening("lecons", "Leçons")[]
#reference[
{% for lesson in lessons %}
#v(2em, weak: true)
#heading(level: 2, {{ lesson.title | typst }})#label("lecons/{{ lesson.slug }}")

{{ lesson.body }}
{% endfor %}
]
{%- endif %}

{%- if games %}
#opening("jeux", "Les jeux et leurs tables")[]
#tallest-drawing.update(30)
#reference[
#let section(body) = none
{% for game in games %}
{%- set numbers = [puzzle.number for puzzle in puzzles if game.slug in [played.slug for played in puzzle.games]] %}
#block(above: 2em)[
#heading(level: 2, {{ game.title | typst }}{% if game.variant %} + " (" + {{ game.variant | typst }} + ")"{% endif %})#label("jeux/{{ game.slug }}")
#block(aside[{{ "Défis" if numbers | length > 1 else "Défi" }} {{ numbers | list }}])

{{ game.body }}
]
{% endfor %}
]
#tallest-drawing.update(10)
{%- endif %}

{%- if answered %}
#opening("reponses", "Pour aller plus loin\u{a0}: les réponses")[]
#reference[
{% for puzzle in answered %}
#remark[#anchor("reponses/{{ puzzle.slug }}")#link(label("corriges/{{ puzzle.slug }}"), text(fill: accent)[Défi~{{ puzzle.number }}])][{{ puzzle.further }}]
{% endfor %}
]
{%- endif %}

{% include "print/style.typ" %}
// The key of a class: a grid of pupils by exercises.

#show: setup.with(title: book-title + "\u{a0}: les réponses")
#set par(justify: false, leading: 0.42em, spacing: 0.6em)
#set text(size: 8.5pt, hyphenate: false)
#set page(paper: "a4", flipped: true, margin: (x: 12mm, top: 17mm, bottom: 11mm), header: context running(
  [#emph(shortened(book-title)) · les réponses, à ne pas distribuer · graine «\u{202f}#shortened({{ book.seed | typst }})\u{202f}»],
  [Les démonstrations sont dans le dossier `corriges`. #h(1em) *#counter(page).display()*],
))
#place(hide(heading(level: 1)[Les réponses de la classe]))
#show: breakable.with(24)
{% for start in range(end=key.columns | length, step_by=6) %}
{%- set columns = key.columns[start:start + 6] %}
{% if not loop.first %}#pagebreak(){% endif %}
#table(
  columns: (30mm,) + (1fr,) * {{ columns | length }} + (14mm,), stroke: 0.4pt + luma(110), inset: (x: 0.5em, y: 0.55em),
  table.header([*Élève*],
  {%- for column in columns %}
    [*{{ column.rank }}\. #{{ column.title | typst }}* #text(fill: faint, {{ column.id | typst }}) \ {% for part in column.parts %}#box[{% if part[0] %}{{ part[0] }}) {% endif %}{{ <worth points={part[1]} /> }}] {% endfor %}],
  {%- endfor %}
    [{% if loop.last %}*Note* \ sur {{ key.points.figure }}{% else %}*Report*{% endif %}]),
  ..(
{%- for row in key.rows %}
    [#strong({{ row.pupil.label | typst }}) \ code~{{ row.pupil.code }}],
  {%- for column in columns %}
    [{% include "sheet/cell.typ" %}],
  {%- endfor %}
    [],
{%- endfor %}
  ).map(cell => table.cell(breakable: false, cell)),
)
{% endfor %}

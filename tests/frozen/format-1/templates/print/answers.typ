{% include "print/style.typ" %}
// The answers of a class, pupil after pupil.

#show: setup.with(title: book-title + "\u{a0}: les réponses")
#set par(justify: false)
#set text(size: 0.92em)
#set page(header: context {
  let pupils = query(heading.where(level: 2)).filter(pupil => pupil.location().page() < here().page())
  running(
    [#emph(shortened(book-title)) · réponses, à ne pas distribuer],
    [#if pupils != () [suite de #pupils.last().body #h(1em)] *#counter(page).display()*],
  )
})

#heading(level: 1)[Les réponses de la classe]

Copies tirées avec la graine «\u{202f}#breakable(40, {{ book.seed | typst }})\u{202f}». Les démonstrations sont dans le dossier `corriges`.
{% for copy in copies %}
#v(2em, weak: true)
#heading(level: 2, {{ copy[0].label | typst }})
{% for answer in copy[1] %}
#section[#breakable(30, {{ answer[0].id | typst }}) · #breakable(30, {{ answer[0].title | typst }})]
#block(sticky: true, text(fill: faint, {{ answer[0].description | typst }}))

{{ answer[1] }}
{% endfor %}
{%- endfor %}

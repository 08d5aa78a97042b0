// The look of every printed edition. It is a Tera template, so it must never put `{` before `#`,
// `%` or another `{`.

#let paper = "{{ book.paper }}"
#let small = paper == "a5"
#let book-title = {{ book.title | typst }}
#let accent = rgb("#7d2e11")
#let faint = luma(80)
#let tint = rgb("#f7f2e7")
#let hairline = 0.4pt + luma(165)

#let spaced(body) = text(size: 0.8em, tracking: 0.12em, upper(body))
#let aside(body) = text(fill: faint, size: 0.9em, body)

// Lets a word that is wider than the page break anywhere.
#let breakable(longest, body) = {
  show regex("\\S{" + str(longest) + ",}"): word => word.text.clusters().join(box())
  body
}

#let setup(title: book-title, body) = {
  set document(title: title, date: none{% if book.author %}, author: {{ book.author | typst }}{% endif %})
  set page(paper: paper, margin: if small {
    (inside: 17mm, outside: 14mm, top: 18mm, bottom: 17mm)
  } else {
    (inside: 30mm, outside: 26mm, top: 26mm, bottom: 24mm)
  })
  set text(font: ("Libertinus Serif", "New Computer Modern Math"), lang: "fr", size: if small { 9.5pt } else { 11pt })
  set par(justify: true, leading: 0.56em, spacing: 0.8em)
  // Libertinus has a tiny sign for the Nim sum, and a narrow space that hardly shows.
  show "⊕": set text(font: "New Computer Modern Math")
  show "\u{202f}": set text(size: 1.5em, top-edge: 0pt, bottom-edge: 0pt)
  set list(indent: 0.4em, spacing: 0.7em, marker: text(fill: accent)[•])
  set enum(indent: 0.4em, spacing: 0.7em)
  show heading: set par(justify: false)
  show heading: set text(hyphenate: false)
  show heading.where(level: 1): it => block(below: 0.9em, text(size: 1.5em, weight: "regular", it.body))
  show heading.where(level: 2): it => block(above: 0.6em, below: 0.7em, sticky: true, text(size: 1.15em, weight: "semibold", breakable(30, it.body)))
  show heading.where(level: 3): set text(weight: "regular", style: "italic", size: 1.1em, fill: accent)
  show heading.where(level: 3): set block(above: 1.1em, below: 0.6em)
  show heading.where(level: 4): set block(above: 1.2em, below: 0.65em)
  show raw: it => breakable(66, it)
  show raw.where(block: true): it => block(width: 100%, fill: tint, inset: 0.8em, {
    set par(justify: false)
    it
  })
  body
}

// What the statements, corrigés and lessons are made of.

#let section(body) = heading(level: 3, outlined: false, bookmarked: false, body)
#let subsection(body) = heading(level: 4, outlined: false, bookmarked: false, body)
#let step(rank, title, body) = {
  let head = if title != [] { text(weight: "semibold")[#text(fill: accent)[#rank.] #title] + h(0.6em) }
  // It runs into a paragraph, and stands above a table.
  let is-above = body.at("children", default: ()).at(0, default: body).func() == block
  block(width: 100%)[#if is-above and head != none { block(sticky: true, head) } else { head } #body]
}
// Not `emph`, which would invert the italics of a formula.
#let story(body) = block(width: 100%, text(style: "italic", body))
#let formula(body) = {
  set text(style: "normal")
  show emph: it => text(style: "italic", it.body)
  body
}
// Keeps `body` on one page, unless it takes more than this share of one.
#let together(body, share: 0.5) = layout(room => {
  let height = measure(body, width: room.width).height
  block(width: 100%, breakable: height > share * page.height, body)
})
#let question(body) = block(width: 100%, inset: (left: 0.8em), outset: (y: 0.2em), above: 1em, stroke: (left: 1.5pt + accent), body)
#let answer(body) = {
  let panel = block(width: 100%, inset: (x: 0.9em, y: 0.8em), fill: tint, body)
  // Measuring every answer of a very long book would take too much memory.
  block(above: 0.9em, below: 1em, if {{ book.count > 100 }} { panel } else { together(share: 0.25, panel) })
}
#let further(body) = block(text(fill: faint, body))
#let notation(body) = block(sticky: true, further(body))
#let quotation(body) = block(inset: (left: 1em, y: 0.3em), stroke: (left: 1.5pt + luma(190)), body)
#let divider-line = align(center, line(length: 25%, stroke: hairline))
#let hint(title, body) = block(spacing: 0.8em, inset: (left: 4.2em))[#h(-4.2em)#box(width: 4.2em, text(weight: "semibold", smallcaps(title)))#body]

#let plate(body) = block(width: 100%, above: 0.9em, below: 0.9em, breakable: false, align(center, body))

// The most ems for a drawing `height` pixels high. In a book, a tall one keeps its numbers legible.
#let ems-high(height) = calc.max(tallest-drawing.get(), {{ 0 if book.worksheet else "calc.min(height / 32, 22)" }})

// `width` and `height` are in the pixels of the site. It shrinks to fit the room that it has.
#let drawing(width, height, description, svg) = layout(room => {
  let tallest = calc.min(room.height, ems-high(height) * text.size)
  let unit = calc.min(text.size / 21, room.width / width, tallest / height)
  image(
    bytes(svg.replace("<svg ", "<svg font-family='Libertinus Serif' ", count: 1)),
    format: "svg", width: width * unit, alt: if description != "" { description },
  )
})

#let picture(path, description) = box(layout(room => {
  let size = measure(image(path))
  let factor = calc.min(0.75, room.width / size.width, (if small { 75mm } else { 110mm }) / size.height)
  image(path, width: size.width * factor, alt: description)
}))

#let shaded(body) = table.cell(fill: luma(232), strong(body))
#let marked(body) = table.cell(stroke: 1.3pt + accent, body)

// A large grid of single words, with all of a column in one cell: Typst keeps 15 kB for each cell.
// It also keeps each call of a function, hence the loops.
#let are-words(cells) = {
  for cell in cells {
    while cell.has("body") { cell = cell.body }
    if not cell.has("text") or " " in cell.text { return false }
  }
  true
}
#let by-columns(cells, columns, size) = {
  let (pitch, rows) = (1.5 * size, cells.chunks(columns.len()))
  for (x, width) in columns.enumerate() {
    let lines = for row in rows {
      let cell = row.at(x)
      if cell.func() != table.cell { (cell,) }
      else if cell.has("stroke") { (box(width: width, stroke: cell.stroke, cell.body),) }
      else { (cell.body,) }
    }
    (table.cell(inset: 0pt, fill: rows.first().at(x).at("fill", default: none), {
      set text(top-edge: 0.72 * pitch, bottom-edge: -0.28 * pitch)
      set par(leading: 0pt)
      if x == 0 { place(top + left, curve(stroke: hairline, ..for y in range(1, rows.len()) {
        (curve.move((0pt, y * pitch)), curve.line((columns.sum(), y * pitch)))
      })) }
      lines.join(linebreak())
    }),)
  }
}

// `widths` gives each column's longest word and longest cell, in tenths of an em. Columns give
// up their spare room first; then the type gets smaller.
#let sized-table(kind, widths: (), head: 0, foot: 0, caption: none, ..cells) = {
  let (cells, count) = (cells.pos(), widths.len())
  let rows = calc.div-euclid(cells.len(), count)
  let is-grid = kind == "values"
  let is-short = if is-grid { rows <= 27 } else { rows <= 9 and widths.map(array.last).sum() < 600 }
  block(width: 100%, above: 1em, below: 1em, breakable: not is-short, layout(room => {
    let padding = if is-grid { 0.22 } else { 0.55 }
    let least = widths.map(width => width.first() / 10 + 2 * padding + 0.1)
    let most = widths.map(width => width.last() / 10 + 2 * padding + 0.1)
    if is-grid and count > 1 {
      let side = calc.max(..most.slice(1))
      least = (calc.max(least.first(), calc.min(most.first(), 3.6)),) + (side,) * (count - 1)
      most = (most.first(),) + (calc.max(side, 1.9),) * (count - 1)
    }
    let size = calc.min(0.9 * text.size, room.width / least.sum())
    let spare = most.sum() - least.sum()
    let share = if spare > 0 { calc.min(1, (room.width / size - least.sum()) / spare) } else { 0 }
    set par(justify: false)
    set align(center)
    block(width: 100%, {
      if caption != none {
        block(sticky: true, below: 0.6em, text(size: 0.92em, style: "italic", fill: faint, caption))
      }
      set text(size: size, hyphenate: false, number-width: "tabular")
      let bold(cells) = if is-grid { cells } else { cells.map(strong) }
      let columns = least.zip(most).map(((least, most)) => (least + share * (most - least)) * size)
      let body = cells.slice(head * count, (rows - foot) * count)
      let is-large = is-grid and is-short and head == 1 and body.len() > 64 and are-words(body)
      table(
        columns: columns,
        inset: (x: padding * size, y: 0.42em),
        align: if is-grid { center + horizon } else if kind == "binary" { right } else { left },
        stroke: if is-grid { hairline } else {
          (x, y) => (
            top: if y > 0 and (y == head or y == rows - foot) { 0.7pt } else if y > 0 { hairline },
            right: if kind == "binary" and x == 1 { hairline },
          )
        },
        ..if head > 0 { (table.header(..bold(cells.slice(0, head * count))),) },
        ..if is-large { by-columns(body, columns, size) } else { body },
        ..bold(cells.slice((rows - foot) * count)),
      )
    })
  }))
}

// Places in the book have the paths of the site's pages as labels: "corriges/solo-001".

#let anchor(name) = [#metadata(none)#label(name)]
#let page-of(name) = context link(label(name), str(counter(page).at(label(name)).first()))
#let see(name, body) = context if query(label(name)) == () { body } else {
  link(label(name), body)
  if counter(page).at(label(name)) != counter(page).get() [ (p.~#page-of(name))]
}

#let web(address, body) = {
  link(address, body)
  footnote(link(address, raw(address)))
}

// The head of a statement or of a corrigé: « Défi 3 », the pages to turn to, a `level` that may be
// empty, and its title. `code` is an address and its QR code, or none.
#let puzzle-head(name, pointers, level, title, code: none, outlined: true) = {
  let words = {
    set par(justify: false)
    block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.4em), below: 0.7em, {
      text(fill: accent, weight: "semibold", size: 1.1em, spaced(name))
      text(fill: faint, size: 0.85em)[#if level != "" [#h(0.8em) #smallcaps(lower(level))] #h(1fr) #emph(pointers)]
    })
    // Its bookmark has the number too.
    show heading: block(above: 0pt, text(size: 1.15em, weight: "semibold", breakable(30, title)))
    heading(level: 2, outlined: outlined, bookmarked: true)[#name · #title]
  }
  block(sticky: true, below: 0.9em, width: 100%, if code == none { words } else {
    let (address, svg) = code
    grid(columns: (1fr, auto), column-gutter: 4mm, align: bottom, words, link(address, {
      set align(center)
      image(bytes(svg), format: "svg", width: 15mm, alt: address)
      block(above: 1.2mm, text(size: 0.68em, fill: faint)[Joue en ligne])
    }))
  })
}

#let statement(body) = body

// The line at the top of a page.
#let running(left-part, right-part, columns: (1fr, auto)) = {
  set text(size: 0.85em, fill: faint, hyphenate: false)
  set par(justify: false)
  grid(columns: columns, column-gutter: 1em, align: (left + bottom, right + bottom), left-part, right-part)
}
#let shortened(words) = {
  let letters = words.clusters()
  if letters.len() > 60 { letters.slice(0, 58).join() + "…" } else { words }
}

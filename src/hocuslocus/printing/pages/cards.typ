// The sheets of cards. docs/paper.md gives the reasons for this geometry.
#import "kit.typ": *
#import "swirls.typ": swirls

#let card = 55mm
#let bleed = 4mm
#let cell = card + 2 * bleed
#let drift = 3.2mm // No mark comes nearer to a card than this.

// The objects behind each place's cards. No row is another one shifted or reversed, so a stack that was
// never shuffled has no order to learn.
#let deal = ((0, 2, 4, 3, 1), (4, 1, 3, 2, 0), (3, 0, 2, 1, 4), (2, 4, 1, 0, 3), (1, 3, 0, 4, 2))
#let behind(index) = deal.at(index).map(thing => job.objects.at(thing))

#let square(fill: none, body) = block(width: cell, height: cell, fill: fill, align(center + horizon, body))

#let place-side(name) = square(fill: ground(name), {
  at(cell / 2, cell / 2, swirls(ground(name), card))
  art(name, card - 6mm)
})

// No frame and a wide margin, because this is the side that the cut may miss.
#let object-side(name) = square(art(name, card - 12mm))

// The sixth cell of each place is spare, and says what to do.
#let note(picture, ..lines) = square(context {
  let body = block(width: card - 6mm, text(size: 10pt, stack(spacing: 3mm, art(picture, 17mm), ..lines)))
  assert(measure(body).height <= card, message: "a paper.note.* message is too long for its cell")
  body
})

#let label(index, count) = text(fill: violet, say("paper.sheet", number: index + 1, count: count))

// Marks in line with the edges of the card in a cell: short in a gutter, and longer in the sheet's margin.
#let cut-marks(column, row, cells) = {
  let (x, y) = (column * cell + bleed, row * cell + bleed)
  let reach(across, down) = {
    let neighbour = cells.any(other => other.slice(0, 2) == (column + across, row + down))
    if neighbour { 2 * bleed - drift } else { 7.5mm }
  }
  let stroke = ink + 0.2mm
  for edge in (0mm, card) {
    segment((x + edge, y - drift), (x + edge, y - reach(0, -1)), stroke)
    segment((x + edge, y + card + drift), (x + edge, y + card + reach(0, 1)), stroke)
    segment((x - drift, y + edge), (x - reach(-1, 0), y + edge), stroke)
    segment((x + card + drift, y + edge), (x + card + reach(1, 0), y + edge), stroke)
  }
}

// A grid of cells, each (column, row, body), in the very middle of the page so that it mirrors on to itself.
#let sheet(columns, rows, cells, marked: (), lines: none) = page(
  margin: 0mm,
  flipped: columns > rows,
  place(center + horizon, block(width: columns * cell, height: rows * cell, {
    for (column, row, body) in cells { place(top + left, dx: column * cell, dy: row * cell, body) }
    for (column, row) in marked { cut-marks(column, row, cells) }
    lines
  })),
)

// Two places to a sheet, and never a place on two sheets, whose ink or feed might differ.
#let duplex-sheets = {
  let sheets = job.places.enumerate().chunks(2)
  for (number, places) in sheets.enumerate() {
    let (front, back, marked) = ((), (), ())
    for (half, (index, name)) in places.enumerate() {
      for (spot, thing) in behind(index).enumerate() {
        let (column, row) = (calc.rem(spot, 3), 2 * half + calc.quo(spot, 3))
        front.push((column, row, place-side(name)))
        back.push((2 - column, row, object-side(thing)))
        marked.push((column, row))
      }
    }
    front.push((2, 1, note("witch", label(number, sheets.len()), say("paper.note.cut"))))
    back.push((0, 1, note("cat", label(number, sheets.len()), say("paper.note.back"))))
    if places.len() == 2 { front.push((2, 3, note("toad", say("paper.note.alike")))) }
    sheet(3, 4, front, marked: marked)
    sheet(3, 4, back)
  }
}

// One place to a sheet, in two strips. Each folds like a book, so both sides stay upright, and is cut
// after gluing, so a crooked fold is trimmed away.
#let fold-sheets = for (index, name) in job.places.enumerate() {
  let (cells, marked) = ((), ())
  for (spot, thing) in behind(index).enumerate() {
    let (outer, inner) = if spot < 3 { (0, 1) } else { (3, 2) }
    let row = calc.rem(spot, 3)
    cells += ((outer, row, place-side(name)), (inner, row, object-side(thing)))
    marked.push((outer, row))
  }
  cells.push((2, 2, note("cat", label(index, job.places.len()), say("paper.note.fold"))))
  cells.push((3, 2, note("witch", say("paper.note.cut"))))
  let down(column, stroke) = segment((column * cell, -3.5mm), (column * cell, 3 * cell + 3.5mm), stroke)
  sheet(4, 3, cells, marked: marked, lines: down(1, dashed) + down(2, solid) + down(3, dashed))
}

// The two dice as nets, and the table for ordinary dice.
#import "kit.typ": *

#let face = 33mm
#let flap = 8mm

// A tab on the top edge of a face, to be turned about the face's middle.
#let tab = block(width: face, height: face, {
  place(top + left, dy: -flap, curve(
    fill: mist,
    stroke: solid,
    curve.move((0mm, flap)),
    curve.line((flap, 0mm)),
    curve.line((face - flap, 0mm)),
    curve.line((face, flap)),
  ))
  at(face / 2, -flap / 2, text(size: 9pt, fill: violet, say("paper.dice.glue")))
})

// A band of four faces with a lid above and below the face at `hinge`. The band carries all seven tabs:
// one closes it into a ring, and each lid comes down on three.
#let net(pictures, hinge, joker-ground) = block(width: 4 * face, height: 3 * face, {
  let spots = ((hinge, 0), (0, 1), (1, 1), (2, 1), (3, 1), (hinge, 2))
  for ((column, row), name) in spots.zip(pictures + ("joker",)) {
    let fill = if name == "joker" { joker-ground } else { ground(name) }
    let body = block(width: face, height: face, fill: fill, align(center + horizon, art(name, face - 5mm)))
    place(top + left, dx: column * face, dy: row * face, body)
  }
  let edge(from, to, stroke) = segment(from.map(n => n * face), to.map(n => n * face), stroke)
  for column in range(4) {
    edge((column, 1), (column, 2), dashed)
    for row in (1, 2) { edge((column, row), (column + 1, row), dashed) }
    if column != hinge {
      for turn in (0deg, 180deg) { at((column + 0.5) * face, 1.5 * face, tab, turn: turn) }
    }
  }
  at(face / 2, 1.5 * face, tab, turn: -90deg)
  edge((4, 1), (4, 2), solid)
  for (rim, root) in ((0, 1), (3, 2)) {
    edge((hinge, rim), (hinge + 1, rim), solid)
    for column in (hinge, hinge + 1) { edge((column, rim), (column, root), solid) }
  }
})

#let pips(number, size, fill) = block(width: size, height: size, radius: 22%, fill: fill, stroke: solid, {
  let pairs = ((1, -1), (1, 1), (1, 0)).slice(0, calc.quo(number, 2))
  let spots = pairs + pairs.map(((x, y)) => (-x, -y)) + if calc.odd(number) { ((0, 0),) }
  for (x, y) in spots {
    at(size * (0.5 + x / 4), size * (0.5 + y / 4), circle(radius: size / 11, fill: ink))
  }
})

#let ordinary-dice = panel(grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  align: horizon,
  stack(spacing: 3mm, headline(say("paper.table.title")), text(size: 0.9em, say("paper.table.text"))),
  grid(
    columns: 7,
    column-gutter: 2.5mm,
    row-gutter: 1.8mm,
    align: center + horizon,
    none,
    ..range(1, 7).map(number => pips(number, 8mm, white)),
    ..for (key, pictures) in (objects: job.objects, places: job.places) {
      (text(size: 0.9em, say("paper.table." + key)),) + (pictures + ("joker",)).map(name => tile(name, 13mm))
    },
  ),
))

#let key(stroke, words) = grid(
  columns: 2,
  column-gutter: 2.5mm,
  align: horizon,
  line(length: 9mm, stroke: stroke), text(size: 0.9em, words),
)

// The lids are at opposite ends, so that the nets interlock and the dice can be large.
#let nets = block(width: 100%, height: 5 * face + flap + 6mm, {
  place(top + left, dx: flap, net(job.objects, 0, white))
  place(bottom + right, net(job.places, 3, lilac))
})

#let dice = one-page(
  grid(
    columns: (1fr, auto),
    column-gutter: 10mm,
    align: horizon,
    stack(spacing: 3mm, headline(say("paper.dice.title"), size: 20pt), text(size: 0.9em, say("paper.dice.text"))),
    stack(spacing: 3mm, key(solid, say("paper.dice.cut")), key(dashed, say("paper.dice.fold"))),
  ),
  nets,
  ordinary-dice,
)

#let dice-inside = page(align(center + bottom, text(size: 9pt, fill: violet, say("paper.dice.inside"))))

// The pattern on a card's coloured side. Its curls are as thick as the art's outline and run every way,
// so an object's outline that shows through the paper is lost among them.

#let curl(radius, turn, colour) = {
  let points = range(41).map(step => {
    let (reach, angle) = (radius * (0.06 + step / 42), turn + step * 16deg)
    (reach * calc.cos(angle), reach * calc.sin(angle))
  })
  curve(
    stroke: (paint: colour, thickness: 1mm, cap: "round", join: "round"),
    curve.move(points.first()),
    ..points.slice(1).map(curve.line),
  )
}

#let twinkle(radius, colour) = curve(
  fill: colour,
  curve.move((radius, 0mm)),
  ..((0, 1), (-1, 0), (0, -1), (1, 0)).map(((x, y)) => curve.quad((0mm, 0mm), (x * radius, y * radius))),
)

// It ends exactly at the card's edge, which gives scissors a line to follow without a line being printed.
#let swirls(ground, size) = block(width: size, height: size, clip: true, fill: ground.lighten(16%), {
  let count = 7
  let pitch = size / count
  let (dark, light) = (ground.darken(12%).saturate(14%), ground.lighten(50%))
  for row in range(count + 1) {
    for column in range(count + 1) {
      let put(shift, body) = place(top + left, dx: (column + shift) * pitch, dy: (row + shift) * pitch, body)
      put(0, curl(pitch * 0.5, (column * 3 + row * 5) * 137.5deg, dark))
      put(0.5, twinkle(pitch * 0.26, light))
    }
  }
})

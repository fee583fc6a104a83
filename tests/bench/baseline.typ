// The default matrix, from the cells that baseline.py works out.
#let (side, across, down) = (48.3pt, 63.3pt, 81.5pt)
#let square = side / 3
#let inks = ("#231f20", "#2f8ed4", "#33b540", "#b41478").map(rgb)

#set page(width: 27in, height: 38in, margin: (x: 54pt, y: 58pt))
#set text(font: "Noto Sans", stretch: 75%, size: 6.6pt, fill: luma(90))
#set par(leading: 3pt, spacing: 3.5pt)

#let middle(at) = ((calc.rem(at, 3) + 0.5) * square, (calc.quo(at, 3) + 0.5) * square)
#let strokes(stroke, ..ends) = place(top + left, curve(
  stroke: stroke, ..ends.pos().map(((from, to)) => (curve.move(from), curve.line(to))).flatten(),
))
#let tile(fill, rules) = {
  place(top + left, rect(width: side, height: side, radius: 5pt, fill: fill))
  let (near, far, a, b) = (3pt, side - 3pt, square, 2 * square)
  strokes(0.6pt + rules, ((a, near), (a, far)), ((b, near), (b, far)), ((near, a), (far, a)), ((near, b), (far, b)))
}
#let mark(player, at, ink) = {
  let ((x, y), r) = (middle(at), 3pt)
  if player == "X" { strokes(1.4pt + ink, ((x - r, y - r), (x + r, y + r)), ((x + r, y - r), (x - r, y + r))) }
  else { place(top + left, dx: x - r, dy: y - r, circle(radius: r, stroke: 1.4pt + ink)) }
}
#let move(name, at, ink) = {
  let (x, y) = middle(at)
  place(top + center, dx: x - side / 2, dy: y - 2.4pt, name)
  if ink != none { strokes(0.8pt + ink, ((x - 4pt, y + 4.5pt), (x + 4pt, y + 4.5pt))) }
}
#let board(cell) = {
  let ink = inks.at(cell.ink)
  box(width: side, height: side, {
    tile(if cell.drawn { ink } else { ink.lighten(90%) }, ink.lighten(60%))
    for (from, to) in cell.lines { strokes((paint: ink, thickness: 11pt, cap: "round"), (middle(from), middle(to))) }
    for (at, player, lit) in cell.marks { mark(player, at, if lit { white } else { ink }) }
    for (at, name, best) in cell.moves { move(name, at, if best { ink }) }
  })
  [ \ *#cell.name* #cell.verdict \ #cell.parents]
}
#let divider(level) = box(height: side, align(horizon, text(64pt, black, stretch: 100%, weight: "bold", str(level))))

#grid(
  columns: (across,) * 29, rows: down, align: center,
  ..json(bytes(sys.inputs.cells)).map(cell => if type(cell) == int { divider(cell) } else { board(cell) }),
)

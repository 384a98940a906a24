// The picture of `kb graph`: what points at the subject on the left, and what it points at on the right.
#let data = json("data.json")
#let (wide, high, gap, step) = (72mm, 11mm, 46mm, 13.5mm)
#let rows = calc.max(1, data.left.len(), data.right.len())
#let inset = if data.left == () { 0mm } else { wide + gap }
#set page(width: auto, height: auto, margin: 8mm, fill: white)
#set text(font: "Noto Sans SC", size: 8.5pt, fill: rgb("1b1f27"))
#set par(leading: 0.4em)

#let tone(relation) = if relation.contains(regex("repeal|overrid|rival|special|general")) { rgb("b3261e") } else if (
  relation.contains(regex("interpret|implement"))
) { rgb("2453b8") } else if relation.contains(regex("conce|related")) { rgb("1d7a3e") } else { rgb("5f6672") }

#let card(node, x, y, colour) = place(dx: x, dy: y - high / 2, box(
  width: wide, height: high, radius: 3pt, inset: (x: 5pt), clip: true,
  fill: if node.state == "" { colour.lighten(92%) } else { white },
  stroke: (paint: colour, thickness: 0.7pt, dash: if node.state == "" { none } else { "dashed" }),
  align(center + horizon)[#node.name #text(size: 7pt, fill: rgb("b3261e"), node.state)],
))

#let arrow(from, to, colour) = {
  let bend = (to.at(0) - from.at(0)) * 0.4
  place(curve(stroke: 0.7pt + colour, curve.move(from), curve.cubic(
    (from.at(0) + bend, from.at(1)), (to.at(0) - bend, to.at(1)), to,
  )))
  place(dx: to.at(0), dy: to.at(1), polygon(fill: colour, (0pt, 0pt), (-5pt, -2.2pt), (-5pt, 2.2pt)))
}

#let middle = rows * step / 2
#let level(n, count) = middle + (n - (count - 1) / 2) * step
#let tag(node, x, y, side) = place(dx: x, dy: y - 2mm, box(width: gap - 5mm, align(side, box(
  fill: white, outset: 1.5pt, text(size: 7pt, fill: tone(node.relation), node.relation),
))))
#box(width: inset + wide + if data.right == () { 0mm } else { gap + wide }, height: rows * step, {
  for (n, node) in data.left.enumerate() {
    let y = level(n, data.left.len())
    arrow((wide, y), (inset, middle), tone(node.relation))
    card(node, 0mm, y, tone(node.relation))
  }
  for (n, node) in data.right.enumerate() {
    let y = level(n, data.right.len())
    arrow((inset + wide, middle), (inset + wide + gap, y), tone(node.relation))
    card(node, inset + wide + gap, y, tone(node.relation))
  }
  for (n, node) in data.left.enumerate() { tag(node, wide + 2mm, level(n, data.left.len()), left) }
  for (n, node) in data.right.enumerate() { tag(node, inset + wide + 2mm, level(n, data.right.len()), right) }
  card(data.centre, inset, middle, black)
})

#text(size: 7pt, fill: rgb("5f6672"))[As of #data.day]

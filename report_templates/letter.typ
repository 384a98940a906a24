// The page of the notice and of the refusal.
#import "style.typ": *

#let letter(it) = {
  show: sheet.with(title: it.title)
  set page(margin: (left: 28mm, right: 26mm, top: 28mm, bottom: 26mm))
  set text(size: 11.5pt)
  set par(leading: if data.language == "zh" { 0.9em } else { 0.6em }, spacing: 1.2em)

  if it.letterhead != "" {
    let red = rgb("c00000")
    align(center, text(size: 22pt, fill: red, bold(it.letterhead)))
    block(above: 5mm, below: 10mm, line(length: 100%, stroke: 1.5pt + red))
  }
  align(center, text(size: 19pt, bold(it.title)))
  block(width: 100%, above: 7mm, below: 10mm, align(center, text(size: 10pt, it.reference)))

  if it.salutation != "" { par(it.salutation) }
  let indented = par.with(first-line-indent: (amount: if data.language == "zh" { 2em } else { 0em }, all: true))
  it.paragraphs.slice(0, -1).map(indented).join()
  // A seal must not stand on a page that has none of the text.
  block(sticky: true, indented(it.paragraphs.last()))
  block(breakable: false, width: 100%, above: 14mm, {
    align(right, stack(spacing: 6mm, ..it.signature))
    block(above: 10mm, below: 6mm, line(length: 100%, stroke: 0.5pt))
    stack(spacing: 7mm, it.officer, it.receipt)
  })
}

// Shared by the report and the letters. Text comes from data.json as strings, which Typst never reads as markup.
#let data = json("data.json")
#let words = data.label
#let grey = rgb("5f6672")
#let rule = 0.4pt + rgb("d3d7de")
#let colours = (
  pass: rgb("1d7a3e"), supplement: rgb("a86400"), reject: rgb("b3261e"), manual: rgb("2453b8"), note: grey,
)

// The bundled font has one weight, so bold is drawn as an outline.
#let bold(body) = context text(stroke: 0.028em + text.fill, body)
#let small(body) = text(size: 7.8pt, fill: grey, body)

#let sheet(title: none, footer: none, body) = {
  set document(title: title)
  set text(font: "Noto Sans SC", size: 9.3pt, lang: data.language, fill: rgb("1b1f27"))
  set par(leading: 0.62em, spacing: 0.75em)
  set page(paper: "a4", margin: (x: 17mm, top: 16mm, bottom: 20mm), footer: context small(
    grid(columns: (1fr, auto), footer, counter(page).display("1 / 1", both: true)),
  ))
  body
}

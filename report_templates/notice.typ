#import "style.typ": *
#let notice = data.notice
#show: sheet.with(title: notice.title)
#set page(margin: (x: 26mm, top: 30mm, bottom: 26mm))
#set text(size: 11.5pt)
#set par(leading: 0.9em, spacing: 1.2em)

#align(center, text(size: 19pt, bold(notice.title)))
#v(8mm)
#if notice.edited != () { notice.edited.map(par).join() } else [
  #notice.addressee

  #notice.opening

  #enum(spacing: 1.5em, ..notice.defects.map(defect => {
    set par(spacing: 0.9em)
    for statement in defect.statements { par(statement) }
    par[#bold(notice.remedy)#words.colon#defect.remedy]
    text(size: 9.5pt, fill: grey)[#notice.basis#words.colon#defect.basis]
  }))

  #notice.closing
]

#block(breakable: false, above: 14mm, stack(spacing: 9mm, notice.officer, notice.office, notice.receipt))

# A field is found by its label's key words and the type of value beside it.
fields:
  name:
    title: {zh: 姓名, en: Name}
    type: person
    labels: [姓名, 申请人]
  dated:
    title: {zh: 申请日期, en: Date of the claim}
    type: date
    labels: [(申请|填表)日期]
  fee:
    title: {zh: 培训费, en: Fee}
    type: amount
    labels: [培训费|学费]
  claimed:
    title: {zh: 申请金额, en: Amount claimed}
    type: amount
    labels: [(申请|补贴)金额]

# A kind of paper is known by its heading, never by its file's name.
papers:
  subsidy_form:
    title: {zh: 培训补贴申请表, en: Subsidy form}
    standing: applicant
    headings: [培训.*申请表$]
    fields: [name, dated, fee, claimed]

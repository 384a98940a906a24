# A label is known by its key words, the most telling first. Dates are British: 03/09/2026 is in September.
fields:
  name:
    title: Claimant
    type: person
    labels: ["^(name of )?(claimant|employee|staff( member)?)('s)?( full)?( name)?$", '^(claimed|submitted) by', '^(full |your )?name$']
  staff_number:
    title: Staff number
    type: reference
    labels: ['\b(staff|employee|payroll|personnel) (number|no\b|id\b|ref|#)']
    unless: manager|approver
  approver:
    title: Approver
    type: person
    labels: ['^(approved|authori[sz]ed|signed off) by|^approver|^approving manager', "^(line )?manager('s)?( name| approval| signature)?$"]
  dated:
    title: Date of the claim
    type: date_day_first
    labels: ['(claim|submission|report) date|date (of (claim|submission)|submitted|claimed)|^(submitted|claimed)( on)?$', '^dated?$|date signed']
  stated_total:
    title: Total claimed
    type: amount
    labels: ['^(grand|claim) total|^total (amount )?(claim(ed)?|due|payable|to \w+)|^amount claimed', '^totals?']
    unless: vat|tax|net|page|miles|nights

  spent_on:
    title: Date spent
    type: date_day_first
    labels: ['\bdate\b|^day$|^when$']
    unless: claim|submi|approv
  category:
    title: Category
    labels: [category|\btype\b|\bkind\b, &described 'description|details?\b|particulars|^(item|expense|what)s?$']
    meanings:
      - {words: '\b(meal|breakfast|lunch|dinner|supper|subsistence|food|restaurant|refreshment)', value: meal}
      - {words: '\b(taxi|cab|train|rail|bus|flight|parking)\b', value: other}  # as in Taxi to the hotel
      - {words: '\b(hotel|accommodation|lodging|room|b&b)', value: hotel}
      - {words: '[a-z]', value: other}
  barred:
    title: Alcohol or a fine
    labels: [*described, category|\btype\b|\bkind\b]
    meanings:
      - {words: '\b(no|without|non)-? (alcohol|wine|beer)', value: false}
      - {words: '\b(alcohol|wines?|beers?|spirits|minibar|penalty|fines)\b|\bfine\b(?! [a-z])|\bfine for\b', value: true}
      - {words: '.', value: false}
  nights:
    title: Nights
    type: count
    labels: [\bnights\b]
  # Some forms have a line for each day, and a column for each category.
  meals_part:
    title: Meals
    type: amount
    labels: ['^(meals|subsistence|food)$']
  hotel_part:
    title: Hotel
    type: amount
    labels: ['^(hotels?|accommodation|lodging)$']
  amount:
    title: Amount
    type: amount
    labels: ['claimed|gross|^total', 'amount|cost$|value|^(£|gbp)$']
    unless: '^(vat|tax|net)\b|\b(ex|excl?)\b|date|\b(eur|usd)\b|[€$]'
  foreign:
    title: Another currency
    labels: [^currency|^ccy, 'claimed|gross|^total|amount|cost$|value']
    meanings:
      - {words: '[€$¥]|(?<![a-z])(eur|euros?|usd|chf|cad|aud|jpy|cny|[sdn][eko]k)(?![a-z])', value: true}
      - {words: '.', value: false}

  paid:
    title: Amount on the receipt
    type: amount
    labels: ['^(grand total|total (amount )?(paid|charged)|amount (paid|charged))', '^(invoice |order )?total( due| to pay| inc\w*\.? vat)?', '^(amount|balance) due|^fare|^amount']
    unless: '^total (vat|tax|net|savings?|discount|items?)|\b(ex|excl\w*|before)\b'
  paid_on:
    title: Date of the receipt
    type: date_day_first
    labels: ['date paid|paid on|payment date|date of payment', '(invoice|receipt|issue|purchase|transaction) date|date of (issue|purchase)|^issued', '^date( ?(/|&|and) time)?$']
    unless: due|arriv|depart|check|valid|expir
    unlabelled: unique

# A heading near the top counts 5 and each cue 1; a page needs 3. A till receipt has no heading, and is known by its cues.
papers:
  claim_form:
    title: Claim form
    standing: applicant
    headings: ['\b(expenses?|reimbursement|subsistence) (claim|report|form|request|sheet)s?\b', '\b(claim|request) for .*(expenses|reimbursement)', '^(\w+ )?expenses$']
    cues: [claimant|employee, '(staff|employee|payroll) (number|no\b|id\b)', 'approved|approver|authori[sz]ed by|manager', claimed|category]
    fields: [name, staff_number, approver, dated, stated_total]
    columns: [spent_on, category, barred, nights, meals_part, hotel_part, amount, foreign]
  receipt:
    title: Receipt
    standing: agency
    headings: ['\b(receipt|invoice|folio)\b', '\bbill$']
    unless: claim|\bdate\b
    cues: [total, '\b(vat|tax)', '\b(visa|mastercard|amex|card|cash|contactless)', thank, '\b(receipt|invoice|till|change)\b', '\d:\d\d\b']
    one_page: true
    fields: [paid, paid_on]
    sentences:
      - (?:sum|payment) of <paid>
      - (?=[€$¥]|\b(?:eur|usd|chf|cad|aud|jpy|cny|[sdn][eko]k)(?![a-z]))<foreign>(?=\n|$)
    dated_by: paid_on

# The company and its policy are invented. Each gist is the whole of its clause.
laws:
  policy:
    title: Harbourlight Expenses Policy
    issuer: Harbourlight Instruments Ltd
    level: rule
    since: 2025-01-01
    articles: 9

clauses:
  EXP-1:
    law: policy
    article: 1
    gist: >-
      Staff claim what they spent for the company while employed by it. A claim is a form that gives their name, their
      staff number and its date, a line for each expense, and the total.
  EXP-2:
    law: policy
    article: 2
    gist: >-
      An expense is claimed after it was paid and within 60 days. A claim with a late line is refused; its other
      lines may be claimed again.
  EXP-3:
    law: policy
    article: 3
    gist: Each line over £25 needs a receipt of that day, for at least its amount.
  EXP-4:
    law: policy
    article: 4
    gist: Meals are repaid up to £40 a day, and from 1 July 2026 up to £45.
  EXP-5:
    law: policy
    article: 5
    gist: A hotel is repaid up to £150 a night. A line that gives no number of nights is for one.
  EXP-6:
    law: policy
    article: 6
    gist: Alcohol and fines are never repaid.
  EXP-7:
    law: policy
    article: 7
    gist: The claimant's own manager approves a claim. Finance also looks at any claim over £1,000.
  EXP-8:
    law: policy
    article: 8
    gist: Nothing is repaid twice.
  EXP-9:
    law: policy
    article: 9
    gist: Claims are in pounds sterling. Finance converts whatever was paid in another currency.

parameters:
  days_to_claim: {title: Days allowed for a claim, clause: EXP-2, value: 60}
  receipt_floor: {title: Most that needs no receipt, clause: EXP-3, value: 25}
  meal_limit:
    title: Limit for a day's meals
    clause: EXP-4
    periods:
      - {since: 2025-01-01, until: 2026-06-30, value: 40}
      - {since: 2026-07-01, value: 45}
  hotel_limit: {title: Limit for a night, clause: EXP-5, value: 150}
  manager_limit: {title: Most that a manager approves alone, clause: EXP-7, value: 1000}

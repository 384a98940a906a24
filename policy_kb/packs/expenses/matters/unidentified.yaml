matter: unidentified
title: No claim found
form: null
uses: [intake]
checks:
  - check: matter.identified
    title: There is a claim
    clauses: [EXP-1]
    require:
      - that: len(matters) == 1
        else: No claim form and no receipt was found.
    holds: There is a claim.
    otherwise: manual
    remedy: Find out what was meant to be handed in.
    cases:
      - {name: a claim, given: {matters: [a]}, expect: pass}
      - {name: none, given: {matters: []}, expect: fail}

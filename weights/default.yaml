# yaml-language-server: $schema=schema.json
# How rival sources are weighed where the law names no winner. See docs/weights.md.
format: 1

# A lead smaller than this decides nothing: the checks run under each candidate, and a person is asked if they differ.
# One more independent source adds about 0.05 to a strong candidate, and that alone should not refuse anyone.
margin: 0.08

# A reading less sure than this scores 0 for `match`, and is not believed on its own.
# Two looks that read a character differently pool to about 0.5.
threshold: 0.6

# The `authority` of each kind of source: official over private, first-hand over derived, neutral over interested.
standing:
  award: 1.0      # a tribunal heard both sides
  agency: 0.9     # the office's own sealed word, made from the primary record
  registry: 0.8   # the same record, as last synchronised
  employer: 0.6   # first-hand, and has an interest
  applicant: 0.3  # asks for the money

# `freshness` is 1 within these days, and days ÷ age after.
freshness_days:
  registry: 7     # a row is expected to be synchronised every week
  papers: 365     # most papers state things that do not change

scores:
  undated: 0.5    # `freshness` of a source with no usable date: neither fresh nor stale
  unsealed: 0.5   # `integrity` of a paper with no seal; one whose value fails its check digit scores 0
  snapshot: 0.5   # `integrity` of a row from a snapshot, which may miss later corrections

# The weights of a row are scaled to add up to 1.
matrix:
  # A paper that the policy accepts as proof, against the registry. Standing counts most.
  policy_vs_data: {authority: 0.4, match: 0.3, freshness: 0.2, integrity: 0.1}
  # Two papers, two registries, or the applicant against either.
  data_vs_data: {authority: 0.4, match: 0.3, freshness: 0.2, integrity: 0.1}
  # A scan one character away from the others. The question is whether it was read correctly,
  # so a failed check digit counts most, and age hardly at all.
  ocr_vs_data: {authority: 0.2, match: 0.3, freshness: 0.05, integrity: 0.45}

facts:
  # The count grows every month, so the more recent of two official counts is the better one,
  # and a certificate is current for a quarter and not for a year.
  paid_months:
    weights: {authority: 0.35, match: 0.15, freshness: 0.4, integrity: 0.1}
    freshness_days: {registry: 7, papers: 90}
  # Why a job ended does not change with time: an old filing is as good as a new one.
  involuntary:
    weights: {authority: 0.6, match: 0.25, freshness: 0.0, integrity: 0.15}
  # Nor does the day on which it began.
  employment_start:
    weights: {authority: 0.6, match: 0.25, freshness: 0.0, integrity: 0.15}

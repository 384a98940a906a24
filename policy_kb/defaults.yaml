# What every pack starts with. A pack adds to these, or replaces one by giving its own under the same name.

# The kinds of source. The weight file gives each one its `authority`, and `weights check` warns where those numbers
# go against these ranks. Rows from the registry always have the standing `registry`.
standings:
  award: {rank: 1, recites_allegations: true}
  agency: {rank: 2}
  registry: {rank: 2}
  employer: {rank: 3}
  applicant: {rank: 4, own_word: true}

"""Laws and clauses: their names, how they are cited, and which one prevails."""

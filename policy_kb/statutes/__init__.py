"""Official texts that a user has imported: their articles, the links between them, and search."""

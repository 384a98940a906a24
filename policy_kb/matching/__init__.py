"""Matches a pack's words against a paper's text, allowing for synonyms and negation."""

"""The rule language: a small part of Python's syntax, with exact decimals and a third truth value."""

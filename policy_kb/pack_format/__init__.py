"""The schema of a pack's YAML files, and the code that loads, checks and tests a pack."""

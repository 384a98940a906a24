"""The records that the agents hand to each other. Agents import these, and never each other."""

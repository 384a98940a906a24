"""Code that more than one agent uses."""

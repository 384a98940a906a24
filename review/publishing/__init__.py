"""Writes each submission's reports into the output folder."""

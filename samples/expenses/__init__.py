"""Invented expense claims, for the pack `expenses`."""

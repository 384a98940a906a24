"""Invented submissions with their registry, and the script that draws them. Every name and number is made up."""

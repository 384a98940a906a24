"""Takes submissions in: finds them in an inbox, stores them, has them reviewed, and links duplicates."""

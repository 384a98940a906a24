"""Alembic's scripts. A store's format is the number of the last one that it has had."""

"""The record. Contents are kept by their hash and events in a signed log; every other table is drawn from those two."""

from review.store import accounts, chat, tables, workers  # noqa: F401 - so that METADATA always holds every table

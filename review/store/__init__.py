"""The record. Contents are kept by their hash and events in a signed log; every other table is drawn from those two."""

# Imported so that METADATA always holds every table.
from review.store import account_tables, chat_tables, tables, worker_tables  # noqa: F401

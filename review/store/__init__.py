"""The record. Contents are kept by their hash and events in a signed log; every other table is drawn from those two."""

from review.store import (
    account_tables,  # noqa: F401 - so that METADATA always holds every table
    chat_tables,  # noqa: F401 - so that METADATA always holds every table
    tables,  # noqa: F401 - so that METADATA always holds every table
    worker_tables,  # noqa: F401 - so that METADATA always holds every table
)

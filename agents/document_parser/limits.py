"""Caps on what is read. Each is set above real use, and a file past one is refused by its name."""

from agents.protocol.blocks import Unreadable

LIMITS = {
    "file_megabytes": 500,
    "pages": 1_000,
    "megapixels": 150,
    "rows": 200_000,
    "cells": 5_000_000,
    "archive_depth": 4,
    "archive_members": 2_000,
    "unpacked_megabytes": 1_000,
    "xml_megabytes": 100,  # of a part that is parsed whole, which takes several times its size in memory
}


def within(limit: str, amount: float) -> None:
    if amount > LIMITS[limit]:
        raise Unreadable("too_large", f"{limit} > {LIMITS[limit]:,}")

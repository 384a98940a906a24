"""The record. Contents are kept by their hash and events in a signed log; every other table is drawn from those two."""

"""Typed values, and how papers write them."""

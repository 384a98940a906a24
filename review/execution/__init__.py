"""Runs OCR and reviews in subprocesses, so that a crash or a hang costs one file."""

"""Tuning the weight matrix against the record, with no OCR and no registry."""

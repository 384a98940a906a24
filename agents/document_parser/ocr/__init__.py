"""The OCR engines, behind one interface, and their model files."""

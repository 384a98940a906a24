"""From blocks to papers and claims, by what the pack says about how such papers are written."""

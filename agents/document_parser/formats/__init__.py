"""One reader for each format. Each takes bytes and yields blocks and problems."""

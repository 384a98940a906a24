"""DocumentParser: files to blocks (`reader`), and blocks to papers and claims (`extraction`). It reads no policy."""

"""A worked example: an office in an invented province, whose registry is a workbook with its own headings and codes."""

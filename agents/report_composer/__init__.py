"""ReportComposer: records the review and renders it through templates. It decides nothing."""

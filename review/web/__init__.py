"""The reviewers' workbench and its JSON API: a thin front on `Operations` and `Accounts`."""

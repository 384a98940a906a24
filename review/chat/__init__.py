"""A conversation over the workbench's operations. Only `dingtalk` knows how its messages travel."""

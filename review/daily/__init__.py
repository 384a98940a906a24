"""What an office runs every day: the watcher, exports and backups."""

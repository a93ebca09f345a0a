"""The command line. Each command imports what it needs when it runs, so none waits for another's libraries."""

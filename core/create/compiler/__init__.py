"""From a source in the subset to the script and page that ship, and running them without a browser."""

"""Python as a teacher types it: finding it among her words, laying it out, and joining it to the last snippet."""

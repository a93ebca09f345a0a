"""From a teacher's sentence to a library item."""

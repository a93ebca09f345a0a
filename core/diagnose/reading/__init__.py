"""From a teacher's words to a probe."""

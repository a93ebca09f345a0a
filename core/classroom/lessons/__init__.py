"""A lesson on students' phones."""

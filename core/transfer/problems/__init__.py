"""Python problems: drawing one, and judging a program against it."""

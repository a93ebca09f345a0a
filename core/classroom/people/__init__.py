"""Who is in a class, and what each may do."""

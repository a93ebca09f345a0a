"""A learner's way from practice to a proof record."""

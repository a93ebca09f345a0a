"""What a lesson is made of, before any class takes it."""

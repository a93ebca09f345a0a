"""School mathematics that executes. A belief is the sound procedure with one faulty step."""

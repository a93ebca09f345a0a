"""Create: turn a sentence into a manipulative that has passed four gates."""

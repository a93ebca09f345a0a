"""What a manipulative must pass before anyone sees it."""

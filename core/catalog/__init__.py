"""The misconceptions and standards that every tool points into, and how content is found."""

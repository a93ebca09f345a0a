"""Transfer: practise Python, then prove the idea on an unseen problem."""

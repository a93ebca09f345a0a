"""Classes, lessons and what they show about a cohort."""

"""Diagnose: question a fictional learner and find the belief behind a right answer."""

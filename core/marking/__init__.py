"""A class's handed-in work: downloads and sheets in, groups by belief out."""

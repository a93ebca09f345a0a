"""The steps that school mathematics is made of, each with what a good student gets. A rule names the ones it bends."""

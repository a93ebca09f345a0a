"""Mark's widgets."""

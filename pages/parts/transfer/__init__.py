"""Transfer's widgets."""

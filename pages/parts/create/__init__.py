"""Create's widgets."""

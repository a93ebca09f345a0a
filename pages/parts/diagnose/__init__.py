"""Diagnose's widgets."""

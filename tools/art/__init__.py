"""Helpers for the scripts that paint Pockstep's pictures. `paint.py` runs those scripts."""

"""Exact solving of breakdown inequalities. Nothing here knows about ranking."""

"""Read what users type: formulas, values and problem files. Nothing is run as code."""

"""Kinds of claim, and how each gets its verdict. Nothing here knows about the paper."""

"""Outlier schemes as data, and losses counted on it. No symbolic count is used here."""

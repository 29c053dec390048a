"""The supplement to T. Werner, *Quantitative robustness of instance ranking problems*."""

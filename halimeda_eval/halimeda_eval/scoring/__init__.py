"""Measuring and tuning a model against labels. Nothing here needs torch."""

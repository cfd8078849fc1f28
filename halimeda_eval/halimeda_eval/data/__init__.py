"""Labelled photos: finding, checking, loading and splitting them."""

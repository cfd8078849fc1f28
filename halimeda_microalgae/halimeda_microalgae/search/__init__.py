"""The Bayesian architecture search of Jin, Song and Hu (2019)."""

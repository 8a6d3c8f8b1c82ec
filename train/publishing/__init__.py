"""Compute the published figures from stored measurements, and write them wherever they are quoted."""

"""Saving what a Board, or any canvas, shows as an SVG or a PNG that is sharp on a slide."""

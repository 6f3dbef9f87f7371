"""Kelgukoerad: the shelf, the board, the papers and the envelope."""

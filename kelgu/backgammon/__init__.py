"""Backgammon: rules, notation, records and a computer player."""

"""Checkers in five rule sets: the rules, PDN, and the computer player."""

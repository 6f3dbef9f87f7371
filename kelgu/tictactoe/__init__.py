"""Tic-tac-toe: its rules and its computer player."""

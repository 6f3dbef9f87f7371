"""The backgammon screens."""

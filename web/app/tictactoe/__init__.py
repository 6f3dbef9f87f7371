"""The tic-tac-toe screens."""

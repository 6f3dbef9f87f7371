"""What the screens of tic-tac-toe, checkers and backgammon share."""

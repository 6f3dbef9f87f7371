"""The checkers screens."""

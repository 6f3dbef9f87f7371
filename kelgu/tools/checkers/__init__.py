"""The trainer of the checkers evaluation."""

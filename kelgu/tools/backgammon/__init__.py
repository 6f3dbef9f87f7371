"""The self-play trainer of the backgammon network: `python -m kelgu.tools.backgammon.train`."""

"""Kelgukoerad, the detective game: its cases, their solver, the rules and the computer detectives."""

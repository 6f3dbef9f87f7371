"""A case laid out for paper. Every sheet fits both A4 and Letter, and needs no colour."""

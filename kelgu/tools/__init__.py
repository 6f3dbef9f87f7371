"""Desktop tools, never shipped to the browser: the command line, the site builder and the trainers."""

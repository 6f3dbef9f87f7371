"""The site builder: `builder.build` turns the engine, the front end and the cases into a static site."""

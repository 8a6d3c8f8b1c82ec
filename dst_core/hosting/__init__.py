"""Start the server, on a laptop or on a Hugging Face Space."""

SPACE_FLAGS = "space-flags.json"  # a Space starts `app.py` with no arguments, so it reads them from this file

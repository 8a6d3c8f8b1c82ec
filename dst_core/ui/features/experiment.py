"""An experiment: many wordings of one line."""

"""The Daleks game: make the Daleks crash into each other, level after level."""

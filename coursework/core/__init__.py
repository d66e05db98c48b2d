"""What every part of the suite builds on. Nothing here knows about windows or any one app."""

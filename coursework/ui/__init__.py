"""What every window shares. Nothing here knows about any one app."""

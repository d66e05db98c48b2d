"""Programs that use nothing but the Board's public methods, and a demo about clicks."""

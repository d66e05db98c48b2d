"""From snapshots of objects to boxes and arrows, with no Tk."""

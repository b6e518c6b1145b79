"""What a theme forbids, and what it calls to mind."""

"""What a player can know about where Peter is."""

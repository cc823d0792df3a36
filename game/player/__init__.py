"""What the player does, chooses and keeps."""

"""What fingers and keys do with the cards and the characters."""

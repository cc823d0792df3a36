"""What the page shows and says, as data."""

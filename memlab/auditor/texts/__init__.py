"""What each row's own words say, and whether its stored times agree."""

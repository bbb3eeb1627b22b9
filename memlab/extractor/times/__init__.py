"""What a time phrase can mean, in any language: a period, a length, a time of day, a range. No words."""

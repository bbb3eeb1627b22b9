"""Puts mentions on the calendar, as claims and pins. No words."""

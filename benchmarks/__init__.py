"""Accuracy and speed, measured beside other tools."""

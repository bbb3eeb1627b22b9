"""How far agents' notes can be taken at their word. They are terse, and mix reports with rules and labels."""

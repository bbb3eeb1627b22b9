"""Named rules that say what a phrase does, given the words around it. Each carries its examples."""

"""The grammar of time phrases, one family a module. grammar.py puts them in order."""

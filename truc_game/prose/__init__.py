"""The words for what the rules and the coach return as keys. The window and the command line share them."""

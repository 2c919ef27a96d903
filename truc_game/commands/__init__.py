"""The commands of `truc` that open no window."""

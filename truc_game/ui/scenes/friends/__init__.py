"""The screens for passing hands to a friend, and for playing a friend's."""

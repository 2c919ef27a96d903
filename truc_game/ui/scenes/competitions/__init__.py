"""The screens of the tour and the league."""

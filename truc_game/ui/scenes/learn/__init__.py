"""The screens under Learn."""

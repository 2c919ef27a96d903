"""Builds the packages from build.spec, and checks them. See docs/packaging.md."""

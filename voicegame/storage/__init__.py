"""The files that a family keeps."""

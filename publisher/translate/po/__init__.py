"""Catalogues as files."""

"""Catalogues and mappings read from files as people save them, and results written back."""

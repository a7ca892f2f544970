"""Catalogues and mappings read from files as people save them, and results written back.

A file passes through `formats`, `tables` and `readers`, and comes back through `writers`. The
modules beside those folders are the words that every stage shares.
"""

"""Import paths and names that a release shipped, and that Ladder itself no longer uses.

Each `moved_*` module holds two tables of strings, which `hook` serves:

- `MODULES = {"old.module": "new.module"}` makes an old path stand for the module that it became.
  An old package lists each of its modules too. `None` is for a module that has only `NAMES` left.
- `NAMES = {"old.module:name": "new.module:name"}` gives a name back to a live module or an old
  path. On an old path it comes before the new module's own name of that spelling.

A function or class with no live equivalent is kept in an ordinary module of this package, which
`NAMES` points at and which is imported only when that name is used.
"""

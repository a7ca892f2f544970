"""The standard CSV parser, with a limit on a cell's size that is ours alone."""

import csv as shared
from importlib.util import find_spec, module_from_spec
from typing import TYPE_CHECKING

from ladder.files.formats.text.decoding import MAX_LINE

if TYPE_CHECKING:
    csv = shared
else:
    # `csv.field_size_limit` would change the limit for the whole process. A second instance of the
    # extension module has a limit of its own.
    _spec = find_spec("_csv")
    csv = module_from_spec(_spec)
    _spec.loader.exec_module(csv)

csv.field_size_limit(MAX_LINE)

"""Old paths and retired names under `ladder.files`."""

MODULES: dict[str, str | None] = {
    "ladder.files.catalogue": "ladder.files.readers.catalogue",
    "ladder.files.cells": "ladder.files.readers.cells",
    "ladder.files.columns": "ladder.files.tables.columns",
    "ladder.files.delimited": "ladder.files.formats.text.delimited",
    "ladder.files.delimiters": "ladder.files.formats.text.delimiters",
    "ladder.files.display": "ladder.files.formats.books.display",
    "ladder.files.export": "ladder.files.writers.export",
    "ladder.files.header": "ladder.files.tables.header",
    "ladder.files.json_rows": "ladder.files.formats.text.json_rows",
    "ladder.files.json_scanner": "ladder.files.formats.text.json_scanner",
    "ladder.files.layout": "ladder.files.tables.layout",
    "ladder.files.mapping": "ladder.files.readers.mapping",
    "ladder.files.ods": "ladder.files.formats.books.ods",
    "ladder.files.pairs": "ladder.files.readers.pairs",
    "ladder.files.quoting": "ladder.files.formats.text.csv_parser",
    "ladder.files.source": "ladder.files.formats.file_copy",
    "ladder.files.text": "ladder.files.formats.text.decoding",
    "ladder.files.workbook": "ladder.files.tables.sheet_choice",
    "ladder.files.xls": "ladder.files.formats.books.xls",
    "ladder.files.xlsx": "ladder.files.formats.books.xlsx",
    # The paths of 1.1. Those above are of 1.0.
    "ladder.files.asked": "ladder.files.column_options",
    "ladder.files.exported": "ladder.files.export_marks",
    "ladder.files.formats.known": "ladder.files.formats.registry",
    "ladder.files.formats.opened": "ladder.files.formats.opened_file",
    "ladder.files.formats.packed": "ladder.files.formats.unpacking",
    "ladder.files.formats.source": "ladder.files.formats.file_copy",
    "ladder.files.formats.text.quoting": "ladder.files.formats.text.csv_parser",
    "ladder.files.tables.fused": "ladder.files.tables.fused_fields",
    "ladder.files.tables.shape": "ladder.files.tables.cell_shapes",
    "ladder.files.tables.workbook": "ladder.files.tables.sheet_choice",
}

NAMES: dict[str, str] = {
    "ladder.files.source:Source": "ladder.files.formats.file_copy:FileCopy",
    "ladder.files.formats.source:Source": "ladder.files.formats.file_copy:FileCopy",
    "ladder.files.workbook:open_workbook": "ladder_retired.files:open_workbook",
    "ladder.files.tables.workbook:open_workbook": "ladder_retired.files:open_workbook",
    "worker.scratch:naming_the_folder": "ladder_retired.files:naming_the_folder",
}

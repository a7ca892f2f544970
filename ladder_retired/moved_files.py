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
    "ladder.files.quoting": "ladder.files.formats.text.quoting",
    "ladder.files.source": "ladder.files.formats.source",
    "ladder.files.text": "ladder.files.formats.text.decoding",
    "ladder.files.workbook": "ladder.files.tables.workbook",
    "ladder.files.xls": "ladder.files.formats.books.xls",
    "ladder.files.xlsx": "ladder.files.formats.books.xlsx",
}

NAMES: dict[str, str] = {}

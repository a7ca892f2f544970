"""From cells to a table: the sheet, the header and the columns."""

"""Read, check and write CSV files and workbooks: sheets of hands, with a row for each seat, and plain lists."""

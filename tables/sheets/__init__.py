"""Read, check and write sheets of hands: CSV files and workbooks with a row for each seat of each round."""

"""The master game report: drop, win and hold by table and game, for the day, the month and the year."""

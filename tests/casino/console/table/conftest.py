from tests.casino.console.table.tablet import house, tablet

__all__ = ["house", "tablet"]

"""The master game report: drop, win and hold by table and game, for the day, the month and the year."""

from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.kinds.master_game.figures import MasterGame, work
from casino.audit.reports.kinds.master_game.layout import document
from casino.audit.reports.parameters import TABLE

KIND = Kind(
    title="Master game",
    question="What did each table and game drop, win and hold?",
    optional=[TABLE],
    result=MasterGame,
    steps=in_one_part(work, MasterGame),
    carries_forward=True,
    layout=document,
)

"""A first round of Vändtia, for two. The other lays three at a time, so the stock soon runs out."""

from engine.cards import read_cards
from engine.game import Lesson

LESSON = Lesson(
    players=2,
    options={},
    deck=read_cards(
        "6S JS QS AC AD 9S 3C 5D AH  TS KS AS 2S TD TH 4C 4D 4H "
        "3D 6C 6D 6H 9H 9C 9D 8C 8S 5C 8D 8H JC JD JH 5H 7C QC QD QH 2C KC KD KH 5S 2D 2H 4S "
        "TC 7D 7H 7S 3H 3S"
    ),
    steps={
        "swap": "0 up AC AD AH, 1 up 2S TD TH",
        "open": "0 play 3C, 1 play 4C 4D 4H",
        "higher": "0 play 5D, 1 play 6C 6D 6H",
        "pair": "0 play 9S 9H, 1 play 9C 9D, 1 play 8C 8D 8H",
        "four": "0 play 8S",
        "empty": "0 play 3D, 1 play JC JD JH",
        "seven": "0 play 7C, 1 play QC QD QH",
        "two": "0 play 2C, 1 play KC KD KH",
        "stuck": "0 draw",
        "ten": "0 play 5C 5H 5S, 1 play 2D 2H",
        "stock": "0 play 7D 7H 7S, 1 play 4S",
        "up": "0 play AC AD AH, 1 take",
        "blind": "0 flip 0, 1 play 2D",
        "miss": "0 flip 1, 1 play 2H",
        "last": "0 flip 2",
    },
)

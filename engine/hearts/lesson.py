"""A first deal of Hearts. It ends as the last point is taken, and the rest plays itself."""

from engine.cards import read_cards
from engine.game import Lesson

LESSON = Lesson(
    players=4,
    options={"deals": 1},
    deck=read_cards(
        "AS KS 8S 4S 2S 7H 3H QC 6C 3C 2C AD 6D  JS 9S AH JH 5H KC 9C 8C KD 9D 8D 7D 3D "
        "TS 7S KH TH 2H JC TC 7C 5C QD 5D 4D 2D  QS 6S 5S 3S QH 9H 8H 6H 4H AC 4C JD TD"
    ),
    steps={
        "pass": "0 pass AS KS AD, 1 pass JS KC KD, 2 pass KH JC QD, 3 pass QS QH AC",
        "trick": "0 play 2C, 1 play 9C, 2 play KC, 3 play 4C, 2 play 4D, 3 play QD",
        "follow": "0 play 6D, 1 play AD, 1 play 8C, 2 play 7C, 3 play JC",
        "points": "0 play AC",
        "lead": "0 play 2S, 1 play 9S, 2 play JS, 3 play 5S, 2 play 5C, 3 play 8H",
        "duck": "0 play 3C, 1 play 9D, 2 play KD, 3 play TD",
        "queen": "0 play QS, 1 play 3D, 2 play TH, 3 play 9H",
        "under": "0 play 7H, 1 play 5H, 2 play TC, 3 play 6H",
        "moon": "0 play QC, 1 play 8D",
        "game": "0 play 3H, 1 play AH, 2 play 2H, 3 play 4H, 1 play JH, 2 play 5D, 3 play KH",
        "last": "0 play QH",
    },
)

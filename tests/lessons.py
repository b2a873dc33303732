"""What each lesson must show before it uses the word, by the step that shows it."""

import re

from engine.games import GAMES

WORDS = {
    ("hearts", "ru"): {
        "trick": "взятк",
        "follow": "за(хо|йд)",
        "points": "очк|штраф",
        "lead": "вскры",
        "duck": "сбр[ао]с",
        "moon": "лун[ауы]",
    },
    ("hearts", "en"): {
        "trick": "trick",
        "follow": "lead|follow",
        "points": "point|penalty",
        "lead": "broken",
        "duck": "discard",
        "moon": "moon",
    },
    ("vandtia", "ru"): {
        "open": "стопк|колод",
        "four": "сжи|сожг",
        "seven": "особ|прозрачн",
        "stuck": "на удачу",
        "blind": "вслепую",
    },
    ("vandtia", "en"): {
        "open": "pile|stock",
        "four": "burn",
        "seven": "special|see-through",
        "stuck": "luck|draw",
        "blind": "blind|flip",
    },
}


def too_early(game, language, step, text):
    """The words in this text that only a later step explains."""
    later = list(GAMES[game].lesson.steps)[step + 1 :]
    patterns = [words for name, words in WORDS[game, language].items() if name in later]
    return [found[0] for words in patterns if (found := re.search(words, text.lower()))]


def own_moves(game):
    return [move for move in GAMES[game].lesson.moves if move.seat == 0]

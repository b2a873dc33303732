"""The size and colours that every picture shares."""

# A phone shows about 330 points, so three pixels here make one there.
WIDTH, HEIGHT = 990, 500
MARGIN = 14

FELT = "#1d6049"
SHADE = "#164c3a"
FAINT = "#3a7a63"
CHALK = "#f4f1e6"
MUTED = "#b4d3c4"
GOLD = "#ffd166"

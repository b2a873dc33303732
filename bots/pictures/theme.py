"""The size and colours that every picture shares."""

# A phone shows about 330 points, so three pixels here make one there.
WIDTH, HEIGHT = 990, 500
MARGIN = 14

# The colours are those of the page's `ui/tokens.css`.
FELT = "#1f6049"
SHADE = "#143f31"
FAINT = "#347d5c"
CHALK = "#fbf3e0"
MUTED = "#d9cdb2"
GOLD = "#f5c75c"
ROOM, WOOD, WOOD_LIGHT = "#2a1c14", "#6b4428", "#96653c"
GROUND, PANEL, RULE, WARM = "#f4ead8", "#fffaf0", "#e0d2b8", "#fbe9bd"
INK, FAINT_INK, AMBER = "#2b2118", "#65563f", "#a8620a"
SEATS = ("#e9a23b", "#6fb1d9", "#e58a7b", "#a99bdc", "#9cc76f", "#5fc4b8")

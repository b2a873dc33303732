"""The size and colours that every picture shares."""

# A phone shows about 330 points, so three pixels here make one there.
WIDTH, HEIGHT = 990, 500
MARGIN = 14

# The cloth, chalk and gold are those of the page's `ui/tokens.css`.
FELT = "#1f6049"
SHADE = "#143f31"
FAINT = "#347d5c"
CHALK = "#fbf3e0"
MUTED = "#d9cdb2"
GOLD = "#f5c75c"

vandtia-ways-chosen = Face up
vandtia-ways-legend = Under a move is the number of cards that it picked up.
vandtia-ways-score = { $score ->
        [0] did not lose
       *[1] lost
    }

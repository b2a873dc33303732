hearts-ways-chosen = Passed
hearts-ways-legend = Under a card are the points that it took.
hearts-ways-score = { $is_gain ->
        [1] −
       *[0] {""}
    }{ $score } { $score ->
        [one] point
       *[other] points
    }
hearts-ways-queen = The queen of spades { $side ->
        [1] went left
        [2] went across
        [3] went right
       *[0] had to be taken
    }, on trick { $trick }.
hearts-ways-moon = 🌙 { $side ->
        [1] The player on the left shot the moon.
        [2] The player across shot the moon.
        [3] The player on the right shot the moon.
       *[0] This hand shot the moon!
    }
hearts-ways-together = { $chapter ->
        [0] { $name } went their own way from the pass.
       *[other] { $name } and { $other }: one way until trick { $chapter }.
    }

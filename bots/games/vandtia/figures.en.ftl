vandtia-feat-lucky-flip-sign = 🍀
vandtia-feat-lucky-flip = lucky last { $count ->
        [one] flip
       *[other] flips
    }
vandtia-feat-big-burn-sign = 🔥
vandtia-feat-big-burn = big { $count ->
        [one] pile
       *[other] piles
    } burnt

# The kinds that are shown even while there are none. These two are not to be translated.
hearts-own-befell = queen
hearts-own-feats = moon moon-stopped

hearts-befell-queen = Left with the queen
hearts-feat-moon-sign = 🌙
hearts-feat-moon = { $count ->
        [one] moon
       *[other] moons
    } shot
hearts-feat-moon-stopped-sign = 🛡️
hearts-feat-moon-stopped = { $count ->
        [one] moon
       *[other] moons
    } stopped
hearts-feat-queen-dropped-sign = 👑
hearts-feat-queen-dropped = { $count ->
        [one] queen
       *[other] queens
    } dropped
hearts-feat-jack-caught-sign = 💎
hearts-feat-jack-caught = { $count ->
        [one] jack
       *[other] jacks
    } caught

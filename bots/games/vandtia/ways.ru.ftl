vandtia-ways-chosen = В открытую
vandtia-ways-legend = Под ходом — сколько карт пришлось взять.
vandtia-ways-score = { $score ->
        [0] без поражения
       *[1] поражение
    }

# The kinds that are shown even while there are none. These two are not to be translated.
hearts-own-befell = queen
hearts-own-feats = moon moon-stopped

hearts-befell-queen = Дама пик у вас
hearts-feat-moon-sign = 🌙
hearts-feat-moon = { $count ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    } в{ "\u00A0" }луну
hearts-feat-moon-stopped-sign = 🛡️
hearts-feat-moon-stopped = { $count ->
        [one] сорванный выстрел
        [few] сорванных выстрела
       *[many] сорванных выстрелов
    }
hearts-feat-queen-dropped-sign = 👑
hearts-feat-queen-dropped = { $count ->
        [one] сброшенная дама
        [few] сброшенные дамы
       *[many] сброшенных дам
    }
hearts-feat-jack-caught-sign = 💎
hearts-feat-jack-caught = { $count ->
        [one] пойманный валет
        [few] пойманных валета
       *[many] пойманных валетов
    }

vandtia-feat-lucky-flip-sign = 🍀
vandtia-feat-lucky-flip = { $count ->
        [one] выход
        [few] выхода
       *[many] выходов
    } вслепую
vandtia-feat-big-burn-sign = 🔥
vandtia-feat-big-burn = { $count ->
        [one] большая стопка сожжена
        [few] большие стопки сожжены
       *[many] больших стопок сожжено
    }

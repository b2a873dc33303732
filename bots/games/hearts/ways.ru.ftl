hearts-ways-chosen = Передача
hearts-ways-legend = Под картой — очки, взятые этим ходом.
hearts-ways-score = { $is_gain ->
        [1] −
       *[0] {""}
    }{ $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }
hearts-ways-queen = { $side ->
        [1] Дама пик ушла налево
        [2] Дама пик ушла напротив
        [3] Дама пик ушла направо
       *[0] Даму пик пришлось взять
    } на { $trick }-й взятке.
hearts-ways-moon = 🌙 { $side ->
        [1] Всё забрал сосед слева.
        [2] Всё забрал игрок напротив.
        [3] Всё забрал сосед справа.
       *[0] Выстрел в луну!
    }
hearts-ways-together = { $chapter ->
        [0] { $name }: свой путь с самой передачи.
       *[other] { $name } и { $other }: один путь до { $chapter }-й взятки.
    }

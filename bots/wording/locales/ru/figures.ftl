# A person's own figures. `$by_rounds` is 1 in a game whose score says only who lost the round.

own-figures = Ваша статистика
own-figures-button = 📊 Статистика
own-only-you = Её видите только вы
own-no-figures = Пока считать нечего: статистика появится после первой партии.
own-uncounted = Ещё не учтено прежних партий: { $count }.
own-played = { $games ->
        [0] Доигранных партий пока нет
        [one] { $games } партия{ own-won }
        [few] { $games } партии{ own-won }
       *[many] { $games } партий{ own-won }
    }
own-won = { $by_rounds ->
        [1] { "" }
       *[0] { " · " }{ $won ->
            [0] пока без побед
            [one] { $won } победа
            [few] { $won } победы
           *[many] { $won } побед
        }
    }

own-points = { $by_rounds ->
        [1] Поражения
       *[0] Очки за раздачу
    }
own-over-deals = за { $count } { $count ->
        [one] раздачу
        [few] раздачи
       *[many] раздач
    }
own-average = { NUMBER($figure, minimumFractionDigits: 1) }
own-out-of = { $times } из { $count }
own-even = поровну — { $figure }
own-too-few-deals = Судить пока рано: нужно хотя бы { $needed } { $by_rounds ->
        [1] партий
       *[0] раздач
    }, а сыграно { $count }.

own-course = Как идут дела
own-course-earlier = раньше
own-course-later = теперь
own-stretches = { $by_rounds ->
        [1] Точка — доля поражений за { $count } { $count ->
            [one] партию
            [few] партии
           *[many] партий
        }.
       *[0] Точка — средние очки за { $count } { $count ->
            [one] раздачу
            [few] раздачи
           *[many] раздач
        }.
    } Чем ниже, тем лучше.
own-trend-too-few = Куда идёт дело, будет видно после { $needed } { $by_rounds ->
        [1] партий
       *[0] раздач
    }.
own-trend-better = { $by_rounds ->
        [1] Вы стали проигрывать реже.
       *[0] Вы стали брать меньше очков.
    }
own-trend-worse = { $by_rounds ->
        [1] Поражений стало больше.
       *[0] Очков стало больше.
    }
own-trend-unclear = Явных перемен нет.
own-halves = { $by_rounds ->
        [1] { $count ->
            [one] За последнюю { $count } партию
            [few] За последние { $count } партии
           *[many] За последние { $count } партий
        }
       *[0] { $count ->
            [one] За последнюю { $count } раздачу
            [few] За последние { $count } раздачи
           *[many] За последние { $count } раздач
        }
    } — { $later }, до того было { $earlier }.

own-good = Хорошие решения
own-reviewed = Решения учтены только в тех { $by_rounds ->
        [1] партиях
       *[0] раздачах
    }, которые разобрал мастер.
own-none-reviewed = Доля хороших решений и самый частый промах появятся после разборов.
own-too-few-decisions = Судить пока рано: нужно хотя бы { $needed } решений, а разобрано { $count }.
own-slip = Самый частый промах ({ $count } { $count ->
        [few] раза
       *[other] раз
    }): { $slip }.
own-no-slip = Какой промах самый частый, пока не ясно.

own-together = Партии вместе
own-how = Как это считается
own-how-even = «Поровну» — столько выходило бы, если бы за вашими столами всем доставалось одинаково.
own-how-deals = В счёт идут доигранные партии из вашей истории, а в них — раздачи, где больше половины ходов сделали вы.
own-how-trend = О переменах клуб говорит, только когда их трудно объяснить раскладом.

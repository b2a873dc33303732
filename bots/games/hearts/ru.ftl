hearts = Червы
hearts-about = на четверых: не берите червей и даму пик.
command-hearts = открыть стол для игры в червы
hearts-length-target = До { $count } { $count ->
        [one] очка
       *[many] очков
    }
hearts-length-deals = { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[many] раздач
    }
hearts-jack_of_diamonds = Бубновый валет
hearts-jack_of_diamonds-about = Кто его взял, получает −10 очков.
hearts-jack_of_diamonds-differs = бубновый валет{"\u00A0"}−10
hearts-moon = Луна списывает 26
hearts-moon-about = Кто забрал все червы и даму пик, получает −26, а остальные — 0.
hearts-moon-differs = луна списывает 26
hearts-passing = Без передачи карт
hearts-passing-about = Каждый играет тем, что ему сдали.
hearts-passing-differs = без передачи карт
hearts-queen_breaks_hearts = Дама вскрывает червы
hearts-queen_breaks_hearts-about = Сыграна дама пик — можно ходить с червей.
hearts-queen_breaks_hearts-differs = дама вскрывает червы
hearts-first_trick_points = Очки с первой взятки
hearts-first_trick_points-about = Нет треф — сразу можно сбросить черву или даму пик.
hearts-first_trick_points-differs = очки с первой взятки
hearts-estimate = ≈ Столько идёт партия вчетвером, если заглядывать пять раз в день и выбирать карту заранее. Если три раза — почти неделя уйдёт на одну раздачу.
hearts-estimate-line = { $length } · вчетвером ≈ { $time }
hearts-estimate-button = { $length } ≈ { $time }
hearts-weeks = { $count ->
        [1] неделя
       *[other] { $count } нед.
    }

hearts-passing-to = Передача карт { $offset ->
        [1] налево
        [3] направо
       *[2] игроку напротив
    }
hearts-choose = Выберите три карты, их получит { $name }
hearts-pass = Передать
hearts-passed = { $voice ->
        [you] Вы передали
        [for-you] За вас переданы
       *[other] С этого места переданы
    }: { $cards }
hearts-received = { $voice ->
        [other] Взамен получены
       *[you] Вы получили
    }: { $cards }
hearts-points-gone = { $jack_of_diamonds ->
        [1] Все очки и В♦ разыграны.
       *[0] Все 26 очков разыграны.
    }
hearts-then-for-you = …ещё сыграно за вас: { $cards }
hearts-rest-for-you = Остальное сыграно за вас: { $cards }
hearts-trick = { $you ->
        [1] { $number }-я взятка ваша
       *[0] { $number }-ю взятку берёт { $name }
    }{ $worth }:
hearts-on-table = На столе:
hearts-deal = { $deals ->
        [0] Раздача { $deal }, игра до { $target }
       *[other] Раздача { $deal } из { $deals }
    }
hearts-score = { $deal }. Счёт:
hearts-taken = В этой раздаче:
hearts-no-points = Очков в этой раздаче пока ни у кого нет.
hearts-queen-taken = Дама пик, { $trick }-я взятка: { $name }
hearts-jack-taken = Бубновый валет, { $trick }-я взятка: { $name }
hearts-jack-out = Бубнового валета (−10) ещё никто не взял.
hearts-by-deal = Очки по раздачам:
hearts-inherited = 👋 Вы садитесь вместо клубного игрока. Вам переходят его карты и очки: { $total } за прошлые раздачи и { $taken } в этой.
hearts-your-lead = Ваш заход{ $broken ->
        [1] , червы вскрыты
       *[0] {""}
    }
hearts-queue = Карту можно выбрать уже сейчас: я сыграю её в ваш ход.
hearts-queued = В ваш ход я сыграю { $card }. Выбор можно изменить или снять.
hearts-move-pass = передать { $cards }
hearts-moment-moon = 🌙 { $name } забирает всё!{ $at_table ->
        [1] {" "}{ hearts-moon-scores }
       *[0] {""}
    }
hearts-moon-before-the-jack = 🌙 { $you ->
        [1] Вы забираете
       *[0] { $name } забирает
    } всё!{ $tight ->
        [1] {""}
       *[0] {" "}{ hearts-moon-scores } Осталось разыграть бубнового валета.
    }
hearts-moon-scores = { $moon ->
        [subtract] За это −26.
       *[add] Остальным по 26.
    }
hearts-moment-moon-stopped = 🛡 { $other } целится в луну, но { $name } успевает помешать.
hearts-moment-jack-caught = 💎 { $name } ловит чужого бубнового валета: −10.
hearts-moment-queen-dropped = 👑 { $name } ловко сбрасывает даму пик, а забирает её { $other }.
hearts-figures = Червы: { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }, побед: { $lowest }
hearts-count-moon = 🌙 Выстрелов в луну: { $count }
hearts-count-moon-stopped = 🛡 Сорвано чужих выстрелов: { $count }
hearts-count-queen-dropped = 👑 Сброшено пиковых дам: { $count }
hearts-count-jack-caught = 💎 Поймано бубновых валетов: { $count }

hearts-guide-pass = { $jack_of_diamonds ->
        [1] Червы и дама пик — штраф. Старшие бубны берегите: В♦ снимает 10 очков.
       *[0] Цель — не брать червы и даму пик. Обычно отдают её и старшие карты.
    }
hearts-guide-open = Раздачу всегда открывает двойка треф.
hearts-guide-follow = Ходите в масть. Старшая карта заберёт все четыре, взятку. Штраф: черва — 1, { $jack_of_diamonds ->
        [1] Д♠ — 13, а В♦ снимает 10.
       *[0] Д♠ — 13.
    }
hearts-guide-discard = Этой масти у вас нет, и взятка вам не грозит: самое время сбросить опасную карту.
hearts-guide-lead = Взятка ваша, вам и заходить. С младшей карты безопаснее.

refused-pass-three = Сейчас передача: нужны ровно три разные карты.
refused-play-one = За ход кладут одну карту.
refused-first-lead = Первую взятку открывает двойка треф.
refused-follow-suit = Нужно ходить в масть, пока она у вас есть.
refused-first-trick = В первую взятку нельзя класть червы и даму пик, если есть другие карты.
refused-hearts-unbroken = Червы ещё не вскрыты: заходить с них нельзя, пока есть другие масти.
refused-hearts-unreadable = Не разберу ход.

hearts-rules-title-0 = Коротко
hearts-rules-0 =
    1. Играют четверо, у каждого 13 карт, козырей нет. Побеждает тот, у кого меньше очков.
    2. Карты по возрастанию: 2 3 4 5 6 7 8 9 10 В Д К Т.
    3. { $passing ->
       *[1] Сначала все передают по три карты: налево, в следующей раздаче направо, потом напротив, потом без передачи.
        [0] Карты не передают: играют теми, что сданы.
    }
    4. Первый заход — с двойки треф. Ходить нужно в масть; нет масти — кладите любую карту.
    5. Взятку берёт старшая карта масти захода. Кто взял, тот заходит.
    6. Каждая карта червей во взятках — 1 очко, дама пик — 13.{ $jack_of_diamonds ->
        [1] {" "}Бубновый валет снимает 10 очков.
       *[0] {""}
    }
    7. Партия идёт до 100 очков, а короткая — до 50, одну раздачу, две или четыре.
hearts-rules-title-1 = Пример
hearts-rules-1 =
    Первый игрок заходит с 7♦, второй кладёт К♦. У третьего бубен нет, и он сбрасывает Д♠. У четвёртого есть 3♦ и Т♦, он выбирает 3♦.

    Старшая из бубен — король, так что второй игрок получает взятку и 13 очков за даму. Ему и заходить.
hearts-rules-title-2 = Советы
hearts-rules-2 =
    • { $passing ->
       *[1] Даму пик лучше передать или сбросить при первом случае.
        [0] Даму пик лучше сбросить при первом случае.
    }
    • Берегите младшие карты: с ними легко уйти от взятки.{ $jack_of_diamonds ->
        [1] {""}
            • Охотьтесь за бубновым валетом: его ловят бубнами постарше. А своего придержите, пока не выйдут Д♦, К♦ и Т♦.
       *[0] {""}
    }
    • { $first_trick_points ->
        [1] Старшая трефа в первой взятке опасна: у кого треф нет, тот может сбросить даму пик.
       *[0] В первой взятке очков почти не бывает — избавьтесь от старшей трефы.
    }
    • Все очки идут одному игроку? Возьмите одну карту червей нарочно, иначе он заберёт всё.
hearts-rules-title-3 = Вопросы
hearts-rules-3 =
    Почему нельзя зайти с червей? Сначала их должны вскрыть, то есть сбросить, когда нет масти захода. { $queen_breaks_hearts ->
        [1] Сыгранная дама пик тоже их вскрывает.
       *[0] Дама пик их не вскрывает.
    } Если на руке одни червы, заходить можно.

    Что такое выстрел в луну? Кто забирает все 13 червей и даму пик, { hearts-rules-moon }

    Можно ли сбросить очки в первую взятку? { $first_trick_points ->
        [1] Да, если у вас нет треф.
       *[0] Только если других карт нет.{ $jack_of_diamonds ->
            [1] {" "}На В♦ этот запрет не действует.
           *[0] {""}
        }
    }

    А если счёт равный? Победу делят.{ $jack_of_diamonds ->
        [1] {" "}Счёт может уйти и в минус.
       *[0] { $moon ->
            [subtract] {" "}Счёт может уйти и в минус.
           *[add] {""}
        }
    }
hearts-rules-moon = { $moon ->
        [subtract] получает −26, а остальным за это ничего не пишут.
       *[add] получает { $jack_of_diamonds ->
            [1] за них 0
           *[0] 0
        }, а остальные — по 26.
    }{ $jack_of_diamonds ->
        [1] {" "}В♦ для этого не нужен, а его −10 остаются у того, кто его взял.
       *[0] {""}
    }
hearts-rules-title-4 = Условия стола
hearts-rules-4 =
    Условия выбирают до начала игры, а потом их показывает кнопка «{ this-deal }». На странице она над столом, а в чате — за ⋯.

    До 100 или до 50 очков. Партия кончается после раздачи, в которой кто-то набрал столько.

    Одна, две или четыре раздачи. Играют ровно столько, каким бы ни был счёт. По дням клуб предлагает две.

    Большинство за столом может сделать текущую раздачу последней. Ещё выбирают время на ход и уровень клубных игроков.
hearts-rules-title-5 = { rules-house-title }
hearts-rules-5 = { rules-house }
hearts-rules-title-6 = Ходы за вас
hearts-rules-6 =
    Такие ходы всегда подписаны, например: «Сыграно за вас».

    • Если выбора нет, клуб ходит сам — в игре по дням или без других людей. Изменить: /settings
    • По дням карту можно выбрать заранее.
    • Когда все 26 очков{ $jack_of_diamonds ->
        [1] {" "}и бубновый валет
       *[0] {""}
    } разыграны, клуб доигрывает раздачу.
    • Если время вышло, один ход делает клубный игрок. После двух раз подряд он играет, пока вы не вернётесь. Проиграть по времени нельзя.

hearts-picture-title-0 = Чем меньше очков, тем лучше
hearts-picture-row-0 = { $jack_of_diamonds ->
       *[0] 2H 9H AH: червы — по 1 очку
            QS: дама пик — 13
        [1] 2H 9H AH: по 1 очку
            QS: 13 очков
            JD: −10 очков
    }
hearts-picture-0 = {""}
hearts-picture-title-1 = Кто берёт взятку
hearts-picture-row-1 =
    9C KC+ AD- 4C: зашли с треф, и старшая из них — король
hearts-picture-1 = Ходите в масть, пока она есть. Другая масть взятку не берёт: козырей нет. Кто взял, тот заходит.
hearts-picture-title-2 = С чего начинается раздача
hearts-picture-row-2 = { $passing ->
       *[1] QS AH KH =arrow: все передают по три карты
            2C: первый ход
        [0] 2C: первый ход
    }
hearts-picture-2 = { $passing ->
       *[1] Передают налево, в следующей раздаче направо, потом напротив, потом играют без передачи.
        [0] Карты не передают: играют теми, что сданы.
    }{ $first_trick_points ->
        [1] {" "}Червы и даму пик можно сбрасывать уже в первую взятку.
       *[0] {""}
    }
hearts-picture-title-3 = Червы нужно вскрыть
hearts-picture-row-3 =
    8S JS 6H+ 3S: на пики сброшена карта червей{ $queen_breaks_hearts ->
        [1] {""}
            QS: или сыграна дама пик
       *[0] {""}
    }
hearts-picture-3 = Пока этого не случилось, заходить с червей нельзя, если у вас есть другая масть.
hearts-picture-title-4 = Выстрел в луну
hearts-picture-row-4 =
    2H 3H =more KH AH QS: все 13 червей и дама пик
hearts-picture-4 = Кто забирает все эти карты, { hearts-rules-moon }

hearts-example-0 = Заходит Лиса. Нажмите ›, и начнём.
hearts-example-1 = Лиса зашла с 7♦. Ходить нужно в масть.
hearts-example-2 = Заяц положил К♦. А у Совы бубен нет.
hearts-example-3 = Значит, можно любую: Сова сбросила Д♠!
hearts-example-4 = Кот кладёт 3♦. Король старше всех: взятку берёт Заяц, +13.

hearts-tagline = Не берите червей и даму пик
hearts-sign-pass = { $offset ->
        [1] Влево
        [3] Вправо
        [2] Напротив
       *[0] Без передачи
    }
hearts-sign-unbroken = Не вскрыты
hearts-sign-broken = Вскрыты
hearts-power-jack = минус 10 тому, кто его возьмёт
hearts-banner-broken = Червы вскрыты
hearts-banner-queen = 👑 Дама пик!
hearts-banner-queen-breaks = 👑 Дама пик вскрывает червы!
hearts-banner-jack = Бубновый валет: −10!
hearts-banner-moon = 🌙 Выстрел в луну!
hearts-open-hand = Карты перед первым ходом
hearts-open-score = { $signed }
hearts-decision-pass = передача карт
hearts-decision-lead = { $trick }-я взятка, ваш заход
hearts-decision-follow = { $trick }-я взятка, на столе { $cards }
hearts-step-pass = передача { $cards }
hearts-step-trick = { $trick }-ю взятку { $own ->
        [1] берёте вы
       *[0] берёт { $name }
    }{ $worth }.
hearts-reason-queen = Шанс взять даму пик
hearts-reason-jack = Шанс взять бубнового валета
hearts-reason-moon = Шанс забрать всё
hearts-reason-their-moon = Шанс, что всё заберёт соперник
hearts-reason-points = Ваши очки за раздачу в среднем
hearts-reason-net-points = Ваши очки в среднем, с поправкой на шансы забрать всё
hearts-reason-game = Шанс выиграть партию
hearts-reason-cost = лучше на { $points } { $points ->
        [one] очко
        [many] очков
       *[other] очка
    }

review = 🔍 Разбор
show-deal = Показать группе
deal-shown = Группа увидит карты всех игроков, без оценок.
review-coming = Разбор заказан и придёт сюда.
review-delayed = Мастер пока недоступен. Разбор придёт, как только он вернётся.
review-title = { $title } · раздача { $deal }
review-tally = { $count ->
        [0] В этой раздаче выбирать вам не пришлось. Ходы, сделанные за вас, не оцениваются.
       *[other] Хороших решений: { $good } из { $count }.
    }
review-about = Оценки — по тому, что вы тогда видели, и против клубной модели соперников.
review-shown-by = { $name } открывает карты.
review-mark-best = ⭐ Лучшее решение
review-mark-good = ✓ Хороший ход
review-mark-unlucky = 🎲 Не повезло
review-mark-trifle = Тонкость
review-mark-inaccuracy = ❕ Неточность
review-mark-mistake = ❗ Ошибка
review-played = Ваш выбор: { $move }.
review-same = Мастер согласен.
review-better = Выбор мастера: { $move }, { $cost }.
review-slightly-better = Чуть лучше было: { $move }.
review-unlucky = Ход хороший, просто так легли карты.
review-even = Примерно так же хорошо: { $move }.
review-no-choice = Выбирать здесь, по сути, не из чего.
review-no-reason = Мастер сейчас не может посчитать шансы, поэтому совет без объяснения.
review-tenths = { $figure } из 10
review-percent = { $figure }%
review-hardly = меньше 1%
review-all-but = больше 99%
review-example-players = Лиса, Заяц, Сова, Кот

review-try-good = { $move } — хороший ход
review-try-inaccuracy = { $move } — неточность
review-try-mistake = { $move } — ошибка
review-try-same = { $move } — так и было сыграно
review-try-best = Так сыграл бы и мастер: это { $cost }, чем { $played }.
review-try-level = Примерно так же хорошо, как выбор мастера ({ $best }), а он { $cost }, чем { $played }.
review-try-near = Выбор мастера ({ $best }) { $cost }, но это мелочь.
review-try-short = Ход мастера { $cost }.
review-masters-move = ход мастера
review-passing = { $side ->
        [left] Передача налево
        [right] Передача направо
       *[across] Передача напротив
    }: карты получит { $name }.
review-gave = { $side ->
        [left] Отданы налево
        [right] Отданы направо
       *[across] Отданы напротив
    } ({ $name }): { $cards }
review-got = { $side ->
        [left] Получены слева
        [right] Получены справа
       *[across] Получены взамен
    } ({ $name }): { $cards }
review-whole-pile = Вся стопка, верхняя карта последняя
review-gone = Вышли из игры
review-scores = Счёт до этой раздачи: { $scores }.
review-options = Условия стола: { $options }.

page-review-waiting = Мастер смотрит ваши ходы…
page-review-start = Карты сразу после сдачи.
page-review-summary = Итоги
page-review-cards = Карты
page-review-verdicts = Оценки
page-review-out = без карт
page-review-to-move = ходит
page-review-example = Пройдите пример по ходам.
page-review-step = Шаг { $move } из { $moves }
page-review-previous = Предыдущий ход
page-review-next = Следующий ход
page-review-next-own = К моему решению
page-review-try = Попробовать снова
page-review-answer = Показать ответ
page-review-ask = Как бы вы сыграли теперь?
page-review-blind = Видно только то, что вы знали тогда.
page-review-at-the-table = В игре: { $verdict } ({ $when }).
page-review-played = ваш выбор
page-review-best = выбор мастера
page-review-tried = ваш новый выбор
page-review-so-far = Что было до этого
page-review-stop-trying = ‹ Назад
page-review-confirm = Эти три
page-review-hidden = закрытых карт: { $count }
page-review-show-ask = Отправить в группу стола картинку с картами всех игроков в этой раздаче? Оценок, реплик и приглашения на ней нет.
page-review-not-now = Не сейчас

refused-deal-not-over = Разобрать раздачу можно, когда она сыграна.
refused-not-your-deal = Разбор доступен только тем, кто играл эту раздачу.
refused-old-rules = Эта партия сыграна по прежним правилам, разобрать её не получится.
refused-too-many-reviews = Три ваших разбора уже в работе. Дождитесь их, пожалуйста.
refused-master-away = Мастер пока недоступен. Попробуйте позже, пожалуйста.
refused-no-group = У этого стола нет группы, показывать карты некому.
refused-already-shown = Эту раздачу группе уже показали.
page-review-back = К столу
page-review-delayed = Мастер пока недоступен. Оценки появятся здесь, как только он вернётся.

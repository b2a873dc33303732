# Стол на странице.

page-called-back = ● Ваш ход — к столу
page-offline = Связь потеряна. Подключаюсь…
page-may-not-call = Игра идёт по дням. Клуб напомнит о ходе в чате, уведомлением или письмом, если вы это разрешили; иначе заглядывайте сюда сами. Если время выйдет, за вас сходит клубный игрок.
page-seats = Места
page-free-seat = Свободно
page-starter = Вы за столом. Игру начнёт { $name }.
page-invite = Позовите друзей
page-latecomers = { $room ->
        [1] Из мессенджера можно сесть сразу, а гостю — со следующей раздачи.
       *[0] Все места заняты, но по ссылке можно смотреть игру и занять очередь.
    }
page-invite-link = Ссылка-приглашение
page-copy = Скопировать ссылку
page-copied = Ссылка скопирована.
page-share = Поделиться
page-in-messengers = Этот же стол в мессенджере:
page-remove = Да, убрать
page-remove-ask = Игрок узнает об этом и не сможет сесть обратно, а ссылка-приглашение сменится.
page-pace = Темп
page-turn-time = Время на ход
page-club-players = Клубных игроков
page-level = Уровень клубных игроков
page-blind-card = Закрытая карта { $number }
page-your-hand = Ваши карты
page-score = Очки:
page-out = Без карт!
page-away = Не за столом: играет клубный игрок
page-absent = Ещё не у стола
page-burn = 🔥 Стопка сгорает
page-menu = Меню
page-tea = ☕ Перерыв на чай
page-replace-ask = Карты достанутся клубному игроку. Вернуться можно будет по ссылке, если останется свободное место.
page-replace = Да, заменить
page-wait = Подождать ещё
page-sound = Сигнал в ваш ход
page-four-colours = Четыре цвета мастей
page-talk = Разговор
page-line = Реплика для всех
page-say = Сказать
page-strangers = За столом с незнакомыми доступны только жесты и фразы клуба.
page-player = Игрок
page-this-deal = За раздачу
page-total = Всего
page-losses = Поражений
page-how-it-ended = Последние ходы
page-own-words = Своими словами
page-record = Скачать запись партии
page-free-chair = Свободное место
page-not-copied = Скопировать не вышло. Выделите ссылку и скопируйте её сами.
page-done = Готово
page-ready = Ждёт новой раздачи
page-computer = клубный игрок
page-computer-about = Клубный игрок, то есть компьютер. Уровень: { $level }.
page-change-portrait = Сменить портрет
page-report = Да, пожаловаться
page-not-now = Не надо
page-last-trick = Прошлая взятка
page-score-sheet = Счёт
page-at-the-table = За столом
page-play = Сходить
page-sending = Отправляю в клуб…
page-tip-raise = Коснитесь карты, чтобы поднять её.
page-tip-play = Или коснитесь её ещё раз, или вытяните на стол.
page-tip-replace = Теперь коснитесь карты на столе, которую она заменит.
page-card-queued = выбрана на ваш ход
page-card-hinted = подсказка
page-card-received = только что получена
page-card-sounds = Звуки карт
page-vibration = Вибрация
page-speed = Скорость карт
page-speed-slow = Не спеша
page-speed-usual = Обычная
page-speed-fast = Быстро
page-close-table = Закрыть стол

page-watchers = Зрители: { $names }
page-watcher = { $next ->
        [1] Смотрит игру и ждёт свободного места.
       *[0] Смотрит игру и видит только открытые карты.
    }
page-is-next = на очереди
page-voice = Участвует в разговоре, но сейчас не за этим столом.
page-others-called = Остальных уже позвали.
page-keep-company-about = Те, кто здесь играл, станут компанией: с постоянной ссылкой, вечерами и летописью.
page-to-new-table = За новый стол
page-dealt-again = ● Карты розданы — к столу
page-gathering-guest = Следующую партию раздадут участникам компании. Попросите у друзей её ссылку.
page-watch-about = Зрители видят открытые карты и участвуют в разговоре. А «Я на очереди» — если хотите сыграть.
page-hint = Подсказка

# Стол на странице.

page-called-back = ● Ваш ход — к столу
page-offline = Связь потеряна. Подключаюсь…
page-may-not-call = Игра идёт по дням. Клуб напомнит о ходе в чате или письмом, если может вам туда писать; иначе заглядывайте сюда сами. Если время выйдет, за вас сходит клубный игрок.
page-seats = Места
page-club-seat = 🤖 Свободно: сядет клубный игрок
page-free-seat = Свободно
page-starter = Вы за столом. Игру начнёт { $name }.
page-invite = Позовите друзей
page-latecomers = { $wait ->
        [1] Из мессенджера можно сесть сразу, а гостю — в перерыве между раздачами.
       *[0] В идущую игру можно сесть только из мессенджера. Гость сможет лишь смотреть.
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
page-out = 🎉 без карт
page-away = 💤 не здесь
page-absent = ещё не у стола
page-burn = 🔥 Стопка сгорает
page-menu = Меню
page-tea = ☕ Перерыв на чай
page-replace-ask = Карты достанутся клубному игроку. Вернуться можно будет по ссылке, если останется свободное место.
page-replace = Да, заменить
page-wait = Подождать ещё
page-sound = Звук хода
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

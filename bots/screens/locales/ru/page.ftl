# То, что есть только на странице.

page-title = Карточный клуб
page-no-script = Чтобы играть, включите JavaScript.
page-welcome = Червы и вендтия для удовольствия: с друзьями или с клубными игроками 🤖. Без ставок и рейтингов.
page-home = На главную
page-close = Закрыть
page-retry = Попробовать снова
page-not-found = Такой страницы в клубе нет.
page-unreachable = Нет связи с клубом. Проверьте интернет и повторите.
page-offline = Связь потеряна. Подключаюсь…
page-name = Имя
page-game = Игра
page-about-hearts = Не берите червей и даму пик
page-about-vandtia = Скорее избавьтесь от карт
page-play-now = Играть сейчас
page-play-now-about = С клубными игроками, без ожидания
page-new-table = Стол для друзей
page-find-about = Вы сядете с теми, кто ищет ту же игру и тот же темп. Если никого не найдётся, места займут клубные игроки.
page-waiting-for-you = Вас ждут
page-have-code = Есть код
page-code = Код или ссылка из приглашения
page-to-table = К столу
page-language = Язык
page-language-ru = Русский
page-language-en = English

## Сбор игроков

page-look-on = Посмотреть
page-cannot-call = Игра идёт по дням, а напомнить вам о ходе клуб не сможет: заглядывайте сюда сами. Если время выйдет, за вас сходит клубный игрок.
page-seats = Места
page-club-seat = 🤖 Свободно: сядет клубный игрок
page-free-seat = Свободно
page-starter = Вы за столом. Игру начнёт { $name }.
page-invite = Позовите друзей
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

## За столом

page-rank-names = двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка, десятка, валет, дама, король, туз
page-suit-names = треф, бубен, червей, пик
page-card = { $rank } { $suit }
page-blind-card = Закрытая карта { $number }
page-your-hand = Ваши карты
page-score = Очки:
page-out = 🎉 без карт
page-away = 💤 не здесь
page-absent = ещё не у стола
page-trick = { $you ->
        [1] Взятка ваша
       *[0] Взятку берёт { $name }
    }{ $points ->
        [0] {""}
       *[other] : +{ $points }
    }
page-queen = 👑 Дама пик!
page-moon = 🌙 Выстрел в луну!
page-burn = 🔥 Стопка сгорает
page-menu = Меню
page-tea = ☕ Перерыв на чай
page-sound = Звук хода
page-four-colours = Четыре цвета мастей
page-talk = Разговор
page-line = Реплика для всех
page-say = Сказать
page-strangers = За столом с незнакомыми доступны только жесты и фразы клуба.
page-deal = Раздача { $deal }
page-player = Игрок
page-this-deal = За раздачу
page-total = Всего
page-losses = Поражений
page-how-it-ended = Последние ходы
page-own-words = Своими словами
page-record = Скачать запись партии

## Своя страница

page-you = Ваша страница
page-guest-about = Партии гостя, а с ними партнёры и Авторитет, забываются через 30 дней. Профиль сохранит всё, заполнять ничего не нужно.
page-profile-about = История, партнёры и Авторитет сохраняются.
page-browser-only = Клуб узнаёт вас только в этом браузере. Ваши тёплые слова партнёры увидят, но Авторитет растёт лишь от тех, кто пришёл из мессенджера.
page-no-history = Сыгранных партий пока нет.
page-earlier = Показать ещё
page-forced = Ход без выбора делает
page-forced-auto = По темпу
page-forced-on = Клуб
page-forced-off = Только вы
page-none = Нет
page-save = Сохранить
page-saved = Сохранено.
page-forget = Забыть меня
page-forgotten = Готово, клуб вас забыл.

## Отказы, которые в чате говорят о командах и кнопках

page-refused-stale = Стол уже изменился. Взгляните ещё раз.
page-refused-no-person = Клуб вас не помнит. Назовитесь, пожалуйста, заново.
page-refused-unknown-code = Стола с таким кодом нет. Проверьте ссылку или попросите у друзей новую.
page-refused-unknown-zone = Такого города или пояса клуб не знает. Например: Омск или UTC+5.
page-refused-not-understood = Такое значение не подходит.
page-refused-too-many-tables = У вас слишком много открытых столов. Доиграйте или покиньте один.

page-error-malformed = Запрос не удалось прочесть. { $detail }
page-error-no-session = Клуб вас не узнаёт. Назовитесь, пожалуйста, заново.
page-error-other-site = Клуб отвечает только своей странице.
page-error-name-is-messengers = Ваше имя приходит из мессенджера, и менять его нужно там.
page-error-not-found = По этому адресу ничего нет.
page-error-wrong-method = Этот адрес не принимает такой метод.
page-error-too-slow = Запрос не дошёл целиком. Повторите, пожалуйста.
page-error-unfinished = В записи все карты, поэтому она доступна только после партии.
page-error-too-large = Запрос слишком велик. Предел в байтах: { $detail }.
page-error-too-fast = Слишком много запросов с вашего адреса. Подождите несколько секунд.
page-error-too-many-guests = С вашего адреса пришло слишком много новых гостей. Попробуйте через несколько минут.
page-error-too-many-sockets = С вашего адреса открыто слишком много столов. Закройте лишние вкладки.
page-error-our-fault = Простите, у нас что-то сломалось.
page-error-set-aside = { refused-set-aside }
page-error-not-saved = Не удалось это сохранить, ничего не изменилось. Попробуйте чуть позже.

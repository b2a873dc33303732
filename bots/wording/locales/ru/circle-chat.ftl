## Экран компании

command-circle = ваша компания: вечер, сбор, столы и летопись
command-evening = назначить вечер, например «по пятницам в 19:00»
circle-size = { $count } { $count ->
        [one] человек
        [few] человека
       *[many] человек
    }
circle-menu = ☰ Меню
circle-tables = Столы
circle-on-the-page = 🌐 Открыть на сайте
circle-my-table = К столу
circle-no-tables = Сейчас никто не играет.
circle-new-table = Откроем новый стол?
circle-more-tables = И ещё { $count } { $count ->
        [one] стол
        [few] стола
       *[many] столов
    }.
circle-table-lobby = Собираются{ $days ->
        [1] {" "}по дням
       *[0] {""}
    }: { $names }
circle-table-playing = Играют{ $days ->
        [1] {" "}по дням
       *[0] {""}
    }: { $names }
circle-table-paused = На паузе: { $names }

## Сбор

gathering-on = 🎲 Сбор · { $game }
gathering-five = Можно и за один стол: тогда по очереди кто-то смотрит.
gathering-how = Когда все соберутся, нажмите «Раздать».
gathering-talk = 💬 Пишите сюда — прочтут все, кто пришёл.
gathering-go = Мне пора
gathering-end = Закончить сбор
gathering-end-ask = Закончить сбор для всех? Сыгранные партии станут страницей летописи.
gathering-end-yes = Да, закончить
deal-early = Раздать, не дожидаясь
deal-one-table = Все за один стол

## Вечер

evening-next = Следующий вечер:
evening-calendar = 📅 В календарь
evening-calendar-about = Откройте файл, и вечер появится в календаре. Если время изменится, возьмите файл заново.
evening-no-calendar = Файл для календаря отправить не удалось. Вот что можно записать самим:
evening-wake = Вернуть вечер
evening-move = Другое время
evening-skip = Пропустить раз
evening-skip-ask = Пропустить этот вечер? Следующий будет через неделю после него.
evening-skip-yes = Да, пропустить
evening-cancel = Отменить вечер
evening-cancel-ask = { $weekly ->
        [1] Отменить этот вечер и все следующие?
       *[0] Отменить этот вечер?
    }
evening-cancel-yes = Да, отменить
answer-coming = Записано: вы придёте.
answer-maybe = Записано: может быть.
answer-not-coming = Записано: в этот раз без вас.
plan-which-day = В какой день соберёмся?
plan-or-type = Можно и одной строкой: { $command } по пятницам в 19:00
plan-today = Сегодня
plan-which-time = Во сколько? Часовой пояс: { $zone }.
plan-how-often = Каждую неделю или один раз?
plan-once = Только { $day }
plan-replaces = ⚠️ Он заменит этот вечер, и ответы пропадут:
plan-understood = { $weekly ->
        [1] Каждую неделю
       *[0] Один раз
    }. Часовой пояс: { $zone }.
plan-other-zone = 🌍 Другой пояс
plan-zone-assumed = Ваш часовой пояс мне неизвестен, поэтому беру такой: { $zone }. Если он другой, поправьте.
plan-which-zone = Какой у вас часовой пояс? Если вашего тут нет, допишите свой город: { $command } пт 19:00 Казань

## Меню

circle-evening = Вечер
circle-usual = Наша игра
circle-usual-is = Наша игра: { $game }, { $rules }.
circle-usual-about = В неё играем на вечерах и сборах, с этих же условий начинается новый стол.
circle-kept-by = Хозяин: { $name }
circle-members-count = Участников: { $count } из { $most }
call-friends = Пригласить друзей
circle-link-about = Перешлите это друзьям: ссылки постоянные, и по любой из них человек сразу станет своим.
circle-link-in-private = Кого-то из компании исключили, поэтому новая ссылка есть только в личном чате: /circle
circle-mute = 🔕 Не звать меня
circle-unmute = 🔔 Звать меня
circle-is-muted = 🔕 Эта компания вас не зовёт и о вечере не напоминает.
circle-leave = Выйти
circle-leave-ask = Выйти из компании? { $role ->
        [last] Кроме вас, в ней никого нет: вечер отменится, а без группы пропадёт и летопись.
        [keeper] Хозяином станет самый давний участник. Вернуться можно будет по ссылке.
       *[any] Вернуться можно будет по ссылке.
    }
circle-leave-yes = Да, выйти
left-circle = Вы вышли из компании.

## Свои компании

my-circles = 👥 Компания
circles-heading = Ваши компании:
circles-which = В какой компании назначить вечер?
circles-none = Компания — это друзья, с которыми вы играете постоянно: одна ссылка на всех, вечер хоть каждую неделю и общая летопись.
circles-how = Создайте свою или добавьте меня в группу: она уже компания. А если вас позвали, просто пришлите ссылку.
circle-found = Создать компанию
refused-which-circle = Сначала откройте нужную компанию: /circle

## Хозяину

circle-keeper = 🔑 Хозяину
keeper-about = Это может только хозяин компании, то есть вы.
keeper-rename = Название
keeper-rename-ask = Как назовём компанию? { $heard ->
        [1] Отправьте /name и название
       *[0] Напишите название
    }, до { $most } знаков.
keeper-remove = Исключить
keeper-remove-whom = Кого исключить?
keeper-remove-ask = { $name } — исключить из компании? Прежняя ссылка перестанет действовать, а вернуть человека сможете только вы.
keeper-remove-yes = Да, исключить
circle-link-renewed = Готово. У компании теперь новая ссылка.
keeper-let-back = Вернуть
keeper-let-back-whom = Кому разрешить вернуться?
let-back = Готово. Теперь можно вернуться по новой ссылке или из группы.
keeper-groups = Группы
keeper-has-groups = { $count ->
        [0] Группы у компании пока нет.
        [1] У компании есть группа: { $titles }.
       *[other] У компании есть группы: { $titles }.
    }
keeper-groups-how = В каждом мессенджере может быть одна. Добавьте меня в группу и отправьте там:
keeper-part = Отвязать: { $title }
keeper-part-ask = Отвязать группу в { $title }? Участники и летопись останутся у компании, а группа начнёт с чистого листа.
keeper-part-yes = Да, отвязать
join-to = Объединить с другой
join-to-about = Эту группу можно присоединить к другой компании — например, к друзьям из другого мессенджера.
join-to-how = { $offered ->
        [1] Выберите свою или отправьте
       *[0] Отправьте
    } сюда { $command } и код той компании: он есть в её приглашении.
join-to-ask = Присоединить эту группу к компании «{ $circle }»?
join-to-effect = Участники, столы и летопись станут общими. Разделить их обратно нельзя.
join-to-yes = Да, объединить
proposal-sent = Нужно согласие второго хозяина. Вопрос ждёт его в личном чате, на экране компании.
proposal-open = 🤝 Ответить на предложение
proposal-ask = { $name } предлагает объединиться с компанией «{ $circle }» ({ $size }). { $keeps ->
        [1] Хозяином останетесь вы.
       *[0] Хозяином общей компании будете уже не вы.
    }
proposal-no = Отказаться

## Летопись

chronicle-came = Пришли: { $names }
chronicle-more-games = И ещё { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }.

# Страница компании и компании на главной.

page-my-circles = Ваши компании
page-found-circle = Собрать компанию
page-found-about = Для тех, кто играет вместе: одна ссылка, вечер каждую неделю и общая летопись.
page-found-it = Собрать
page-circle-name = Название компании
page-circle-name-example = Пятницы у Веры
page-circle-size = { $count } { $count ->
        [one] участник
        [few] участника
       *[many] участников
    }
page-gathering-on = Идёт сбор
page-circle-here = { $count ->
        [0] Пока никого нет
       *[other] Уже здесь: { $count }
    }
page-you-said-yes = Вы придёте
page-you-said-maybe = Вы, может быть, придёте
page-you-said-no = Вы не сможете
page-you-said-nothing = { page-will-you-come }
page-link-whose-circle = Ссылка откроет компанию от имени:
page-link-open-circle = Это я, открыть компанию
page-never-mind = Не надо

page-circle-invites = Вас зовут в компанию — играть в карты
page-circle-join = Присоединиться
page-circle-join-as = Остальные увидят вас под именем { $name }.
page-circle-in-messengers = Или в мессенджере — там клуб сможет вас позвать:
page-circle-link-about = По этой ссылке в компанию войдёт любой: из браузера или из мессенджера.
page-circle-uncalled = Эта страница не может позвать вас на вечер или на сбор: заглядывайте сюда сами.
page-circle-namesake = { $name } уже есть в этой компании. Если это вы, войдите или откройте ссылку в прежнем браузере, чтобы не быть здесь дважды.
page-understood = Понятно
page-circle-get-called = 🔔 Напоминать мне
page-circle-get-called-about = Выберите, куда клубу писать, когда компания назначит вечер или соберётся. Место в компании останется за вами.

page-when-shall-we = Когда соберёмся?
page-no-evening = Выберите день и час, а клуб спросит, кто придёт.
page-wake-evening = Вернуть вечер
page-next-evening = Следующий вечер
page-today-at = Сегодня в { $time }
page-time-in = Время: { $zone }
page-planners-time = Назначено на { $time } ({ $zone })
page-will-you-come = Придёте?
page-and-more = и ещё { $count }
page-answered-yes = Придут
page-answered-maybe = Может быть
page-answered-no = Не смогут
page-to-calendar = В календарь
page-change-evening = Изменить
page-move-evening = Другое время или игра
page-move-evening-about = О новом времени клуб спросит всех заново, а прежние ответы сотрутся.
page-evening-skip = Пропустить неделю
page-evening-skip-ask = { $day } вечера не будет: тех, кто собирался прийти, клуб предупредит. Через неделю — как обычно.
page-evening-cancel = { $weekly ->
        [1] Отменить все вечера
       *[0] Отменить вечер
    }
page-evening-cancel-ask = { $weekly ->
        [1] Вечера не будет ни { $day }, ни в следующие недели.
       *[0] { $day } вечера не будет.
    } Тех, кто собирался прийти, клуб предупредит.
page-evening-date = День
page-evening-time = Время
page-every-week = Каждую неделю
page-plan-it = Назначить
page-usual-game = Во что играем
page-usual-game-about = Эта игра идёт на вечерах и сборах, и с неё начинается каждый новый стол.

page-gather-about = Клуб позовёт остальных. Карты подождут, пока кто-нибудь из вас не нажмёт «{ deal-now }».
page-gathering = Собираемся!
page-gathering-playing = Играем
page-gathering-here = Здесь
page-you-are-here = Вы здесь. Когда все соберутся, нажмите «{ deal-now }».
page-dealt = Вас ждут за столом
page-to-your-table = За свой стол
page-watch-on = Смотреть дальше
page-deal-without-waiting = Раздать, не дожидаясь
page-how-to-sit = Как сядем?
page-two-tables = Два стола: { $sizes }
page-one-table = Один стол
page-one-table-about = Все { $count } за одним столом: по очереди кто-то отдыхает и смотрит.
page-step-out = Мне пора
page-gathering-end = Закончить сбор
page-gathering-end-ask = Сбор закончится для всех.{ $dealt ->
        [1] {" "}Доигранные партии станут страницей летописи.
       *[0] {""}
    }
page-gathering-ends = Без игры сбор закроется в { $time }.

page-circle-tables = Столы
page-circle-other-tables = Другие столы
page-circle-no-tables = Между вечерами хорошо идёт партия по дням.
page-open-table = Открыть стол
page-open-table-about = Его увидит вся компания, а партия попадёт в летопись.
page-circle-watchers = { $count } { $count ->
        [one] зритель
        [few] зрителя
       *[many] зрителей
    }

page-keeper = хозяин
page-that-is-you = вы
page-all-members = Показать всех
page-keeper-about = Хозяин компании: может переименовать её, исключить участника и привязать группу.
page-member-about = Как и все в компании, может назначить вечер, объявить сбор и открыть стол.
page-member-gone = Больше не в компании.
page-mute-member = Скрывать реплики
page-remove-member = Исключить из компании
page-remove-member-ask = Клуб сообщит об этом, а вернуться можно будет только с вашего разрешения. Начатую партию дадут доиграть. У компании появится новая ссылка, а старая больше никого не впустит.
page-removed-members = Исключённые
page-let-back = Разрешить вернуться
page-let-back-about = С вашего разрешения в компанию можно войти снова — по её новой ссылке.

page-circle-calls = Звать меня
page-circle-calls-about = На вечера, сборы и за столы, не чаще двух раз в сутки. На напоминания о вашем ходе это не влияет.
page-rename-circle = Переименовать
page-leave-circle = Выйти из компании
page-leave-circle-ask = { $who ->
        [last] Кроме вас здесь никого нет, так что вечеров больше не будет.
        [keeper] Хозяином станет самый давний участник.
       *[member] Компания больше не будет вас звать.
    } Ваши партии останутся в летописи. Чтобы вернуться, понадобится ссылка.
page-circle-groups = Группы в мессенджерах
page-circle-groups-about = У компании может быть по одной группе в каждом мессенджере. Добавьте бота в группу и откройте там её компанию: она появится здесь, и их можно будет объединить.
page-group-on = Группа: { $messenger }
page-part-with-group = Отвязать
page-part-with-group-ask = Клуб перестанет писать туда об этой компании. Участники и летопись останутся здесь.
page-merge = Объединить
page-merge-ask = Две компании станут одной: со всеми участниками и общей летописью. Отменить это нельзя.
page-merged = Компании объединены.
page-proposed = Теперь слово за хозяином другой компании.
page-proposal = { $absorbed ->
        [1] { $by } предлагает вашей компании войти в компанию «{ $name }» ({ page-circle-size }).
       *[0] { $by } предлагает принять к вам компанию «{ $name }» ({ page-circle-size }).
    }
page-proposal-decline = Отказаться

page-chronicle-blank = Первая страница ждёт вашей первой партии.
page-chronicle-came = Были: { $names }
page-chronicle-more = Ещё { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
page-chronicle-picture = Картинка на память
page-chronicle-picture-about = Эта страница летописи одной картинкой
page-tally = { $game }: поражения
page-tally-of = { $lost } из { $games }

## Игрокам

command-feedback = написать администраторам клуба
feedback-taken = Спасибо! Ваши слова переданы администраторам клуба.
report = ⚑ Пожаловаться
report-whom = На кого жалоба?
report-about = Администраторы получат имя и последние реплики игрока за этим столом. Больше никто о жалобе не узнает.
report-taken = Спасибо. Администраторы увидят жалобу.
announcement = 📣 Объявление клуба
table-stopped = Администратор клуба закрыл этот стол.
you-are-banned = Администратор закрыл вам вход в клуб и ко всем столам. Стереть свои данные по-прежнему можно: /forget
you-are-unbanned = Клуб снова открыт для вас: /start
page-feedback = Написать администраторам
page-feedback-ask = Что не так или чего не хватает?
page-send = Отправить
page-invited = Вас приглашают в клуб
page-come-in = Войти
page-error-bad-invite = Это приглашение уже использовано или устарело. Попросите новое, пожалуйста.
page-refused-banned = Администратор закрыл вам вход в клуб.
page-refused-closed-club = В этот клуб приходят по приглашению. Попросите у друзей ссылку на их стол.
refused-banned = Администратор закрыл вам вход в клуб. Стереть свои данные: /forget
refused-closed-club = В этот клуб приходят по приглашению. Попросите у друзей код стола и пришлите его сюда.
refused-no-new-guests = Сейчас клуб не принимает новых гостей на этой странице.
refused-no-feedback = Напишите в том же сообщении, например: /отзыв карты слишком мелкие
refused-no-text = Отправлять нечего: текста нет.
refused-text-too-long = Слишком длинно: можно не больше 900 знаков.
refused-too-many-reports = На сегодня достаточно: прежние ваши сообщения уже у администраторов.
refused-not-an-admin = Это для администраторов клуба.
refused-no-such-person = Человека с таким номером нет.
refused-nothing-kept = Данные этого человека стёрты, и клуб о нём ничего не помнит.
refused-is-admin = Администратора заблокировать нельзя. Сначала уберите этот аккаунт из club.admins.
refused-nothing-to-do = Это уже сделано, или такого нет.

## Администраторам

admin-only = Это для администраторов клуба; написать им можно через /feedback. Если клуб ваш, добавьте "{ $account }" в club.admins и перезапустите его.
admin-title = Клуб
admin-well = ✅ Всё в порядке.
admin-figures =
    Открытых столов: { $tables }
    Людей: { $people }; за сутки заходили { $people_today }, за неделю { $people_this_week }
    Партий за сутки: { $games_today }, в среднем за неделю — { $games_a_day } в день
    Компаний: { $circles }
admin-calls = Запросов к { $name } за месяц: { $count }
admin-open = { $open ->
        [1] Клуб открыт для всех.
       *[0] Клуб — только по приглашению.
    }
admin-guests = { $on ->
        [1] Страница принимает новых гостей.
       *[0] Страница не принимает новых гостей.
    }
admin-guests-switch = { $on ->
        [1] Не принимать новых гостей
       *[0] Принимать новых гостей
    }
admin-help =
    /admin и имя, номер, почта или код стола — поиск.
    /admin объявить и текст — объявление для всех, с подтверждением.
admin-home = ‹ Клуб
admin-reports = Отзывы и жалобы: { $count }
admin-reports-wait = ⚑ Есть новый отзыв или жалоба.
admin-read = Прочитать
admin-no-reports = Новых отзывов и жалоб нет.
admin-feedback = Отзыв
admin-report = Жалоба: { $name }, стол #{ $table }
admin-from = пишет { $name }
admin-no-lines = Реплик за этим столом не было, так что дело в имени или поведении.
admin-done = ✓ Разобрано
admin-tables = Столы
admin-table = Стол #{ $number }
admin-bans = Блокировки: { $count }
admin-nothing = Ничего не нашлось.
admin-phase-lobby = сбор игроков
admin-phase-playing = идёт игра
admin-phase-interval = между раздачами
admin-phase-afterword = послесловие
admin-phase-closed = закрыт
admin-close = Закрыть стол
admin-close-ask = Закрыть этот стол? Партия останется недоигранной, игрокам об этом сообщат. Отменить это будет нельзя.
admin-close-yes = Да, закрыть
admin-person = Столов: { $tables } · жалоб: { $reports }
admin-forgotten = данные стёрты
admin-web-guest = гость на странице
admin-banned = вход закрыт
admin-ban = Заблокировать
admin-ban-ask = Заблокировать? Человек потеряет места за столами и сеансы. Снятие блокировки мест не вернёт.
admin-ban-guest = Гость может вернуться под новым именем, если страница принимает новых гостей.
admin-ban-yes = Да, заблокировать
admin-unban = Снять блокировку
admin-announce-ask = Отправить это всем? Чатов: { $chats }. Рассылка идёт по два в секунду и соблюдает тихие часы.
admin-announce-page = На странице объявление будет видно неделю.
admin-announce-yes = Да, отправить
admin-announcing = Объявление рассылается.

alarm-subject = Состояние вашего карточного клуба
alarm-began = ⚠️ Клубу нужна ваша помощь:
alarm-ended = Это уже позади:
ill-messenger = Неполадки: { $subject }
ill-database = Ходы не сохраняются
ill-set-aside = Некоторые столы не читаются
ill-disk = На диске почти нет места
ill-backup = Резервная копия не удалась
ill-worker = Клубные игроки ходят как новички, разборы ждут
ill-mail = Письма не уходят
ill-full = На странице клуба нет места для новых игроков
ill-quota = Израсходовано 80% месячных запросов к { $subject }

rehearsal-title = Репетиция карточного клуба
rehearsal-about = Эти сообщения исчезнут сами.
rehearsal-press = Нажмите, пожалуйста, «Ещё».
rehearsal-pressed = Спасибо, нажатие дошло.

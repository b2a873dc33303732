## Даты

whole-weekdays = Понедельник, Вторник, Среда, Четверг, Пятница, Суббота, Воскресенье
every-weekday = По понедельникам, По вторникам, По средам, По четвергам, По пятницам, По субботам, По воскресеньям
of-months = января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря
day-and-month = { $day } { $month }
and-others = { $names } и ещё { $count }

## Вечер и сбор

evening-none = Вечер пока не назначен.
evening-rests = Еженедельный вечер отдыхает: три раза подряд никто не пришёл. Вернуть его может любой из вас.
answered-yes = ✅ { $count ->
        [1] Придёт
       *[other] Придут
    }: { $names }
answered-maybe = 🤔 Может быть: { $names }
answered-no = ✖️ { $count ->
        [1] Не сможет
       *[other] Не смогут
    }: { $names }
gathering-nobody = Пока никого нет.
gathering-here = Здесь ({ $count }): { $names }
gathering-expected = Ещё ждём: { $names }
gathering-waiting = Ждут следующей партии: { $names }
gathering-tables = Сядем за { $count } { $count ->
        [one] стол
        [few] стола
       *[many] столов
    }: { $sizes }.
gathering-each = по { $people } за каждым
gathering-one-table = { $short ->
        [1] Свободные места займут клубные игроки 🤖.
       *[0] Все поместятся за одним столом.
    }
chronicle-gathering = Сбор

## Новости компании

circle-news-founded = 🤝 { $name } сохраняет вашу компанию: теперь у вас общие вечера и летопись.
circle-news-planned = 📅 Назначен вечер. Придёте?
circle-news-asked = 📅 Скоро наш вечер. Придёте?
circle-news-reminded = ⏰ Напоминаю о вечере.
circle-news-cancelled = 🚫 Вечер отменён. { $when }.
circle-news-resting = 💤 Больше не зову каждую неделю.
circle-news-gathering = 🔔 Собираемся! Вы с нами?
circle-news-ended = 📖 Новая страница летописи
circle-news-table = 🃏 Свои зовут за стол.
circle-news-removed = Вас исключили из компании «{ $circle }».
circle-news-new-keeper = 🔑 Теперь хозяин компании — вы.
circle-news-proposed = 🤝 Вам предлагают объединить компании.
circle-news-declined = Хозяин другой компании пока не хочет объединяться.
circle-news-joined = 🤝 Две компании стали одной, и летопись теперь общая.

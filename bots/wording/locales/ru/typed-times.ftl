## Вечер, который не удалось прочесть. Каждый пример должен читаться.

when-examples = Например: «пт 19:00», «по пятницам в 7 вечера», «15.01 в 19:30».
refused-when-unreadable = Не понимаю, когда это. { when-examples }
refused-when-no-such-day = Такого дня не бывает. { when-examples }
refused-when-no-such-time = Такого времени не бывает. { when-examples }
refused-when-two-days = Нужен один день. { when-examples }
refused-when-two-times = Нужно одно время. { when-examples }
refused-when-two-games = Назовите, пожалуйста, одну игру — ту, с которой начнёте.
refused-when-past = Это время уже прошло. { when-examples }

## Вечер под вопросом. Дальше идёт по кнопке на каждое прочтение.

when-half-of-day = Вечером или утром?
when-which-day = Какой день вы имеете в виду?
when-other-weekday = Это число приходится на другой день недели. Какой день выбрать?
when-just-passed = Сегодня это время уже прошло. Тогда через неделю?
when-skipped = В эту ночь часы переводят вперёд, и такого времени не будет. Подойдёт это?
when-zone = Похоже, последнее слово — часовой пояс. Всё верно?

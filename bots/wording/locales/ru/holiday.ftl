## Свой отпуск

holiday = 🌴 Отпуск
command-holiday = отпуск от игр по дням
holiday-about = В отпуске ваши часы во всех играх по дням стоят, и клуб вас не зовёт. Друзья увидят дату и решат, ждать или пока посадить клубного игрока. За столом с незнакомыми он сядет сразу.
holiday-ask = Отпуск начнётся сейчас. Когда вы вернётесь?
holiday-ask-again = Когда вы вернётесь?
holiday-on = Вы в отпуске. Часы снова пойдут { $date } в { $clock } ({ $zone }).
holiday-meanwhile = Ходить можно и в отпуске, а вернуться — в любой момент: оставшиеся дни не пропадут.
holiday-allowance = До { $at_a_time } дня подряд и { $a_year } за год. В запасе дней: { $left }.
holiday-used-up = Дни отпуска за этот год закончились. Они возвращаются через год после каждого отпуска.
holiday-end = Закончить отпуск
holiday-other-date = Другая дата
holiday-ended = С возвращением! Ваши часы идут с того же места.
holiday-none = Вы сейчас не в отпуске.
holiday-examples = Например: «отпуск до 15 января».

refused-holiday-not-ahead = Вернуться из отпуска можно не раньше завтрашнего дня. Выберите дату позже.
refused-holiday-too-long = Отпуск длится не дольше 21 дня подряд. Выберите дату раньше.
refused-holiday-no-days-left = На такой отпуск не хватает дней: их 42 в год.
refused-holiday-too-often = Дату отпуска можно назначать до 10 раз в сутки. Попробуйте завтра.
refused-holiday-no-such-date = Такого дня не бывает. { holiday-examples }
refused-holiday-unreadable = Не понимаю, когда вы вернётесь. { holiday-examples }
refused-holiday-two-dates = Отпуск начинается сразу, поэтому назовите только день возвращения.
refused-holiday-no-strangers = Незнакомые игроки не будут ждать вас из отпуска. Закончите его или сыграйте вживую.

## За столом

on-holiday = 🌴 { $name } в отпуске до { $date }{ $stand_in ->
        [1] { "." } Пока играет клубный игрок.
       *[0] , часы стоят.
    }
on-holidays = 🌴 В отпуске, { $stand_in ->
        [1] за них играют клубные игроки
       *[0] часы стоят
    }: { $dates }
holiday-until = { $name } до { $date }
own-holiday = 🌴 Вы в отпуске до { $date }{ $stand_in ->
        [1] { "." } Пока за вас играет клубный игрок.
       *[0] , ваши часы стоят.
    }
own-holiday-about = Его ходы я покажу, а после отпуска место само вернётся к вам.
stand-in = 🤖 Не ждать из отпуска
stand-in-ask = Пусть за тех, кто в отпуске, пока играет клубный игрок? Он сядет, когда согласится большинство остальных, и уступит место после отпуска.
stand-in-confirm = Да, играем дальше
stand-in-wait = Подождём
want-stand-in = 🤖 За то, чтобы не ждать из отпуска: { $names }

## На странице

page-holiday = Отпуск
page-holiday-choose = Выбрать день возвращения
page-holiday-adjust = Изменить или закончить
page-holiday-begin = В отпуск до { $date }
page-holiday-change = Вернусь { $date }
page-holiday-about = Уезжаете? В отпуске ваши часы в играх по дням стоят.
page-on-holiday = в отпуске до { $date }
page-waiting-for-holiday = Ждём из отпуска: { $names }
page-own-holiday = Вы в отпуске

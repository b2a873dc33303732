## One's own holiday

holiday = 🌴 Holiday
command-holiday = pause your games by days
holiday-about = On holiday your clocks stop in all games by days, and the club does not call you. Friends see the date, and may wait or let a club player stand in. Among strangers one does at once.
holiday-ask = It begins now. When will you be back?
holiday-ask-again = When will you be back?
holiday-on = You are on holiday. Your clocks start again on { $date } at { $clock } ({ $zone }).
holiday-meanwhile = You can still make moves, and come back at any time: you keep the days that are left.
holiday-allowance = Up to { $at_a_time } days at a time, and { $a_year } in a year. You have { $left } to spare.
holiday-used-up = You have used this year’s days. They come back a year after each holiday.
holiday-end = End the holiday
holiday-other-date = Another date
holiday-ended = Welcome back! Your clocks go on from where they stopped.
holiday-none = You are not on holiday.
holiday-examples = For example: “holiday until 15 January”.

refused-holiday-not-ahead = A holiday lasts until tomorrow at least. Choose a later date.
refused-holiday-too-long = A holiday lasts 21 days at most. Choose an earlier date.
refused-holiday-no-days-left = You have too few days left for that: there are 42 in a year.
refused-holiday-too-often = A holiday’s date can be set 10 times a day. Try again tomorrow.
refused-holiday-no-such-date = There is no such day. { holiday-examples }
refused-holiday-unreadable = I can’t tell when you will be back. { holiday-examples }
refused-holiday-two-dates = A holiday begins at once, so I need only the day that you are back.
refused-holiday-no-strangers = You are on holiday, and strangers will not wait. End it first, or find a live game.

## At a table

on-holiday = 🌴 { $name } is on holiday until { $date }{ $stand_in ->
        [1] , and a club player stands in.
       *[0] , with the clock stopped.
    }
on-holidays = 🌴 On holiday, with { $stand_in ->
        [1] club players standing in
       *[0] their clocks stopped
    }: { $dates }
holiday-until = { $name } until { $date }
own-holiday = 🌴 You are on holiday until { $date }{ $stand_in ->
        [1] , and a club player stands in.
       *[0] , with your clock stopped.
    }
own-holiday-about = I will show you its moves, and the seat is yours again when the holiday ends.
stand-in = 🤖 Play on meanwhile
stand-in-ask = Let a club player stand in for whoever is on holiday? It sits down once most of the others agree, and gives the seat back afterwards.
stand-in-confirm = Yes, play on
stand-in-wait = Let’s wait
want-stand-in = 🤖 For playing on meanwhile: { $names }

## On the page

page-holiday = Holiday
page-holiday-choose = Choose the day you are back
page-holiday-adjust = Change or end it
page-holiday-begin = Go on holiday until { $date }
page-holiday-change = Come back on { $date }
page-holiday-about = Going away? On holiday your clocks stop in games by days.
page-on-holiday = on holiday until { $date }
page-waiting-for-holiday = On holiday: { $names }
page-own-holiday = You are on holiday

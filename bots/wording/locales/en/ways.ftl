daily = ☀️ Deal of the day
command-daily = the deal of the day
title-daily = Deal of the day · { $day }
title-handed = { $game } · a shared deal
daily-about = The same cards for the whole club. Three minutes, one try.
handed-by = { $you ->
        [1] You handed it on, to be tried from your seat.
       *[0] { $name } asks you to try the same cards.
    }
handed-when = { $deal ->
        [1] Since { $day }.
       *[other] Deal { $deal }, since { $day }.
    }
handed-by-nobody = It was handed to the whole circle.
deal-new = Play it
deal-begun = Finish it
deal-played = Compare ways
deal-before-playing = There are no hints, and the first try counts. Afterwards you see how your friends and the master played the same cards.
deals-button = Deals
deals-handed = Handed to the circle:
deals-how-to-hand = To hand the circle a deal of yours, open its review once the game is over.
opened-in-private = I have opened it in our private chat.
leave-shared-ask = Leave the table? If you come back to this deal, you go on from the same move.

ways-master = The master
ways-same = The same way, move for move.
ways-parted-at-once = The ways parted at once: { $where }.
ways-parted = The ways parted: { $where }. Here { $here }, where { $you ->
        [1] you chose { $there }.
       *[0] { $name } chose { $there }.
    }
ways-others-parted = From there the others played differently.
ways-alone = Nobody else in your circles has played this deal yet.
ways-no-circle = Start a circle, and your friends' ways will show here.
ways-master-plays = The master is still playing: look again in a little while.
ways-yesterday = The day before
ways-plays = Moves in order

hand-deal = Hand to a circle
hand-about = Those who did not see this deal have a week to try it from your seat, and then you compare ways.
hand-which = Which circle is to have this deal?
deal-handed = It has been handed on. Friends find it in the circle's Deals, and at Home.

story-title = ☀️ Yesterday's deal, { $day }
story-first = { $name } played first.
story-same = { $name } and { $other }: one way, move for move.
story-more = And { $count } more.
story-nobody = Nobody in the circle played yesterday's deal.
story-secret = Only those who played it see its cards and points.
story-mornings = Tell it each morning
story-mornings-about = If two or more played yesterday's deal, the club tells the group of it at 10:00, naming no card and no points.

refused-deal-gone = That deal is gone: one that is handed on is open for a week, and ways are kept a month.
refused-day-is-over = That day is over, and its deal can't be begun now. Today has a new one.
refused-play-it-first = Only those who have played this deal see its cards and ways.
refused-have-seen-it = You were at its table, so it is not for you to try. You can compare friends' ways.
refused-not-to-hand = You can hand on a deal of an ordinary game, if you played all of it.
refused-hand-after-the-game = A deal can be handed on once its game is over.
refused-already-handed = That circle has already been handed this deal.
refused-too-many-handed = A circle can be handed four deals in a week, and it has them.
refused-is-handed = This deal has been handed to a circle, so its cards are a secret for now.

page-today = For today
ways-frame = A gold frame marks where the ways parted.
page-ways-replay = The whole deal
page-ways-took = took { $count }
page-circle-deals = Deals
page-circle-mornings = The deal of the day in the group
page-ways-hand = Everyone was dealt these
page-daily = Deal of the day

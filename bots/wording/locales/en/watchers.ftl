## Watchers

watchers-named = 👀 Watching: { $names }
watchers-next = ✋ Next to play: { $names }
you-watch = 👀 You are watching.
next-at-the-deal = ✋ You are next. You take a club player's seat when cards are next dealt.
next-in-the-next-game = ✋ You are next: there will be a seat in the next game.
next-at-a-gathering = ✋ There are too few seats, so you watch this game. People sit out in turn.
next-when-there-is-room = { $place ->
        [1] ✋ You are next. The first free seat is yours.
       *[other] ✋ You are number { $place } in line, and will be seated when there is room.
    }
got-a-seat = 🪑 There is a seat for you at the table.
watch-instead = You can watch the game, or wait in line for a seat.
watching-in-private = You are watching: the table is in your private chat.
next-in-private = You are next. Meanwhile you can watch the table in your private chat.
not-next = Give up my place
stop-watching = Stop watching
refresh-table = 🔄 Refresh
watchers = 👀 Watchers
other-voices = 👥 Who else spoke
whom-about = Pick a name to mute or report.
whom-about-or-away = Pick a name to mute, report or send away.
watcher-about = Muting hides their lines from you alone. A report gives the admins their name and latest lines, and nobody else knows of it.
send-away = Send away
send-away-ask = Send { $name } away? They will be told and cannot come back, and the table's invite will change.
send-away-confirm = Yes, send away

## A circle's table

others-called = I'm calling the others.
to-circle = 👥 To the circle
to-gathering = 👥 To the gathering
gathering-others-play = Another table is still playing.
gathering-deals-again = “Play again” deals to everyone at the gathering.
say-at-gathering = { $other ->
        [1] Or say this to the whole gathering?
       *[0] Say this to the whole gathering?
    }
say-gathering-title = The gathering
say-gathering-hears = To be read by all who have come, at all tables.
talk-gathering = Just type here, and all the gathering's tables will read it. Up to { $chars } characters, and { $lines } lines a minute.

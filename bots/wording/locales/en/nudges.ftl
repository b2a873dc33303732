nudge = 👋 Nudge
nudge-whom = 👋 Nudge: { $names }
nudge-about = The club will say hello from you, and that the table is waiting.
nudge-about-by-hand = 🔕 The club cannot write to { $names }, so it will give you a message to pass on.
nudge-once = One nudge a turn; the deadline stays as it is.
nudge-for-you = 👋 { $name } says hello, and is waiting for your move.
nudge-for-you-nameless = 👋 Your friends are waiting for your move.
nudge-note = 👋 { $name } has nudged { $names }
nudge-note-own = 👋 You have nudged { $names }
nudge-note-nameless = 👋 Already nudged: { $names }
nudge-in-group = 👋 { $name } says hello.

## What becomes of a nudge

nudge-sent-to = The nudge has gone to { $names }.
nudge-held-for = 🌙 The nudge fell in quiet hours for { $names }. It will come when they end, unless the move is made by then.
nudge-cannot-call = 🔕 The club cannot write to { $names }. Please pass the message on yourself.
nudge-sent = The nudge has gone.
nudge-held = 🌙 Anyone in their quiet hours will get the nudge when those end.
nudge-by-hand = The club cannot call everyone. Your private chat has a message to pass on.

## The message that is passed on to a friend

nudge-get-message = ✉️ Message to pass on
nudge-message = 👋 { $names }, it's your move! We're waiting for you at the table.
nudge-same-browser = Open the link in the browser where you have been playing.
page-nudge = A nudge
page-nudge-copy = Copy
page-nudge-moved-on = The game has moved on. See whose turn it is now.
page-nudge-copied = Copied.
page-nudge-not-copied = That did not work. Select the message and copy it yourself.

refused-no-nudges = Nudges are for friends, in a game by days.
refused-nudge-when-waiting = You can nudge when you are in the game and waiting for someone else's move.
refused-nudge-moved-on = The game has moved on, so nobody was nudged. See whose turn it is now.
refused-nudge-club-player = A club player is moving. It also plays for those who are away, so they need no nudge.
refused-nudge-on-holiday = The table is waiting for someone on holiday, and the club leaves them in peace.
refused-already-nudged = This turn has had its nudge, and one is enough.

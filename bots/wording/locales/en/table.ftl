table-title = { $game } · { $name } table
table-names = Maple, Beacon, Samovar, Rowan, Sail, Fireside, Lilac, Lantern, Veranda, Compass, Linden, Amber, Harbour, Lampshade, Cedar, Snowfall, Seagull, Cranberry, Attic, Brook, Chestnut, Rainbow, Gramophone, Lily
club-names = Tisha, Frosya, Kuzya, Glasha, Proshka

## The lobby

join = Join
start = Start
leave = Leave
options = Options
continue = Continue your last game
pace-live = Live
pace-days = By days
pace-live-about = Live: { $turn } a move
pace-days-about = By days: { $turn } a move, with reminders
pace-alone = No time limit
level-novice = novice
level-regular = regular
level-master = master
level-button = 🤖 Level: { $level }
turn-button = ⏳ { $turn } a move
more-bots = + 🤖
fewer-bots = − 🤖
remove = Remove someone
remove-ask = Remove whom? They will be told, and cannot join again.
removed = You were removed from this table, where they want a different party. You can open your own at any time: /start
cancel-table = Cancel
cancel-ask = { $alone ->
        [1] Close this table? Its invite will stop working.
       *[0] Close this table for everyone? Its invite will stop working.
    }
cancel-confirm = Yes, close it
cancel-keep = Keep it
club-players-fill = If you start now: { $count } { $count ->
        [one] club player
       *[other] club players
    } ({ $level })
invited = Invited: { $names }
declined = Can't make it: { $names }
lobby-guest = You are seated. Your cards will come here when the game starts.
lobby-group = Pull up a chair! Cards come in private. { $start_button ->
        [1] If that chat is new to you, press Start there.
       *[0] If that chat is new to you, send anything there.
    }
seeking = Looking for company. Club players take the empty seats in { $wait }, or at once on Start.
options-whose = { $name } chooses the options.
invite = Invite: /join { $code }
invite-by-author = Start now, or invite friends first:
invite-by-guest = There is room for a friend:
invite-by-group = For friends outside this chat:
invite-code = Code: /join { $code }
invite-others = { $count ->
        [1] Another link to this table:
       *[other] Other links to this table:
    }
invite-in-private = Those who are seated will find the invite under “My cards”.
seated = You are seated.
joined = 👋 { $name } joins the table.
closes = ⌛ This table closes on
closes-lobby = Start the game, or keep the table for another day.
closes-paused = To go on playing, press “I'm back”.
closes-waiting = It is waiting for someone who has not come, and you may seat a club player instead: see ⋯
closes-board = To go on playing, press “My cards”.
keep-open = Keep it another day

## Playing

your-turn = Your turn
about-to-land = Play it now, or I will shortly: an instant move would give your cards away.
waiting-for = Waiting for: { $names }
waiting-for-others = The others are playing.
would-do = You can play: { $cards }
until = until
as-of = Updated:
my-cards = My cards
not-in-private = 🔕 Not in the private chat yet: { $names }
stepped-away = 💤 A club player is standing in for: { $names }
want-to-end = 🏁 Would end after this deal: { $names }
last-deal = 🏁 A majority has made this deal the last.
paused = 💤 Nobody is at the table, so the game is paused.
resumed = ▶️ The pause is over: the game is going on without you.
left = 👋 { $name } leaves, and { $club } takes the seat.
replaced = 👋 { $name } has not come, so { $club } takes the seat.
left-forgotten = 👋 A seat has come free, and { $club } takes it.
came = 👋 { $name } takes over from a club player.
replace = 🤖 Replace { $name }
hint = 💡 Hint
hint-is = 💡 A club player suggests: { $move }
this-deal = This deal
latest-first = Latest first
tea = ☕ Tea break, { $length }
tea-called = ☕ { $name } calls a tea break. The clocks are stopped until
tea-end = ☕ End the break
step-away = Step away
im-back = I'm back
away-about = { $timed_out ->
        [1] A club player is keeping your seat
       *[0] You have stepped away, and a club player has your seat
    }. I'll show you its moves when you are back, or with the result.
missed = Played for you while you were away:
missed-earlier = …earlier deals ({ $count }) will be in /history after the game.
in-deal = Deal { $deal }: { $moment }
away-paused = Nobody is at the table, so the game is paused. The table will wait two weeks.
end-early = { $playing ->
        [1] End after this deal
       *[0] End the game here
    }
leave-ask = { $alone ->
        [1] Leave the table? The game will close unfinished.
       *[0] Leave the table? A club player takes your seat for good.
    }
leave-confirm = Yes, leave
stay = Stay
you-left = You are no longer at this table.
table-closed = This table is closed.
retired = ↓ Continued below
taken-away = ✂️ This message named someone who is no longer in the club.
call = the table is waiting, and I can't write to you in private. Press “My cards”, { $start_button ->
        [1] then Start.
       *[0] then send anything there.
    }
reminder = ⏰ A reminder: the table is waiting for your move.
reminders = ⏰ Waiting for your move:
timeout = Time ran out, so a club player moved for you: { $move }.
timeout-away = { $paused ->
        [1] That's twice in a row, and nobody else is playing, so the game is paused for two weeks.
       *[0] That's twice in a row, so it will keep your seat until you are back.
    }
timeouts = Time ran out, so a club player moved for you:
timeouts-away = 💤 marks a second miss in a row: you count as away there until you press “I'm back”.
and-more = …and { $count } more: see /tables
restored = 🛠 The club was restored from a backup, so the latest moves may have to be made again. Go by this message, not by earlier ones.
restored-page = 🛠 The club was restored from a backup, so the latest moves may have to be made again.

## Talk

talk = 💬 Talk
talk-none = The table has been quiet so far.
talk-friends = Just type here, and everyone at the table will read it. Up to { $chars } characters, and { $lines } lines a minute.
talk-strangers = Among strangers there are gestures and the club's phrases, up to { $lines } a minute.
talk-earlier = { $lobby ->
        [1] 💬 …and { $count } more: press Talk
       *[0] 💬 …and { $count } more: ⋯ → Talk
    }
mute-talk = 🔕 Mute { $name }
unmute-talk = 🔔 Unmute { $name }
like-a-move = That looks like a card or a move.
say-ask = { $other ->
        [1] Or say this to the table?
       *[0] Say this to the table?
    }
say-where = Which table is this for?
say-hearers = To be read by { $names }
say-about = { $several ->
        [1] To skip this question, send a line as a reply to its table's message.
       *[0] From now on your lines will go at once, unless one looks like a move.
    }
say-it = 💬 Say it
say-instead = 💬 Not a move: say it to all
say-no = No
not-said = All right, that stays between us.
open-another = You are in a game. Open another table of { $game }?
open-another-yes = Open a new table

## After a deal, and after a game

deal-over = Deal { $deal } is over
next = Next
next-deal = A new deal in { $left }, or once all press Next. Waiting for: { $names }
next-deal-untimed = A new deal once all press Next. Waiting for: { $names }
phrase-clap = 👏
phrase-gasp = 😱
phrase-laugh = 😂
phrase-shake = 🤝
phrase-smile = 🙂
phrase-well-played = Nicely played!
phrase-close-one = What a deal!
phrase-thanks = Thanks for the game!
phrase-fine-play = Well played!
phrase-good-company = You're good company
phrase-again-soon = Until next time!
phrase-likewise = Likewise!
gesture-made = The table will see it.
afterword-about = Give your partners a warm word: that is how their Authority grows.
to-afterword = Afterword
thank-everyone = 🤝 Thank everyone
warm-word = 💬 A warm word
everyone = Everyone
word-whom = To whom?
word-ask = To: { $name }. What shall we say?
write = ✍️ Write
write-ask = To: { $name }. Send up to { $limit } characters; the whole table will see it.
answer = ↩ Answer { $name }
word-news = 💬 A warm word for you
play-again = Play again
rematch-open = A new table is open for another game.
rematch-offered = { $name } offers another game. A new table is open.

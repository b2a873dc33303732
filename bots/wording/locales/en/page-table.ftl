# A table on the page.

page-called-back = ● Your turn: back to the table
page-offline = Connection lost. Reconnecting…
page-may-not-call = This game goes by days. The club reminds you of your turn in a chat, by a notification or by email, if you have let it; otherwise look in here yourself. If time runs out, a club player moves for you.
page-seats = Seats
page-free-seat = Free
page-starter = You are seated. { $name } will start the game.
page-invite = Invite friends
page-latecomers = { $room ->
        [1] Someone from a messenger can sit down at once, and a guest from the next deal.
       *[0] The seats are all taken, but a friend can watch, and be next.
    }
page-invite-link = Invite link
page-copy = Copy the link
page-copied = The link is copied.
page-share = Share
page-in-messengers = The same table in a messenger:
page-remove = Yes, remove
page-remove-ask = They will be told and cannot join again, and the invite link will change.
page-pace = Pace
page-turn-time = Time for a move
page-club-players = Club players
page-level = Club players' level
page-blind-card = Blind card { $number }
page-your-hand = Your cards
page-score = Score:
page-out = Out of cards!
page-away = Away: a club player is playing
page-absent = Not here yet
page-burn = 🔥 The pile burns
page-menu = Menu
page-tea = ☕ Tea break
page-replace-ask = A club player will take their cards. They can come back by the link while a seat is free.
page-replace = Yes, replace
page-wait = Wait a little longer
page-sound = Sound on your turn
page-four-colours = Four-colour deck
page-talk = Talk
page-line = A line for the table
page-say = Say it
page-strangers = Among strangers there are only gestures and the club's phrases.
page-player = Player
page-this-deal = This deal
page-total = Total
page-losses = Losses
page-how-it-ended = The latest moves
page-own-words = In your own words
page-record = Download the record
page-free-chair = A free seat
page-not-copied = The link could not be copied. Select it, and copy it yourself.
page-done = Done
page-ready = Ready for the next deal
page-computer = a club player
page-computer-about = A club player, that is, a computer. Level: { $level }.
page-change-portrait = Change your portrait
page-report = Yes, report
page-not-now = No
page-last-trick = Last trick
page-score-sheet = Scores
page-at-the-table = At the table
page-play = Play
page-sending = On its way to the club…
page-tip-raise = Tap a card to raise it.
page-tip-play = A second tap plays it too, and so does a drag.
page-tip-replace = Now tap the card on the table that it replaces.
page-card-queued = queued for your turn
page-card-hinted = the hint
page-card-received = just received
page-card-sounds = Sounds of the cards
page-vibration = Vibration
page-speed = How fast the cards move
page-speed-slow = Leisurely
page-speed-usual = Usual
page-speed-fast = Brisk
page-close-table = Close the table

page-watchers = Watchers: { $names }
page-watcher = { $next ->
        [1] Watching, and in line for a seat.
       *[0] Watching, and sees only the open cards.
    }
page-is-next = in line
page-voice = Has spoken here, and is not at this table.
page-others-called = The others have been called.
page-keep-company-about = Those who played here become one circle, with a lasting link, evenings and a chronicle.
page-to-new-table = To the new table
page-dealt-again = ● New cards: to your table
page-gathering-guest = The circle deals the next game to its members. Ask your friends for its link.
page-watch-about = Watchers see the open cards, and can talk. “I'm next” also puts you in line for a seat.
page-hint = Hint

# A table on the page.

page-called-back = ● Your turn: back to the table
page-offline = Connection lost. Reconnecting…
page-may-not-call = This game goes by days. The club reminds you of your turn in a chat or by email, if it can write to you there; otherwise look in here yourself. If time runs out, a club player moves for you.
page-seats = Seats
page-club-seat = 🤖 Free: a club player will sit in
page-free-seat = Free
page-starter = You are seated. { $name } will start the game.
page-invite = Invite friends
page-latecomers = { $wait ->
        [1] Someone from a messenger can sit down at once, and a guest between deals.
       *[0] Only someone from a messenger can join this game now. A guest can look on.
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
page-out = 🎉 out
page-away = 💤 away
page-absent = not here yet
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
page-how-it-ended = How it ended
page-own-words = In your own words
page-record = Download the record

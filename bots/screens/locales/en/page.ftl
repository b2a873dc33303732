# What only the page has.

page-title = Card club
page-no-script = Switch JavaScript on to play.
page-welcome = Hearts and Vändtia for the pleasure of it, with friends or with club players 🤖. No stakes, no ratings.
page-home = Home
page-close = Close
page-retry = Try again
page-not-found = The club has no such page.
page-unreachable = The club can't be reached. Check your connection and try again.
page-offline = Connection lost. Reconnecting…
page-name = Name
page-game = Game
page-about-hearts = Avoid hearts and the queen of spades
page-about-vandtia = Race to be rid of your cards
page-play-now = Play now
page-play-now-about = With club players, and no waiting
page-new-table = A table for friends
page-find-about = You will sit with people who want the same game and pace. If nobody turns up, club players take the seats.
page-waiting-for-you = Waiting for you
page-have-code = I have a code
page-code = The invite's code or link
page-to-table = Go to the table
page-language = Language
page-language-ru = Русский
page-language-en = English

## The lobby

page-look-on = Look on
page-cannot-call = This game goes by days, and the club has no way to remind you of your turn: look in here yourself. If time runs out, a club player moves for you.
page-seats = Seats
page-club-seat = 🤖 Free: a club player will sit in
page-free-seat = Free
page-starter = You are seated. { $name } will start the game.
page-invite = Invite friends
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

## At the table

page-rank-names = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
page-suit-names = clubs, diamonds, hearts, spades
page-card = { $rank } of { $suit }
page-blind-card = Blind card { $number }
page-your-hand = Your cards
page-score = Score:
page-out = 🎉 out
page-away = 💤 away
page-absent = not here yet
page-trick = { $you ->
        [1] You take the trick
       *[0] { $name } takes the trick
    }{ $points ->
        [0] {""}
       *[other] : +{ $points }
    }
page-queen = 👑 The queen of spades!
page-moon = 🌙 The moon is shot!
page-burn = 🔥 The pile burns
page-menu = Menu
page-tea = ☕ Tea break
page-sound = Sound on your turn
page-four-colours = Four-colour deck
page-talk = Talk
page-line = A line for the table
page-say = Say it
page-strangers = Among strangers there are only gestures and the club's phrases.
page-deal = Deal { $deal }
page-player = Player
page-this-deal = This deal
page-total = Total
page-losses = Losses
page-how-it-ended = How it ended
page-own-words = In your own words
page-record = Download the record

## Your own page

page-you = Your page
page-guest-about = A guest's games, and the partners and Authority they bring, are forgotten after 30 days. A profile keeps it all, and there is nothing to fill in.
page-profile-about = Your history, partners and Authority are kept.
page-browser-only = The club knows you in this browser alone. Partners will see your warm words, but only those from people with a messenger add to Authority.
page-no-history = No finished games yet.
page-earlier = Show more
page-forced = Who makes a forced move
page-forced-auto = By the pace
page-forced-on = The club
page-forced-off = Only you
page-none = None
page-save = Save
page-saved = Saved.
page-forget = Forget me
page-forgotten = Done: the club has forgotten you.

## Refusals that in a chat speak of commands and buttons

page-refused-stale = The table has moved on. Have another look.
page-refused-no-person = The club doesn't know you. Please give your name again.
page-refused-unknown-code = There is no table with that code. Check the link, or ask your friends for a new one.
page-refused-unknown-zone = The club doesn't know that city or time zone. Try Berlin, or UTC+5.
page-refused-not-understood = That value won't do.
page-refused-too-many-tables = You have too many open tables. Finish or leave one.

page-error-malformed = The request can't be read. { $detail }
page-error-no-session = The club doesn't recognise you. Please give your name again.
page-error-other-site = The club answers only its own page.
page-error-name-is-messengers = Your name comes from your messenger, so change it there.
page-error-not-found = There is nothing at this address.
page-error-wrong-method = This address doesn't take that method.
page-error-too-slow = The request didn't arrive whole. Please try again.
page-error-unfinished = A record holds every card, so it is given only after the game.
page-error-too-large = The request is too large: the limit is { $detail } bytes.
page-error-too-fast = Too many requests from your address. Wait a few seconds.
page-error-too-many-guests = Too many new guests from your address. Try again in a few minutes.
page-error-too-many-sockets = Too many tables are open from your address. Close some tabs.
page-error-our-fault = Sorry, something broke on our side.
page-error-set-aside = { refused-set-aside }
page-error-not-saved = That couldn't be saved, so nothing has changed. Please try again shortly.

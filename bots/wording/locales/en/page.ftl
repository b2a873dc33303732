# What only the page has.

page-title = Card club
page-no-script = Switch JavaScript on to play.
page-welcome = Hearts and Vändtia for the pleasure of it, with friends or with club players 🤖. No stakes, no ratings.
page-home = Home
page-close = Close
page-called-back = ● Your turn: back to the table
page-retry = Try again
page-not-found = The club has no such page.
page-unreachable = The club can't be reached. Check your connection and try again.
page-offline = Connection lost. Reconnecting…
page-name = Name
page-game = Game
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
page-may-not-call = This game goes by days. The club reminds you of your turn in a chat or by email, if it can write to you there; otherwise look in here yourself. If time runs out, a club player moves for you.
page-cannot-call = This game goes by days, and the club has no way to remind you of your turn: look in here yourself. If time runs out, a club player moves for you.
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
page-browser-only = The club knows you in this browser alone.
page-no-messenger = Partners will see your warm words, but only those from people with a messenger add to Authority.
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
page-sign-in = Sign in
page-sign-in-about = Your tables, games and partners will be with you on any device.
page-been-here = Already in the club? Sign in
page-add-way = Add a way in
page-add-way-about = Add an account, and your tables, games and partners will be with you on any device.
page-keep-games = Add an account
page-get-called = 🔔 Remind me of my turn
page-get-called-about = Choose where the club should write when your turn comes. You keep your seat.
page-by-bot = Through the bot on { $way }
page-by-vk-id = VK ID: VK, Odnoklassniki or phone
page-by-yandex = Yandex ID
page-resume-mail = Switch my emails back on
page-by-email = By email
page-bot-steps = Send /code to the club's bot, and type the nine digits of its answer here.
page-open-bot = Open the bot on { $way }
page-own-code-only = Type only a code that you got yourself, and never pass yours on.
page-sign-in-code = Code
page-go-on = Continue
page-address = Email address
page-address-about = Other players never see it. Besides the code, it gets notices of games by days when the club can't write to you in a chat. You can stop those.
page-send-code = Send a code
page-code-sent = A code has gone to { $address }. It works for 10 minutes. If nothing comes, look in your spam folder.
page-send-again = Another address, or a new code
page-signing-in = Signing in…
page-signed-in = All set, { $name }.
page-what-name = What shall the table call you?
page-instead = { $guest ->
        [1] Use the second, and give the guest up
       *[0] Sign out of the first, and use the second
    }
page-link-whose = This link opens the table as:
page-link-open = That's me: open the table
page-link-not-me = That isn't me
page-this-tab-only = The club knows someone else in this browser, so this will hold for this tab alone.
page-reopen = To go on, close this window and open the table from the chat again.
page-stop-ask = Stop the emails about your games? Your clocks will run as usual, so look in at your tables yourself.
page-stop = Stop them
page-stopped-nothing = This link stopped nothing: it is cut short, or no longer belongs to an address in the club. Open the whole link in the latest email, or switch off “{ mail-notices }” on your own page.
page-stopped = There will be no more. You can switch them on again on your own page.
page-remove-way = Remove
page-home-chat = Where your turn calls you
page-mail-about = Only for games by days, and only when the club can't write to you in a chat.
page-sessions = Where you are signed in
page-this-session = this one
page-a-browser = A browser
page-sign-out = Sign out

## Refusals that in a chat speak of commands and buttons

page-refused-stale = The table has moved on. Have another look.
page-refused-no-person = The club doesn't know you. Please give your name again.
page-refused-wrong-sign-in-code = That code won't do: it is mistyped, used, or no longer valid. Check it, or get a new one.
page-refused-unknown-code = There is no table with that code. Check the link, or ask your friends for a new one.
page-restored = 🛠 The club was restored from a backup. The latest moves, and tables opened since, are lost. Sorry!
page-error-unknown-code = There is no table with that code. { page-restored }
page-refused-unknown-zone = The club doesn't know that city or time zone. Try Berlin, or UTC+5.
page-refused-not-understood = That value won't do.
page-refused-too-many-tables = You have too many open tables. Finish or leave one.

page-error-malformed = The request can't be read. { $detail }
page-error-no-session = The club doesn't recognise you. Please give your name again.
page-error-other-site = The club answers only its own page.
page-error-name-is-messengers = Your name comes from your messenger, so change it there.
page-error-not-found = There is nothing at this address.
page-error-bad-launch = The club couldn't tell who you are. Close this window, and open the table from the chat again.
page-error-bad-link = This link has been used or has expired. Press “Open table” in the chat again.
page-error-bad-attempt = That sign-in has lapsed, or was begun in another browser. Please begin again.
page-error-declined = The sign-in was cancelled, and nothing has changed.
page-error-not-an-address = Mail can't be sent to that address. Check it: it should look like anna@mail.com.
page-error-switched-off = That way in is switched off in this club.
page-error-joined = Your accounts have been joined. Connect again.
page-error-no-tries-left = Too many wrong tries. Ask for a new code.
page-error-too-much-mail = That address has had several codes already. Use the latest, or try again in a few hours.
page-error-too-many-attempts = Too many sign-ins from your address. Try again in a few minutes.
page-error-provider-failed = The sign-in service didn't answer properly, so nothing has changed. Please try again.
page-error-mail-failed = The message couldn't be sent. Please try again shortly.
page-error-wrong-method = This address doesn't take that method.
page-error-too-slow = The request didn't arrive whole. Please try again.
page-error-unfinished = A record holds every card, so it is given only after the game.
page-error-too-large = The request is too large: the limit is { $detail } bytes.
page-error-too-fast = Too many requests from your address. Wait a few seconds.
page-error-too-many-guests = Too many new guests from your address. Try again in a few minutes.
page-error-too-many-sockets = { $detail ->
        [club] The club is full just now. The table will open as soon as there is room.
       *[address] Too many tables are open from your address. Close some tabs.
    }
page-error-our-fault = Sorry, something broke on our side.
page-error-set-aside = { refused-set-aside }
page-error-not-shown = That is saved, but can't be shown just now. Please reload the page shortly.
page-error-not-saved = That couldn't be saved, so nothing has changed. Please try again shortly.

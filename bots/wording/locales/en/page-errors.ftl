# What the page says when something fails, and refusals that in a chat speak of commands and buttons.

page-title = Card club
page-no-script = Switch JavaScript on to play.
page-unreachable = The club can't be reached. Check your connection and try again.
page-refused-stale = Things have moved on. Have another look.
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

ranks = 2 3 4 5 6 7 8 9 10 J Q K A
weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $count } { $count ->
        [one] day
       *[other] days
    }
you = You
for-you = Played for you
stood-in = { $name } (🤖)
quoted = “{ $text }”
card-count = { $count } { $count ->
        [one] card
       *[other] cards
    }
nameless = Incognito
forgotten-player = Someone
forgotten-seat = Player #{ $seat }
back = ‹ Back
more = More { $page }/{ $pages } ›
off = off

## The greeting and help

greeting = Welcome to the card club! We play for the pleasure of it: with friends or with club players 🤖, live or slowly, over days. What shall it be?
greeting-group = Hello! This is the card club. The table will be here, and everyone gets their cards in private. Shall we play now, or plan an evening?
rules = Rules
find = Find a table
add-to-group = Add to a group
help-title = What you can do here
help-private =
    To accept an invite, send /join CODE. Commands work without the slash too: “hearts days”, “tables”.
    You can press your moves or type them: “qs”, “10 hearts”, “two fives”, “take”. Anything else that you type during a game with friends goes to the table.
help-group = Add “days” to a game's command to play slowly, over days. Cards and personal settings are in your private chat with me.
command-find = find a table with strangers
command-tables = the tables in play
command-rules = rules, examples and tips
command-profile = your profile and Authority
command-partners = your regular partners
command-history = finished games, the chronicle
command-settings = language, time zone, quiet hours
command-accounts = your accounts, a sign-in code
command-help = what you can do here
command-forget = erase everything about you
rules-which = Which game shall I explain?
rules-play = Play it
find-about = I'll seat you with people who want the same game and pace, under the standard rules. Club players take any empty seats after { $live }, or after { $days } for a game by days.
private-only = That one is personal, so let's carry on in private.
open-private = Open the private chat
already-here = I have already posted that here, a moment ago.
restored-lost = 🛠 The club was restored from a backup, and a table or a seat taken since then is lost. Sorry! What is left: /tables
group-no-tables = Nobody is playing in this group just now. Shall we open a table?

## Tables, profile, partners, history

my-tables = My tables
tables-heading = Your tables:
which-table = Which table is that move for? Choose one and play there, or send the move as a reply to its message.
no-tables = You are not at any table. Shall we open one?
standing-away = { $timed_out ->
        [1] Your time ran out twice
       *[0] You have stepped away
    }
standing-lobby = Gathering players
standing-interval = Between deals
standing-afterword = Afterword
profile = profile
guest = guest
authority = Authority { $count }
profile-figures =
    Authority: { $authority }
    Games finished: { $games }
    Regular partners: { $partners }
authority-about = Authority grows when someone gives you a warm word after a game. Winning has nothing to do with it.
profile-about = Your history, partners and Authority are kept. To erase it all: /forget
make-profile = Make a profile
partners = Regular partners
partner = { $name } · { $games } games together · Authority { $authority }
no-partners = No regular partners yet. They are the people with whom you have finished { $games } games.
invite-one = Invite { $name }
invite-many = Invite { $count ->
        [2] both
       *[3] these three
    }
invitation = { $name } invites you to a table
invitation-nameless = You are invited to a table
began-without-you = The game at this table has begun.
invitation-sent = Invitation sent.
decline = Another time
declined-thanks = Another time, then.
mute = 🔕 Mute their invitations
unmute = 🔔 Unmute
muted = This partner can no longer invite you. To undo: /partners
unmuted = This partner's invitations will reach you again.
history = History
no-history = No finished games yet. Shall we begin?
losses = Losses —
at-the-table = At the table: { $names }
chronicle = 📖 The chronicle: { $count } { $count ->
        [one] game
       *[other] games
    }
no-chronicle = 📖 The chronicle is still blank: the first finished game will open it. Shall we play?
tally = { $name } { $lost } of { $games }
my-history = My own games
record-button = 📄 Record { $number }
missed-button = 🤖 For you { $number }
record-about = { $title }: the game's record, with every card and move.
record-part = I couldn't send a file, so here is the record as text ({ $part } of { $parts }):
forget-ask =
    Erase your name, account, words, history and Authority? This cannot be undone.

    Club players will take your seats, and histories and chronicles will keep a seat with no name. I will take your name out of my earlier messages too.

    I cannot change messages on VK that are over a day old, those that I lost track of in an upgrade or a restore, emails, or anything that others have forwarded or saved. A report on you is kept for up to 30 days. { $days ->
        [0] The club's operator may have backups of their own.
        [one] Backups hold you for { $days } more day, but restoring one will not bring you back.
       *[other] Backups hold you for { $days } more days, but restoring one will not bring you back.
    }
forget-confirm = Yes, erase
forget-keep = No, keep it
forgotten = Done: the club has forgotten you. If you ever want to come back, send /start.
accounts = Accounts
way-telegram = Telegram
way-vk = VK
way-yandex = Yandex
way-email = Email
way-browser = A guest in this browser
way-new = An account new to the club
home-chat = your turns call you here
make-home = 🔔 Call me in { $way }
remove-way = ✕ { $way }
remove-way-ask = Remove “{ $way }”? Your games and Authority stay with you, and that account would start afresh in the club.
remove-way-confirm = Yes, remove
mail-notices = Turn notices by email
sessions-count = Sessions in browsers and apps: { $count }
end-sessions = Sign out everywhere
accounts-about = Do you play on the other messenger too? Get a code here and send it to the bot there, and your tables, games and Authority become one.
get-code = 🔑 Get a code
your-code = 🔑 Your code:
code-about = Send it to the club's bot on the other messenger{ $page ->
        [1] , or type it on the club's page
       *[0] {""}
    }. It works once, within { $life }.
code-warning = ⚠️ Never pass it on, even to someone who says they are the club: it would show them your cards.
join-ask = Join these accounts?
join-about = Agree only if both are yours: they will share cards, games, partners and Authority. They cannot be parted again.
join-confirm = Yes, both are me
join-keep = Keep them apart
side-figures = Games: { $games } · Authority { $authority }
accounts-joined = 🔗 Your accounts are joined: your tables, games and Authority are now one. To check them, and choose where your turns call you: /accounts
account-removed = This account has been removed from your profile. Your games stay with your other accounts. To begin afresh here: /start
open-link = Follow the link
open-table = 🎴 Open table
in-the-app = The table will open over this chat.
one-use-link = This link opens the table as you, so don't forward it. It works once, within { $life }.

## Settings

settings = Settings
language = 🌐 English
zone = Time zone
quiet = Quiet hours
forced = Forced moves
pictures = Pictures
setting-zone = Time zone: { $zone }, now { $clock }
setting-quiet = Quiet hours: { $hours }
setting-forced-auto = Forced moves: made for you by days, and when no other people play
setting-forced-on = Forced moves: always made for you
setting-forced-off = Forced moves: always yours to make
setting-pictures = Pictures: { $on ->
        [1] on
       *[0] off
    }
settings-about = Each button steps to the next choice. A forced move is one with no alternative. A game by days won't wake you in quiet hours.
zone-ask = What is your time zone? I ask so as not to wake you at night. If yours isn't here, type your city, or something like UTC+5.
zone-names = Moscow, Kaliningrad, Samara, Yekaterinburg, Omsk, Novosibirsk, Irkutsk, Vladivostok, Yakutsk, Magadan, Kamchatka, Minsk, Almaty, Tashkent, Tbilisi, Yerevan, Kyiv, Berlin, London, Jerusalem, Dubai, Bangkok, New York, Los Angeles
not-now = Not now
zone-saved = Thank you, your time zone is saved. To change it: /settings
zone-saved-as = Thank you, your time zone is saved: { $zone }, where it is { $clock }. To change it: /settings
zone-skipped = All right. You can set a time zone in /settings whenever you like.

## Refusals. Each fits VK's pop-up: 90 characters.

refused-stale = That button is out of date.
refused-no-game = The club has no such game.
refused-bad-options = The game has no such option, or not with that value.
refused-no-table = That table is gone.
refused-no-person = The club doesn't know you. To begin afresh: /start
refused-table-closed = The game at that table is over.
refused-table-full = Sorry, the table is full.
refused-already-seated = You are already at this table.
refused-sat-before = You have seen cards in this game, so you cannot come back to it.
refused-removed = You were removed from this table, so you cannot join it or watch. You can open your own.
refused-not-yourself = You can't remove yourself. To go, press Leave.
refused-had-tea = There is one tea break a deal. If you need longer, press “Step away”.
refused-not-your-tea = Only whoever called the tea break can end it early.
refused-after-this-deal = Someone has just left this table, so you may join it from the next deal.
refused-invite-renewed = That invite no longer works. Ask your friends for the new one.
refused-not-by-code = Nobody joins this table by its code: it gets its company from “Find a table”.
refused-guests-between-deals = A guest with no messenger sits down between deals. Watch, and say “I'm next”.
refused-no-name = Please give a name, for the others to call you by.
refused-wrong-sign-in-code = That code won't do: each works once, within 10 minutes. Check it, or get a new one.
refused-own-code = That account is already yours. A code is for typing in somewhere else.
refused-offer-gone = That question is already answered, or has lapsed. /accounts shows how things stand.
refused-share-a-table = Both accounts sit at one table. They can be joined once it has closed.
refused-last-way-in = That is your only way in. Add another first.
refused-this-chat = You can remove this chat from your other chat, or on the club's page.
refused-no-page = This club's card table is switched off for now.
refused-not-seated = You are not at this table.
refused-join-first = Join the table first.
refused-author-only = That is up to whoever opened the table, or anyone seated after 10 idle minutes.
refused-matched-table = People were matched on this game, pace and the standard rules, so the options stay.
refused-already-invited = The invitation has already gone.
refused-cannot-invite = That partner cannot be invited just now.
refused-not-your-turn = It is not your turn.
refused-not-held = You don't hold that card.
refused-enough-chosen = Three are chosen already: untick one first.
refused-sent-too-early = That move was sent before your turn came. Have a look at the table and send it again.
refused-you-are-away = To play again, press “I'm back” first.
refused-no-hint = Hints are for your own turn, when no other people are at the table.
refused-nobody-to-thank = A warm word goes to a partner from this game.
refused-phrases-only = Among strangers there are only the club's phrases.
refused-too-much-talk = The limit is 15 lines and gestures a minute. Try again in a moment.
refused-line-too-long = That's a little long: please keep it to 200 characters.
refused-already-said = You have said that already.
refused-enough-words = An afterword takes ten lines from each player. Carry on at a new table!
refused-unknown-portrait = The club has no such portrait. Pick one of those on your own page.
refused-unknown-zone = I don't know that city or time zone. Try /settings Berlin or /settings UTC+5
refused-anonymous = I can't do that for an anonymous sender. Write as yourself, or press a button.
refused-private-only = That button works only in the private chat.
refused-too-long = That message is too long: I read up to 1000 characters.
refused-text-only = I read only text and emoji: stickers, photos and voice don't reach the table.
refused-too-fast = Too fast. Give it a second.
refused-double-tap = That looked like a double tap, so only the first counted.
refused-too-many-tables = You have too many open tables. Finish or leave one: /tables
refused-group-has-too-many-tables = This circle has too many open tables. Finish one first.
refused-too-many-codes = Too many wrong codes. Try again in a few minutes.
refused-not-saved = I couldn't save that, so nothing has changed. Please try again shortly.
refused-set-aside = Sorry, this table has a fault and is set aside. Other tables are fine.
refused-our-fault = Sorry, something broke on our side. Nothing has changed.

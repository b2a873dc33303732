## For players

command-feedback = write to the club's admins
feedback-taken = Thank you! Your words have been left for the club's admins.
report = ⚑ Report
report-whom = Report whom?
report-about = The admins will get this player's name and their latest lines at this table. The player is not told.
report-taken = Thank you. The admins will see it.
announcement = 📣 From the club
table-stopped = An admin of the club has closed this table.
you-are-banned = An admin has closed the club to you, and you no longer sit at any table. You can still erase your data: /forget
you-are-unbanned = The club is open to you again: /start
page-feedback = Write to the admins
page-feedback-ask = What is wrong, or what would you like?
page-send = Send
page-invited = You are invited to the club
page-come-in = Come in
page-error-bad-invite = This invite has been used or has expired. Please ask for a new one.
page-refused-banned = An admin has closed the club to you.
page-refused-closed-club = This club is by invitation. Ask a member for a link to their table.
refused-banned = An admin has closed the club to you. To erase your data: /forget
refused-closed-club = This club is by invitation. Ask a member for their table's code, and send it here.
refused-no-new-guests = The club takes no new guests on this page just now.
refused-no-feedback = Write it in the same message, as in: /feedback the cards are too small
refused-no-text = There is no text to send.
refused-text-too-long = That is too long: the limit is 900 characters.
refused-too-many-reports = That is enough for today: the admins have your earlier messages.
refused-not-an-admin = This is for the club's admins.
refused-no-such-person = There is nobody with that number.
refused-nothing-kept = That person has erased their data, and the club keeps nothing of them.
refused-is-admin = An admin can't be banned. Take them out of club.admins first.
refused-nothing-to-do = That is done already, or there is no such thing.

## For admins

admin-only = This is for the club's admins; to write to them, use /feedback. If the club is yours, add "{ $account }" to club.admins and restart it.
admin-title = The club
admin-well = ✅ All is well.
admin-figures =
    Open tables: { $tables }
    People: { $people }; active in a day { $people_today }, in a week { $people_this_week }
    Games: { $games_today } in a day, { $games_a_day } a day this week
    Circles: { $circles }
admin-calls = { $name } calls this month: { $count }
admin-open = { $open ->
        [1] The club is open to all.
       *[0] The club is by invitation.
    }
admin-guests = { $on ->
        [1] The page takes new guests.
       *[0] The page takes no new guests.
    }
admin-guests-switch = { $on ->
        [1] Take no new web guests
       *[0] Take new web guests
    }
admin-help =
    /admin and a name, a number, an email address or a table's code finds them.
    /admin announce and a text tells everyone, once you confirm.
admin-home = ‹ The club
admin-reports = Feedback and reports: { $count }
admin-reports-wait = ⚑ Feedback or a report is waiting.
admin-read = Read
admin-no-reports = No feedback or report is waiting.
admin-feedback = Feedback
admin-report = Report on { $name }, table #{ $table }
admin-from = from { $name }
admin-no-lines = They said nothing there, so this is about the name or their conduct.
admin-done = ✓ Done
admin-tables = Tables
admin-table = Table #{ $number }
admin-bans = Bans: { $count }
admin-nothing = Nothing was found.
admin-phase-lobby = lobby
admin-phase-playing = in play
admin-phase-interval = between deals
admin-phase-afterword = afterword
admin-phase-closed = closed
admin-close = Close the table
admin-close-ask = Close this table? Its game ends unfinished, and its players are told. This cannot be undone.
admin-close-yes = Yes, close it
admin-person = Tables: { $tables } · reports: { $reports }
admin-forgotten = forgotten
admin-web-guest = a guest on the page
admin-banned = banned
admin-ban = Ban
admin-ban-ask = Ban this person? They lose their seats and sessions. Lifting the ban does not give the seats back.
admin-ban-guest = A guest can come back as a new one, unless you take no new web guests.
admin-ban-yes = Yes, ban
admin-unban = Lift the ban
admin-announce-ask = Send this to everyone? Chats: { $chats }. It goes to two a second, and keeps quiet hours.
admin-announce-page = The page shows it for a week.
admin-announce-yes = Yes, send it
admin-announcing = The announcement is going out.

alarm-subject = Your card club's health
alarm-began = ⚠️ The club needs you:
alarm-ended = This has passed:
ill-messenger = Trouble with { $subject }
ill-database = Moves cannot be saved
ill-set-aside = Some tables cannot be read
ill-disk = The disk is nearly full
ill-backup = The backup failed
ill-worker = Club players play as novices, and reviews wait
ill-mail = Mail does not go out
ill-full = The page is full, and turns people away
ill-quota = Four fifths of this month's { $subject } calls are used

rehearsal-title = A rehearsal of the card club
rehearsal-about = These messages will go away by themselves.
rehearsal-press = Please press “More”.
rehearsal-pressed = Thank you, the press came through.

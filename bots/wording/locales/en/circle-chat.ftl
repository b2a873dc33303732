## A circle's screen

command-circle = your circle and its evening
command-evening = plan an evening, such as “every friday at 7pm”
circle-size = { $count } { $count ->
        [one] member
       *[other] members
    }
circle-menu = ☰ Menu
circle-tables = Tables
circle-on-the-page = 🌐 Open on the page
circle-my-table = To the table
circle-no-tables = Nobody is playing just now.
circle-new-table = Shall we open a new table?
circle-more-tables = And { $count } more { $count ->
        [one] table
       *[other] tables
    }.
circle-table-lobby = Waiting to play{ $days ->
        [1] {" "}by days
       *[0] {""}
    }: { $names }
circle-table-playing = Playing{ $days ->
        [1] {" "}by days
       *[0] {""}
    }: { $names }
circle-table-paused = Paused: { $names }

## A gathering

gathering-on = 🎲 A gathering · { $game }
gathering-five = Or share one table, taking turns to watch.
gathering-how = Once everyone is here, press Deal. Left alone for two hours, the gathering ends.
gathering-talk = 💬 Type here, and all who have come will read it.
refused-talk-when-here = Nobody has read that. To write to the gathering, press “I'm here”: /circle
refused-not-for-the-circle = You can write to the circle only at a gathering, after “I'm here”.
gathering-go = I'm off
gathering-end = End the gathering
gathering-end-ask = End the gathering for everyone? Its finished games become a page of the chronicle.
gathering-end-yes = Yes, end it
deal-early = Deal without waiting
deal-one-table = All at one table

## An evening

evening-next = The next evening:
evening-calendar = 📅 Calendar file
evening-calendar-about = Open the file to put the evening in your calendar. If the time changes, take the file again.
evening-no-calendar = I could not send the calendar file. Here is what to note down:
evening-wake = Bring it back
evening-move = Another time
evening-skip = Skip a week
evening-skip-ask = Skip this evening? The next will be a week after it.
evening-skip-yes = Yes, skip it
evening-cancel = Cancel the evening
evening-cancel-ask = { $weekly ->
        [1] Cancel this evening and all that follow?
       *[0] Cancel this evening?
    }
evening-cancel-yes = Yes, cancel it
answer-coming = Noted: you are coming.
answer-maybe = Noted: maybe.
answer-not-coming = Noted: not this time.
plan-which-day = Which day shall we meet?
plan-or-type = Or in one line: { $command } every friday at 7pm
plan-today = Today
plan-which-time = At what time? The zone is { $zone }.
plan-how-often = Every week, or just once?
plan-once = Only { $day }
plan-replaces = ⚠️ Another evening is planned. It will be replaced, and its answers lost:
plan-understood = { $weekly ->
        [1] Every week
       *[0] Just once
    }. The zone is { $zone }.
plan-other-zone = 🌍 Another zone
plan-zone-assumed = I do not know your time zone, so I have taken { $zone }. If yours is another, change it here.
plan-which-zone = What is your time zone? If it is not here, add your city: { $command } fri 7pm Paris

## The menu

circle-evening = Evening
circle-usual = Our game
circle-usual-is = Our game: { $game }.
circle-usual-about = We play it at evenings and gatherings, and a new table starts with these options.
circle-kept-by = Keeper: { $name }
circle-members-count = Members: { $count } of { $most }
call-friends = Invite friends
circle-link-about = Forward this to your friends. The links last, and any of them makes a member at once.
circle-link-in-private = Someone was removed from the circle, so its new link is given only in private: /circle
circle-mute = 🔕 Mute
circle-unmute = 🔔 Unmute
circle-is-muted = 🔕 This circle does not call you, or remind you of its evening.
circle-leave = Leave
circle-leave-ask = Leave the circle? { $role ->
        [last] Nobody else is in it: its evening is cancelled, and without a group its chronicle goes too.
        [keeper] The oldest member becomes its keeper. You can come back by its link.
       *[any] You can come back by its link.
    }
circle-leave-yes = Yes, leave
left-circle = You have left the circle.

## One's circles

my-circles = 👥 Circle
circles-heading = Your circles:
circles-which = Which circle is the evening for?
circles-none = A circle is the friends with whom you keep playing: one link for all, an evening every week if you like, and one chronicle.
circles-how = Found your own, or add me to a group, which is a circle already. If you were invited, just send me the link.
circle-found = Found a circle
refused-which-circle = Open the circle that you mean first: /circle

## For the keeper

circle-keeper = 🔑 Keeper
keeper-about = Only the circle's keeper can do these, and that is you.
give-a-name = Give it a name
keeper-rename = Rename
keeper-rename-ask = What shall we call the circle? { $heard ->
        [1] Send /name and its name
       *[0] Type its name
    }, up to { $most } characters.
keeper-remove = Remove someone
keeper-remove-whom = Whom shall I remove?
keeper-remove-ask = Remove { $name } from the circle? Its old link will stop working, and only you can let them back.
keeper-remove-yes = Yes, remove
circle-link-renewed = Done. The circle now has a new link.
keeper-let-back = Let back
keeper-let-back-whom = Who may come back?
let-back = Done. They can now come back by the new link, or from a group.
keeper-groups = Groups
keeper-has-groups = { $count ->
        [0] The circle has no group yet.
        [1] The circle has a group on { $titles }.
       *[other] The circle has groups on: { $titles }.
    }
keeper-groups-how = It can have one on each messenger. Add me to the group, and send there:
keeper-part = Part with: { $title }
keeper-part-ask = Part with the group on { $title }? The members and the chronicle stay with the circle, and the group starts afresh.
keeper-part-yes = Yes, part
join-to = Link to a circle
join-to-about = This group can become part of another circle, such as your friends' on another messenger.
join-to-how = { $offered ->
        [1] Choose one of yours, or send
       *[0] Send
    } { $command } here with that circle's code, which is in its invite.
join-to-ask = Make this group part of the circle “{ $circle }”?
join-to-effect = They will share their members, tables and chronicle. This cannot be undone.
join-to-yes = Yes, join them
proposal-sent = The other keeper must agree. The question waits on their circle's screen, in private.
proposal-open = 🤝 Answer the proposal
proposal-ask = { $name } proposes to make one circle with “{ $circle }” ({ $size }). { $keeps ->
        [1] You would remain its keeper.
       *[0] You would no longer be the keeper.
    }
proposal-no = Decline

## The chronicle

chronicle-came = Who came: { $names }
chronicle-more-games = And { $count } more { $count ->
        [one] game
       *[other] games
    }.

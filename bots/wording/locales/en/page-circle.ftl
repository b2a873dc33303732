# A circle's page, and circles on Home.

page-my-circles = Your circles
page-found-circle = Start a circle
page-found-about = Friends who keep playing: one link, an evening each week, and a chronicle of your games.
page-found-it = Start it
page-circle-name = The circle's title
page-circle-name-example = Fridays at Vera's
page-circle-size = { $count } { $count ->
        [one] member
       *[other] members
    }
page-gathering-on = A gathering is on
page-circle-here = { $count ->
        [0] Nobody is here yet
       *[other] Here now: { $count }
    }
page-you-said-yes = You are coming
page-you-said-maybe = You may come
page-you-said-no = You can't come
page-you-said-nothing = { page-will-you-come }
page-link-whose-circle = This link opens the circle as:
page-link-open-circle = That's me: open the circle
page-never-mind = Never mind

page-circle-invites = You are invited to a circle of card players
page-circle-join = Join
page-circle-join-as = The others will see you as { $name }.
page-circle-in-messengers = Or join in a messenger, where the club can call you:
page-circle-link-about = Whoever has this link can join, from a browser or a messenger.
page-circle-uncalled = This page cannot call you to an evening or a gathering: look in here yourself.
page-circle-namesake = { $name } is already in this circle. If that's you, sign in or open the link in the browser that you used before, so as not to be here twice.
page-understood = I see
page-circle-get-called = 🔔 Get reminders
page-circle-get-called-about = Choose where the club should write when the circle plans an evening or gathers. You stay its member.

page-when-shall-we = When shall we meet?
page-no-evening = Choose a day and an hour, and the club will ask who is coming.
page-wake-evening = Bring it back
page-next-evening = The next evening
page-today-at = Today at { $time }
page-time-in = { $zone } time
page-planners-time = As planned: { $time }, { $zone }
page-will-you-come = Will you come?
page-and-more = and { $count } more
page-answered-yes = Coming
page-answered-maybe = Maybe
page-answered-no = Can't come
page-to-calendar = Add to calendar
page-change-evening = Change
page-move-evening = Change the time or game
page-move-evening-about = At a new time everyone is asked afresh, and the answers so far are cleared.
page-evening-skip = Skip a week
page-evening-skip-ask = There will be no evening on { $day }, and those who meant to come will be told. The week after, it goes on as usual.
page-evening-cancel = { $weekly ->
        [1] Stop the weekly evenings
       *[0] Cancel the evening
    }
page-evening-cancel-ask = { $weekly ->
        [1] There will be no evening on { $day }, nor in the weeks after it.
       *[0] There will be no evening on { $day }.
    } Those who meant to come will be told.
page-evening-date = Date
page-evening-time = Time
page-every-week = Every week
page-plan-it = Plan it
page-usual-game = Our usual game
page-usual-game-about = Evenings and gatherings play it, and new tables begin with it.

page-gather-about = The club will call the others. No card is dealt until one of you presses “{ deal-now }”.
page-gathering = We are gathering
page-gathering-playing = The cards are out
page-gathering-here = Here
page-you-are-here = You're here. Once everyone has come, press { deal-now }.
page-dealt = Your table is ready
page-to-your-table = To your table
page-watch-on = Back to watching
page-deal-without-waiting = Deal without waiting
page-how-to-sit = How shall we sit?
page-two-tables = Two tables: { $sizes }
page-one-table = One table
page-one-table-about = All { $count } share a table, and take turns to sit out and watch.
page-step-out = I'm off
page-gathering-end = End the gathering
page-gathering-end-ask = It ends for everyone.{ $dealt ->
        [1] {" "}Its finished games make a page of the chronicle.
       *[0] {""}
    }
page-gathering-ends = Left alone, it ends at { $time }.

page-circle-tables = Tables
page-circle-other-tables = Other tables
page-circle-no-tables = A game by days fits well between evenings.
page-open-table = Open a table
page-open-table-about = Everyone in the circle will see it, and the game goes into the chronicle.
page-circle-watchers = { $count } watching

page-keeper = keeper
page-that-is-you = you
page-all-members = Show everyone
page-keeper-about = The circle's keeper, who can rename it, remove someone and join a group to it.
page-member-about = Like any member, can plan an evening, start a gathering and open a table.
page-member-gone = No longer in the circle.
page-mute-member = Hide their talk
page-remove-member = Remove from the circle
page-remove-member-ask = They will be told, and cannot come back unless you let them. They can finish a game in play. The circle gets a new link, and the old one admits nobody.
page-removed-members = Those removed
page-let-back = Let back
page-let-back-about = Someone whom you let back can join again by the circle's new link.

page-circle-calls = Call me
page-circle-calls-about = To evenings, gatherings and tables, at most twice a day. Your own turns call you either way.
page-rename-circle = Rename
page-leave-circle = Leave
page-leave-circle-ask = { $who ->
        [last] You are its last member, and its evening ends with you.
        [keeper] The oldest member will become its keeper.
       *[member] It will no longer call you.
    } Your games stay in its chronicle. To come back you will need its link.
page-circle-groups = Group chats
page-circle-groups-about = A circle can have one group on each messenger. Add the bot to a group and open its circle there: it then appears here, to be merged with this one.
page-group-on = A group on { $messenger }
page-part-with-group = Part with it
page-part-with-group-ask = The club will no longer write there about this circle. The members and the chronicle stay here.
page-merge = Merge
page-merge-ask = The two circles become one, with all their members and one chronicle. This cannot be undone.
page-merged = The two circles are one.
page-proposed = The other circle's keeper has been asked.
page-proposal = { $absorbed ->
        [1] { $by } proposes that this circle become part of “{ $name }” ({ page-circle-size }).
       *[0] { $by } proposes that “{ $name }” ({ page-circle-size }) become part of this circle.
    }
page-proposal-decline = Decline

page-chronicle-blank = The first page is waiting for your first game.
page-chronicle-came = Came: { $names }
page-chronicle-more = { $count } more games
page-chronicle-picture = A picture to keep
page-chronicle-picture-about = This page of the chronicle as a picture
page-tally = { $game }: rounds lost
page-tally-of = { $lost } of { $games }

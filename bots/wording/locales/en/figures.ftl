# A person's own figures. `$by_rounds` is 1 in a game whose score says only who lost the round.

own-figures = Your figures
own-figures-button = 📊 Your figures
own-only-you = Only you can see them
own-no-figures = Nothing to count yet: your figures begin with your first game.
own-uncounted = Earlier games not counted yet: { $count }.
own-played = { $games ->
        [0] No finished games yet
       *[other] { $games } played{ own-won }
    }
own-won = { $by_rounds ->
        [1] { "" }
       *[0] { " · " }{ $won } won
    }

own-points = { $by_rounds ->
        [1] Rounds lost
       *[0] Points a deal
    }
own-over-deals = over { $count } { $count ->
        [one] deal
       *[other] deals
    }
own-average = { NUMBER($figure, minimumFractionDigits: 1) }
own-out-of = { $times } of { $count }
own-even = even share { $figure }
own-too-few-deals = Too few to tell: it takes { $needed } { $by_rounds ->
        [1] rounds
       *[0] deals
    }, and you have played { $count }.

own-course = How it is going
own-course-earlier = earlier
own-course-later = lately
own-stretches = { $by_rounds ->
        [1] Each dot is the share lost of { $count } rounds.
       *[0] Each dot is the average of { $count } deals.
    } Lower is better.
own-trend-too-few = A trend can be looked for after { $needed } { $by_rounds ->
        [1] rounds
       *[0] deals
    }.
own-trend-better = { $by_rounds ->
        [1] You are losing less often.
       *[0] You are taking fewer points.
    }
own-trend-worse = { $by_rounds ->
        [1] You are losing more often.
       *[0] You are taking more points.
    }
own-trend-unclear = No clear change.
own-halves = The last { $count } { $by_rounds ->
        [1] rounds
       *[0] deals
    }: { $later }, against { $earlier } before.

own-good = Good decisions
own-reviewed = Decisions count only in the { $by_rounds ->
        [1] rounds
       *[0] deals
    } that the master has reviewed.
own-none-reviewed = Your share of good decisions and your commonest slip will come with the first reviews.
own-too-few-decisions = Too few to tell: it takes { $needed } decisions, and the master has reviewed { $count }.
own-slip = Commonest slip ({ $count } times): { $slip }.
own-no-slip = No slip stands out so far.

own-together = Games together
own-how = How it is counted
own-how-even = An even share is what you would get if everyone at your tables fared alike.
own-how-deals = The finished games of your history count, and in them the deals in which you made most of your seat's moves.
own-how-trend = The club calls a change only when the luck of the cards can hardly explain it.

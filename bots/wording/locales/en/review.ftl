review = 🔍 Review
show-deal = Show the group
deal-shown = The group will see everyone's cards, with no verdicts.
review-coming = Your review is asked for, and will come here.
review-delayed = The master can't look just now. Your review will come as soon as that changes.
review-title = { $title } · deal { $deal }
review-tally = { $count ->
        [0] You had no choice of your own to make in this deal. Moves made for you are not judged.
       *[other] Good decisions: { $good } of { $count }.
    }
review-about = Judged by what you could see then, against the club's model of opponents.
review-shown-by = { $name } turns the cards over.
review-mark-best = ⭐ Best decision
review-mark-good = ✓ Good move
review-mark-unlucky = 🎲 Bad luck
review-mark-trifle = A fine point
review-mark-inaccuracy = ❕ Inaccuracy
review-mark-mistake = ❗ Mistake
review-played = You chose: { $move }.
review-same = The master agrees.
review-better = The master's: { $move }, { $cost }.
review-slightly-better = A shade better: { $move }.
review-unlucky = A good move: the cards just lay badly.
review-even = About as good: { $move }.
review-no-choice = There is no real choice here.
review-no-reason = The master can't work out the odds just now, so this comes without a reason.
review-tenths = { $figure } in 10
review-percent = { $figure }%
review-hardly = under 1%
review-all-but = over 99%
review-example-players = Fox, Hare, Owl, Cat

review-try-good = { $move }: a good move
review-try-inaccuracy = { $move }: an inaccuracy
review-try-mistake = { $move }: a mistake
review-try-same = { $move }: that is what you played
review-try-best = It is the master's own choice, { $cost } than { $played }.
review-try-level = About as good as the master's choice, { $best }, which is { $cost } than { $played }.
review-try-near = The master's choice, { $best }, is only { $cost }.
review-try-short = The master's move is { $cost }.
review-masters-move = the master's move
review-passing = { $side ->
        [left] The cards go left
        [right] The cards go right
       *[across] The cards go across
    }, to { $name }.
review-gave = { $side ->
        [left] Passed left
        [right] Passed right
       *[across] Passed across
    } ({ $name }): { $cards }
review-got = { $side ->
        [left] From the left
        [right] From the right
       *[across] From across
    } ({ $name }): { $cards }
review-whole-pile = The whole pile, with its top last
review-gone = Out of play
review-scores = Scores before this deal: { $scores }.
review-options = The table's options: { $options }.

page-review-waiting = The master is going through your moves…
page-review-start = The cards as dealt.
page-review-summary = Summary
page-review-cards = The cards
page-review-verdicts = The verdicts
page-review-out = out
page-review-to-move = to move
page-review-example = Step through the example.
page-review-step = Step { $move } of { $moves }
page-review-previous = Previous move
page-review-next = Next move
page-review-next-own = My next decision
page-review-try = Try again
page-review-answer = Show the answer
page-review-ask = What would you do now?
page-review-blind = You see only what you knew then.
page-review-at-the-table = At the table: { $verdict } ({ $when }).
page-review-played = your choice
page-review-best = the master's choice
page-review-tried = your new choice
page-review-so-far = What came before
page-review-stop-trying = ‹ Back
page-review-confirm = These three
page-review-hidden = hidden cards: { $count }
page-review-show-ask = Post a picture of everyone's cards in this deal to the table's group? It has no verdicts, talk or invite.
page-review-not-now = Not now

refused-deal-not-over = A deal can be reviewed once it is over.
refused-not-your-deal = Only those who sat in a deal can review it.
refused-old-rules = This game was played under earlier rules, so it can't be reviewed.
refused-too-many-reviews = Three of your reviews are on their way. Please wait for those.
refused-master-away = The master can't look just now. Please try again later.
refused-no-group = This table has no group to show the cards to.
refused-already-shown = This deal has already been shown to the group.
page-review-back = To the table
page-review-delayed = The master can't look just now. The verdicts will appear here as soon as that changes.

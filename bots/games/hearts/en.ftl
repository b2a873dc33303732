hearts = Hearts
hearts-about = for four: avoid hearts and the queen of spades.
command-hearts = open a table of Hearts
hearts-length-target = To { $count } { $count ->
        [one] point
       *[other] points
    }
hearts-length-deals = { $count ->
        [1] One deal
        [2] Two deals
        [4] Four deals
       *[other] { $count } deals
    }
hearts-jack_of_diamonds = Jack of diamonds
hearts-jack_of_diamonds-about = Whoever takes it scores −10.
hearts-jack_of_diamonds-differs = jack of diamonds −10
hearts-moon = The moon takes 26 off
hearts-moon-about = Take every heart and the queen of spades, and you score −26. The others get none.
hearts-moon-differs = the moon takes 26 off
hearts-passing = No passing
hearts-passing-about = Everyone plays the cards they were dealt.
hearts-passing-differs = no passing
hearts-queen_breaks_hearts = Queen breaks hearts
hearts-queen_breaks_hearts-about = Once the queen of spades is played, hearts may be led.
hearts-queen_breaks_hearts-differs = queen breaks hearts
hearts-first_trick_points = First-trick points
hearts-first_trick_points-about = With no clubs, you may throw a heart or the queen at once.
hearts-first_trick_points-differs = first-trick points
hearts-estimate = ≈ How long four people take, if each looks in five times a day and chooses cards ahead. At three times a day, one deal takes most of a week.
hearts-estimate-line = { $length } · ≈ { $time } for four people
hearts-estimate-button = { $length } ≈ { $time }
hearts-weeks = { $count ->
        [1] a week
       *[other] { $count } weeks
    }

hearts-passing-to = Passing { $offset ->
        [1] to the left
        [3] to the right
       *[2] across
    }
hearts-choose = Choose three cards for { $name }
hearts-pass = Pass
hearts-passed = { $voice ->
        [you] You passed
        [for-you] Passed for you
       *[other] Passed from this seat
    }: { $cards }
hearts-received = { $voice ->
        [other] Received in return
       *[you] You received
    }: { $cards }
hearts-points-gone = { $jack_of_diamonds ->
        [1] All 26 points and J♦ are taken.
       *[0] All 26 points are taken.
    }
hearts-then-for-you = …also played for you: { $cards }
hearts-rest-for-you = The rest was played for you: { $cards }
hearts-trick = { $name } { $you ->
        [1] take
       *[0] takes
    } trick { $number }{ $worth }:
hearts-on-table = On the table:
hearts-deal = { $deals ->
        [0] Deal { $deal }, playing to { $target }
       *[other] Deal { $deal } of { $deals }
    }
hearts-score = { $deal }. Scores:
hearts-taken = This deal:
hearts-no-points = Nobody has taken a point in this deal yet.
hearts-queen-taken = Queen of spades, trick { $trick }: { $name }
hearts-jack-taken = Jack of diamonds, trick { $trick }: { $name }
hearts-jack-out = The jack of diamonds (−10) is still to be won.
hearts-by-deal = Points by deal:
hearts-inherited = 👋 You take over from a club player, with its cards and its points: { $total } from earlier deals and { $taken } in this one.
hearts-your-lead = Your turn to lead{ $broken ->
        [1] ; hearts are broken
       *[0] {""}
    }
hearts-queue = You can choose your card now, and I'll play it when your turn comes.
hearts-queued = I'll play { $card } when your turn comes. You can change or untick it.
hearts-move-pass = pass { $cards }
hearts-moment-moon = 🌙 { $name } shoots the moon!{ $at_table ->
        [1] {" "}{ hearts-moon-scores }
       *[0] {""}
    }
hearts-moon-before-the-jack = 🌙 { $you ->
        [1] You shoot
       *[0] { $name } shoots
    } the moon!{ $tight ->
        [1] {""}
       *[0] {" "}{ hearts-moon-scores } Play goes on for the jack of diamonds.
    }
hearts-moon-scores = { $moon ->
        [subtract] That takes 26 off.
       *[add] 26 to everyone else.
    }
hearts-moment-moon-stopped = 🛡 { $other } goes for the moon, and { $name } stops it in time.
hearts-moment-jack-caught = 💎 { $name } catches the jack of diamonds from { $other }: −10.
hearts-moment-queen-dropped = 👑 { $name } neatly drops the queen of spades on { $other }.

hearts-guide-pass = { $jack_of_diamonds ->
        [1] Hearts and the queen of spades count against you. Keep high diamonds: J♦ is worth −10.
       *[0] The aim: take no hearts, nor the queen of spades. Pass her, and high cards.
    }
hearts-guide-open = The two of clubs opens every deal.
hearts-guide-follow = Follow suit. The highest card takes all four, a trick. A heart costs 1{ $jack_of_diamonds ->
        [1] , Q♠ 13 and J♦ −10.
       *[0] {" "}and the queen of spades 13.
    }
hearts-guide-discard = You have none of this suit, so you can't take the trick: a good time to shed a dangerous card.
hearts-guide-lead = You took the trick, so you lead. A low card is safest.

refused-pass-three = It is time to pass: that takes exactly three different cards.
refused-play-one = A turn is one card.
refused-first-lead = The two of clubs leads the first trick.
refused-follow-suit = You must follow suit while you can.
refused-first-trick = No hearts or queen of spades on the first trick, unless you hold nothing else.
refused-hearts-unbroken = Hearts are not broken yet, so you can't lead one while you hold another suit.
refused-hearts-unreadable = I can't read that move.

hearts-rules-title-0 = In short
hearts-rules-0 =
    1. Four players hold 13 cards each, and there are no trumps. The fewest points win.
    2. From low to high: 2 3 4 5 6 7 8 9 10 J Q K A.
    3. { $passing ->
       *[1] First everyone passes three cards: left, then right in the next deal, then across, then not at all.
        [0] No cards are passed: you play the hand that you are dealt.
    }
    4. The two of clubs leads. Follow suit if you can; if not, play anything.
    5. The highest card of the led suit takes the trick and leads the next.
    6. Each heart you take costs 1 point, and the queen of spades 13.{ $jack_of_diamonds ->
        [1] {" "}The jack of diamonds takes 10 off.
       *[0] {""}
    }
    7. A game goes to 100 points. A short one goes to 50, or lasts one, two or four deals.
hearts-rules-title-1 = Example
hearts-rules-1 =
    The first player leads 7♦ and the second plays K♦. The third has no diamonds and drops Q♠. The fourth holds 3♦ and A♦, and chooses 3♦.

    The king is the highest diamond, so the second player takes the trick, scores 13 for the queen, and leads.
hearts-rules-title-2 = Tips
hearts-rules-2 =
    • { $passing ->
       *[1] Pass the queen of spades, or shed her at the first chance.
        [0] Shed the queen of spades at the first chance.
    }
    • Keep your low cards: they let you duck.{ $jack_of_diamonds ->
        [1] {""}
            • Hunt the jack of diamonds: keep Q♦, K♦ and A♦ to catch him, and play him yourself once they are gone.
       *[0] {""}
    }
    • { $first_trick_points ->
        [1] A high club is not safe on the first trick: someone with no clubs may drop the queen on it.
       *[0] The first trick hardly ever costs anything, so spend your highest club on it.
    }
    • Is one player taking every point? Take a heart on purpose, or they will shoot the moon.
hearts-rules-title-3 = Questions
hearts-rules-3 =
    Why can't I lead a heart? Hearts must first be broken: thrown on another suit. { $queen_breaks_hearts ->
        [1] Playing the queen of spades breaks them too.
       *[0] The queen of spades doesn't break them.
    } With nothing but hearts, you may lead one.

    What is shooting the moon? Take all 13 hearts and the queen of spades, and { hearts-rules-moon }

    Can I throw points on the first trick? { $first_trick_points ->
        [1] Yes, if you have no clubs.
       *[0] Only if you hold nothing else.{ $jack_of_diamonds ->
            [1] {" "}J♦ may go, if you have no clubs.
           *[0] {""}
        }
    }

    What if the scores are level? The win is shared.{ $jack_of_diamonds ->
        [1] {" "}A score may go below zero.
       *[0] { $moon ->
            [subtract] {" "}A score may go below zero.
           *[add] {""}
        }
    }
hearts-rules-moon = { $moon ->
        [subtract] you score −26 while the others get no points for them.
       *[add] { $jack_of_diamonds ->
            [1] they cost you nothing, and each of the others 26.
           *[0] you score 0 while the others score 26 each.
        }
    }{ $jack_of_diamonds ->
        [1] {" "}J♦ is not needed, and is still −10 to whoever took it.
       *[0] {""}
    }
hearts-rules-title-4 = A table's options
hearts-rules-4 =
    They are chosen before the game, and shown afterwards in “{ this-deal }”. On the page that is a button above the table, and in a chat it is behind ⋯.

    To 100 or 50 points. The game ends after the deal in which someone gets there.

    One, two or four deals. Just that many are played, whatever the scores. By days the club suggests two.

    A majority can make the current deal the last. A table also chooses its time for a move, and the level of its club players.
hearts-rules-title-5 = { rules-house-title }
hearts-rules-5 = { rules-house }
hearts-rules-title-6 = Moves made for you
hearts-rules-6 =
    They are always marked, as in “Played for you”.

    • When you have no choice, the club moves for you by days, and when no other people play. To change that: /settings
    • By days you can choose your card ahead.
    • Once all 26 points{ $jack_of_diamonds ->
        [1] {" "}and the jack of diamonds
       *[0] {""}
    } are taken, the club plays the deal out.
    • If time runs out, a club player makes that one move. After two in a row it plays until you are back. Nobody loses on time.

hearts-picture-title-0 = The fewest points win
hearts-picture-row-0 = { $jack_of_diamonds ->
       *[0] 2H 9H AH: each heart costs 1
            QS: this queen costs 13
        [1] 2H 9H AH: 1 point each
            QS: 13 points
            JD: −10 points
    }
hearts-picture-0 = {""}
hearts-picture-title-1 = Who takes a trick
hearts-picture-row-1 =
    9C KC+ AD- 4C: clubs were led, and the king is the highest
hearts-picture-1 = Follow suit if you can. Another suit never wins: there are no trumps. Whoever takes a trick leads the next.
hearts-picture-title-2 = How a deal begins
hearts-picture-row-2 = { $passing ->
       *[1] QS AH KH =arrow: everyone passes three cards
            2C: this one leads
        [0] 2C: this one leads
    }
hearts-picture-2 = { $passing ->
       *[1] Pass left, then right in the next deal, then across, then not at all.
        [0] No cards are passed: you play the hand that you are dealt.
    }{ $first_trick_points ->
        [1] {" "}Hearts and the queen may be thrown even on the first trick.
       *[0] {""}
    }
hearts-picture-title-3 = Hearts must be broken
hearts-picture-row-3 =
    8S JS 6H+ 3S: a heart is thrown on spades{ $queen_breaks_hearts ->
        [1] {""}
            QS: or the queen is played
       *[0] {""}
    }
hearts-picture-3 = Until that happens, you may not lead a heart while you hold another suit.
hearts-picture-title-4 = Shooting the moon
hearts-picture-row-4 =
    2H 3H =more KH AH QS: all 13 hearts and the queen
hearts-picture-4 = Take every one of them, and { hearts-rules-moon }

hearts-example-0 = Fox leads. Press › to see the trick played.
hearts-example-1 = Fox leads 7♦. Whoever has a diamond must play one.
hearts-example-2 = Hare follows with K♦. Owl has no diamonds.
hearts-example-3 = So Owl may play anything, and drops Q♠!
hearts-example-4 = Cat ducks with 3♦. Hare's king takes the trick: +13.

hearts-tagline = Avoid hearts and the queen of spades
hearts-sign-pass = { $offset ->
        [1] Pass left
        [3] Pass right
        [2] Pass across
       *[0] No passing
    }
hearts-sign-unbroken = Not broken
hearts-sign-broken = Broken
hearts-power-jack = minus 10 for whoever takes it
hearts-banner-broken = Hearts are broken
hearts-banner-queen = 👑 The queen of spades!
hearts-banner-queen-breaks = 👑 The queen of spades breaks hearts!
hearts-banner-jack = The jack of diamonds: −10!
hearts-banner-moon = 🌙 The moon is shot!
hearts-open-hand = Hands at the first lead
hearts-open-score = { $signed }
hearts-decision-pass = passing
hearts-decision-lead = trick { $trick }, your lead
hearts-decision-follow = trick { $trick }, after { $cards }
hearts-step-pass = passed { $cards }
hearts-step-trick = Trick { $trick } goes to { $own ->
        [1] you
       *[0] { $name }
    }{ $worth }.
hearts-reason-queen = Chance of taking the queen
hearts-reason-jack = Chance of taking the jack of diamonds
hearts-reason-moon = Chance of shooting the moon
hearts-reason-their-moon = Chance that someone else shoots the moon
hearts-reason-points = Your points for the deal, on average
hearts-reason-net-points = Your points on average, allowing for the chances of a moon
hearts-reason-game = Chance of winning the game
hearts-reason-cost = better by { $points } { $points ->
        [one] point
       *[other] points
    }

vandtia = Vändtia
vandtia-about = for two to five: race to be rid of your cards.
command-vandtia = open a table of Vändtia
vandtia-chance_card = Chance card
vandtia-chance_card-about = When nothing fits, you may try the top card of the stock.
vandtia-chance_card-differs = no chance card
vandtia-transparent_seven = Transparent seven
vandtia-transparent_seven-about = It goes on anything, and the card under it still counts.
vandtia-transparent_seven-differs = ordinary sevens
vandtia-voluntary_take = Take the pile at will
vandtia-voluntary_take-about = Even when you have a card that fits.
vandtia-voluntary_take-differs = take the pile at will
vandtia-any_last_card = Go out on any card
vandtia-any_last_card-about = Your last card may be a two, a ten or an ace.
vandtia-any_last_card-differs = go out on any card
vandtia-two_again = Move again after a two
vandtia-two_again-about = Lay a two, and put your next card on it yourself.
vandtia-two_again-differs = move again after a two

vandtia-swapping =
    At the table: { $names }
    Everyone is choosing which cards to lay face up.
vandtia-anything = Any card will do
vandtia-to-beat = { $ace ->
        [1] Match
       *[0] Match or beat
    } { $card }{ $through ->
        [1] {" "}(under the seven)
       *[0] {""}
    }
vandtia-needs = To go on { $card } you need that rank or higher, or { $seven ->
        [1] a two, seven or ten.
       *[0] a two or a ten.
    }
vandtia-run = { $run ->
        [2] Two
       *[3] Three
    } of a kind on top: four burn the pile
vandtia-you-are-out = 🎉 You are out of cards, and safe.
vandtia-players = In front of each player:
vandtia-face-down = { $count } face down
vandtia-cards-left = Cards:
vandtia-inherited = 👋 You take over from a club player, with its cards in hand and on the table.

vandtia-ask-swap = Keep these three face up, or swap some
vandtia-ask-open = Your turn to open: your { $card } is the lowest card
vandtia-ask-play = Your turn
vandtia-ask-face-up = Your turn, from your face-up cards
vandtia-ask-flip = Your turn, blind
vandtia-ask-draw = Nothing fits: draw a chance card or take the pile
vandtia-ask-take = Nothing fits: you must take the pile
vandtia-ask-skip = Nothing to play and nothing to take: skip
vandtia-warning = ⚠️ Playing { $plays } leaves you only twos, tens or aces, and nobody goes out on those.
vandtia-up = Ready
vandtia-draw = 🎲 Draw
vandtia-take = Take
vandtia-skip = Skip
vandtia-flip = 🙈 Flip
vandtia-queue = On my turn, play my lowest that fits
vandtia-queued = On your turn I'll play your lowest cards that fit. If none do, you may have to take the pile.
vandtia-event-up = Laid face up for you: { $cards }

vandtia-event-play = { $voice ->
        [you] You play
        [for-you] Played for you:
       *[other] { $name } plays
    } { $cards }
vandtia-event-take = { $voice ->
        [you] You take the pile, { $taken }
        [for-you] Played for you: the pile is taken, { $taken }
       *[other] { $name } takes the pile, { $taken }
    }
vandtia-event-skip = { $voice ->
        [you] You skip
        [for-you] Played for you: a skip, since nobody goes out on a two, ten or ace
       *[other] { $name } skips
    }
vandtia-event-draw = 🎲 { vandtia-draws } { $cards }, and it fits!
vandtia-event-draw-fails = 🎲 { vandtia-draws } { $cards }, { $why }. { vandtia-picks-up }
vandtia-event-flip = 🙈 { vandtia-flips } { $cards }, and it fits!
vandtia-event-flip-fails = 🙈 { vandtia-flips } { $cards }, { $why }. { vandtia-picks-up }
vandtia-draws = { $voice ->
        [you] You draw
        [for-you] Drawn for you:
       *[other] { $name } draws
    }
vandtia-flips = { $voice ->
        [you] You flip
        [for-you] Flipped for you:
       *[other] { $name } flips
    }
vandtia-picks-up = { $voice ->
        [other] That's { $taken } to pick up
       *[you] You pick up { $taken }
    }
vandtia-why-low = too low for { $card }
vandtia-why-last = but nobody goes out on a two, ten or ace
vandtia-cause-unbeaten = could not beat { $card }
vandtia-cause-on-top = { $card } was on top
vandtia-cause-last-card = nobody goes out on a two, ten or ace
vandtia-then-for-you = Played for you: { $moves }
vandtia-brief-up = { $cards } face up
vandtia-brief-play = { $cards }
vandtia-brief-take = the pile is taken (+{ $count })
vandtia-brief-skip = a skip
vandtia-brief-draw = 🎲 { $cards }
vandtia-brief-draw-fails = 🎲 { $cards }, { $why } (+{ $count })
vandtia-brief-flip = 🙈 { $cards }
vandtia-brief-flip-fails = 🙈 { $cards }, { $why } (+{ $count })
vandtia-burns = 🔥 the pile burns ({ $count })
vandtia-again = 🔁 another turn
vandtia-goes-out = { $name } is out 🎉
vandtia-move-up = { $cards } face up
vandtia-move-draw = draw a chance card
vandtia-move-take = take the pile
vandtia-move-skip = skip
vandtia-move-flip = flip a blind card
vandtia-loser = 🃏 { $names } is left holding the cards
vandtia-you-lose = 🃏 This time you are left holding the cards
vandtia-stalemate = Stalemate. Holding the most cards: { $names }
vandtia-tally = Losses at this table:
vandtia-tally-of-group = Vändtia losses, over all evenings:
vandtia-moment-lucky-flip = 🍀 { $name } goes out on a lucky last flip.
vandtia-moment-big-burn = 🔥 { $name } burns a big pile: { $count } cards.

vandtia-guide-swap = Face-up cards are played late, so lay your best there: twos, tens and high cards.
vandtia-guide-open = Cards of one rank can be played together.
vandtia-guide-play = Match or beat the top card. A two goes on anything{ $two_again ->
        [1] {" "}and gives another turn; a ten burns the pile.
       *[0] , and a ten burns the pile.
    }
vandtia-guide-face-up = Your hand and the stock are empty, so now come the face-up cards.
vandtia-guide-flip = If the blind card doesn't fit, you take it with the pile.
vandtia-guide-draw = The top card of the stock may fit. If not, you take it and the pile.
vandtia-guide-take = Never mind: more cards bring more choices.
vandtia-guide-skip = Nobody goes out on a two, ten or ace. Wait for a pile to take.

refused-up-three = Just now you need to choose exactly three face-up cards.
refused-hand-first = Face-up cards are played once your hand and the stock are empty.
refused-one-rank = The cards of one play must share a rank.
refused-opening = The round opens with the lowest card in anyone's hand.
refused-too-low = That card is too low for the pile.
refused-last-card = Nobody goes out on a two, ten or ace.
refused-no-flip = Blind cards are flipped once your hand and face-up cards are gone.
refused-no-take = { $voluntary_take ->
        [1] There is no pile to take.
       *[0] Either there is no pile to take, or you have a move and must make it.
    }
refused-no-draw = { $chance_card ->
       *[1] A chance card needs a stock, its rule switched on, and nothing that fits.
        [0] This table plays without the chance card.
    }
refused-no-skip = You skip only with nothing to play and nothing to take.
refused-no-such-move = There is no such move just now.
refused-vandtia-unreadable = I can't read that move.

vandtia-rules-title-0 = In short
vandtia-rules-0 =
    1. Two to five play. You have three cards face down, three face up and three in hand. The last player with any cards loses.
    2. First choose which three of the six you can see will lie face up.
    3. On your turn play one or more cards of a rank, matching or beating the top of the pile. While the stock lasts, your hand refills to three.
    4. From low to high: 3 4 5 6 7 8 9 J Q K A. Twos and tens are special, and suits don't matter.
    5. If nothing fits, take the pile{ $chance_card ->
       *[1] {" "}or draw a chance card
        [0] {""}
    }.{ vandtia-rules-at-will }
    6. Once your hand and the stock are empty, play the face-up cards, then the others, blind.
vandtia-rules-title-1 = Special cards
vandtia-rules-1 =
    A two goes on anything, and anything goes on a two.{ $two_again ->
        [1] {" "}Whoever plays it moves again.
       *[0] {""}
    }
    A ten goes on anything and burns the pile, and you move again.
    Four of a rank in a row burn the pile too.
    { $transparent_seven ->
       *[1] A seven is transparent: it goes on anything, and the next player faces the card under it.
        [0] A seven is an ordinary card.
    }

    { $any_last_card ->
        [1] You may go out on any card, even a two, ten or ace.
       *[0] Your very last card may not be a two, ten or ace. Left with one, you take the pile, or skip if there is none. Flipped blind, it is taken with the pile too.
    }
vandtia-rules-title-2 = Example
vandtia-rules-2 =
    The first player lays two sixes, the second a nine, the third { $transparent_seven ->
       *[1] a seven: the nine still shows through.
        [0] a queen.
    }

    The fourth holds only fives{ $chance_card ->
       *[1] , draws a chance card, and it is a queen, which fits. The first plays a ten, the pile burns, and they start a new one with a four.
        [0] , and takes the pile. The first starts a new one with a four.
    }
vandtia-rules-title-3 = Tips
vandtia-rules-3 =
    • Twos and tens belong face up.
    • Spend low cards first, and pairs together.
    • Keep a ten for a big pile.{ $two_again ->
        [1] {""}
            • Follow your two with your lowest card.
       *[0] {""}
    }
    • Keep an eye on whoever is running out.
    • A low pile is the time to flip.
    • { $any_last_card ->
        [1] A two or a ten is the best last card: it always fits.
       *[0] Don't leave a two, ten or ace for last.
    }
vandtia-rules-title-4 = Questions
vandtia-rules-4 =
    Who starts? Whoever has the lowest card in hand, and with that card. For this, twos and tens rank above aces, and suits go ♣ ♦ ♥ ♠.

    { $chance_card ->
       *[1] A chance card or a blind card
        [0] A blind card
    } doesn't fit? You take it with the pile, and the next player moves. You flip again once your hand is empty.

    No face-up card fits? Take the pile; they stay where they are.

    The round goes nowhere? After 100 moves with no progress{ $any_last_card ->
        [1] {""}
       *[0] , or when everyone has skipped
    }, whoever has the most cards loses.
vandtia-rules-title-5 = { rules-house-title }
vandtia-rules-5 = { rules-house }
vandtia-rules-title-6 = Moves made for you
vandtia-rules-6 =
    They are always marked, as in “Played for you”.

    • When you have no choice, the club moves for you by days, and when no other people play. To change that: /settings
    • You turn your own blind cards, except by days with other people.
    • By days you can ask ahead for your lowest that fits.
    • If time runs out, a club player makes that one move. After two in a row it plays until you are back. Nobody loses on time.
vandtia-rules-title-7 = History
vandtia-rules-7 =
    “Vändtia” is Swedish for “turn the ten”.

    The game seems to have begun in northern Sweden in the 1970s. Its close relatives go by the names Shed, Palace and Karma.

    A live round lasts 10 to 15 minutes. Where twos and tens rank for the opening, the stalemate, and taking the pile at will are this club's own additions.

    A game is one round. Play again carries the tally of losses on, and a circle's chronicle keeps it across evenings.

vandtia-picture-title-0 = The last with cards loses
vandtia-picture-row-0 =
    5C =arrow 5H =arrow 9S =arrow KD: match or beat the top card
vandtia-picture-0 = {""}
vandtia-picture-title-1 = Special cards
vandtia-picture-row-1 =
    2C: { $two_again ->
        [1] move again, with any card
       *[0] anything goes next
    }{ $transparent_seven ->
       *[1] {""}
            7D: can be seen through
        [0] {""}
    }
    TH: burns the pile
vandtia-picture-1 = Each goes on any card. { $transparent_seven ->
       *[1] After a seven, the next player faces the card under it.
        [0] A seven is an ordinary card.
    }
vandtia-picture-title-2 = Four alike burn the pile
vandtia-picture-row-2 =
    8C 8D 8H 8S =flame: in a row, whoever played them
vandtia-picture-2 = Cards of one rank can be played together. Whoever burns the pile moves again.
vandtia-picture-title-3 = Nothing fits?
vandtia-picture-row-3 =
    4D 9C KS: take the pile{ $chance_card ->
       *[1] {""}
            ??: or try your luck
        [0] {""}
    }
vandtia-picture-3 = { $chance_card ->
       *[1] If the stock's top card doesn't fit either, you take it with the pile.
        [0] Then the next player starts a new one.
    }{ vandtia-rules-at-will }
vandtia-rules-at-will = { $voluntary_take ->
        [1] {" "}You may take the pile even when you could play.
       *[0] {""}
    }
vandtia-picture-title-4 = Hand, face up, blind
vandtia-picture-row-4 =
    4C 9D: first the hand
    KH AS: then face up
    ?? ??: and last, blind
vandtia-picture-4 = While the stock lasts, your hand refills to three. { $any_last_card ->
        [1] You may go out on any card.
       *[0] Nobody goes out on a two, ten or ace.
    }

vandtia-example-0 = It is Fox's turn. Press › to see it played.
vandtia-example-1 = Fox lays two sixes at once.
vandtia-example-2 = Hare beats them with a nine.
vandtia-example-3 = { $transparent_seven ->
       *[1] The nine shows through Owl's seven.
        [0] Owl plays a queen.
    } Cat has only fives.
vandtia-example-4 = { $chance_card ->
       *[1] Cat draws a chance card: a queen, and it fits!
        [0] Nothing fits, so Cat takes the pile.
    }
vandtia-example-5 = { $chance_card ->
       *[1] Fox plays a ten, and the pile burns.
        [0] Fox starts afresh with 4♣.
    }
vandtia-example-6 = Fox moves again, and starts afresh with 4♣.

vandtia-tagline = Race to be rid of your cards
vandtia-power-reset = goes on anything, and anything goes on it
vandtia-power-again = goes on anything, and gives another move
vandtia-power-clear = transparent
vandtia-power-burn = burns the pile
vandtia-open-hand = In hand
vandtia-open-up = Face up
vandtia-open-down = Face down
vandtia-open-score = { $score ->
        [0] {""}
       *[other] lost
    }
vandtia-decision-up = choosing face-up cards
vandtia-decision = move { $move }, { $card ->
        [none] nothing to beat
       *[other] on { $card }
    }
vandtia-decision-held = holding { $cards }
vandtia-reason-forced = Chance that the next player picks up
vandtia-reason-stuck = Chance that you pick up next turn
vandtia-reason-lose = Chance of losing
vandtia-reason-cost = safer by { $percent } in 100

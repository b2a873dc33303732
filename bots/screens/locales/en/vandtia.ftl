vandtia = Vändtia
vandtia-about = for two to five: race to be rid of your cards.
command-vandtia = open a table of Vändtia
vandtia-chance_card = Chance card
vandtia-transparent_seven = Transparent seven
vandtia-voluntary_take = Taking by choice
vandtia-plain-rules = No extra rules

vandtia-swapping =
    At the table: { $names }
    Everyone is choosing which cards to lay face up.
vandtia-face-up = Face up: { $cards }
vandtia-hand = Your hand: { $cards }
vandtia-anything = Any card will do
vandtia-to-beat = Match or beat { $card }{ $through ->
        [1] {" "}(under the seven)
       *[0] {""}
    }
vandtia-counts = Stock: { $stock } · pile: { $pile }
vandtia-run = { $run ->
        [1] on top { $cards }
       *[other] { $run } in a row: { $cards }
    }
vandtia-in-hand = hand { $count }
vandtia-face-down = blind { $count }
vandtia-stock = Stock
vandtia-pile = Pile

vandtia-ask-swap = Keep these three face up, or swap some
vandtia-ask-open = Your turn to open: your { $card } is the lowest card
vandtia-ask-play = Your turn
vandtia-ask-face-up = Your turn, from your face-up cards
vandtia-ask-flip = Your turn, blind
vandtia-ask-draw = Nothing fits: draw a chance card or take the pile
vandtia-ask-take = Nothing fits: you must take the pile
vandtia-ask-skip = Nothing to play and nothing to take: skip
vandtia-how-many = How many?
vandtia-warning = ⚠️ Playing { $plays } leaves you only twos, tens or aces, and nobody goes out on those.
vandtia-ready = Ready
vandtia-draw = 🎲 Draw
vandtia-take = Take
vandtia-skip = Skip
vandtia-flip = 🙈 Flip
vandtia-queue = On my turn, play my lowest that fits
vandtia-queued = On your turn I'll play your lowest card that fits. This never takes the pile.

vandtia-event-play = { $name }: { $cards }
vandtia-event-take = { $name } { $you ->
        [1] take
       *[0] takes
    } the pile (+{ $count })
vandtia-event-skip = { $name } { $you ->
        [1] skip
       *[0] skips
    }
vandtia-event-draw = 🎲 { $name }, by chance: { $cards } — it fits!
vandtia-event-draw-fails = 🎲 { $name }, by chance: { $cards } — no luck! +{ $count } to the hand
vandtia-event-flip = 🙈 { $name }, blind: { $cards } — it fits!
vandtia-event-flip-fails = 🙈 { $name }, blind: { $cards } — alas! +{ $count } to the hand
vandtia-burns = 🔥 the pile burns ({ $count })
vandtia-out = 🎉 out
vandtia-move-up = { $cards } face up
vandtia-move-play = { $cards }
vandtia-move-draw = draw a chance card
vandtia-move-take = take the pile
vandtia-move-skip = skip
vandtia-move-flip = flip a blind card
vandtia-loser = The round is over, and { $names } loses it
vandtia-stalemate = Stalemate. Holding the most cards: { $names }
vandtia-tally = Losses at this table: { $tally }
vandtia-moment-lucky-flip = 🍀 { $name } goes out on a lucky last flip.
vandtia-moment-big-burn = 🔥 { $name } burns a big pile: { $count } cards.

vandtia-guide-swap = Face-up cards are played late, so lay your best there: twos, tens and high cards.
vandtia-guide-open = Cards of one rank can be played together.
vandtia-guide-play = Match or beat the top card. A two goes on anything, and a ten burns the pile.
vandtia-guide-face-up = Your hand and the stock are empty, so now come the face-up cards.
vandtia-guide-flip = If the blind card doesn't fit, you take it with the pile.
vandtia-guide-draw = The top card of the stock may fit. If not, you take it and the pile.
vandtia-guide-take = Never mind: more cards bring more choices.
vandtia-guide-skip = Nobody goes out on a two, ten or ace. Wait for a pile to take.

refused-up-three = Just now you need to choose exactly three face-up cards.
refused-hand-first = Face-up cards are played once your hand and the stock are empty.
refused-one-rank = The cards of one play must share a rank.
refused-opening = The round opens with the lowest card in anyone's hand.
refused-too-low = You need to match or beat the pile, or play a two or a ten.
refused-last-card = Nobody goes out on a two, ten or ace.
refused-no-flip = Blind cards are flipped once your hand and face-up cards are gone.
refused-no-take = You take the pile only when there is one and nothing fits.
refused-no-draw = A chance card needs a stock, its rule switched on, and nothing that fits.
refused-no-skip = You skip only with nothing to play and nothing to take.
refused-no-such-move = There is no such move just now.
refused-vandtia-unreadable = I can't read that move. Try “5”, “55”, “queen”, “take” or “draw”. More: /help

vandtia-rules-title-0 = In short
vandtia-rules-0 =
    1. You have three cards face down, three face up and three in hand. The last player with any cards loses.
    2. First choose which three of the six you can see will lie face up.
    3. On your turn play one or more cards of a rank, matching or beating the top of the pile. Your hand refills to three.
    4. If nothing fits, take the pile or draw a chance card.
    5. Once your hand and the stock are empty, play the face-up cards, then the others, blind.
vandtia-rules-title-1 = Special cards
vandtia-rules-1 =
    A two goes on anything, and anything goes on a two.
    A ten goes on anything and burns the pile, and you move again.
    Four of a rank in a row burn the pile too.
    A seven is transparent: it goes on anything, and the next player faces the card under it. This rule can be switched off.
    Your very last card may not be a two, ten or ace.
vandtia-rules-title-2 = Example
vandtia-rules-2 =
    The first player lays two sixes, the second a nine, the third a seven: the nine still shows through.

    The fourth holds only fives, draws a chance card, and it is a queen, which fits. The first plays a ten, the pile burns, and they start a new one with a four.
vandtia-rules-title-3 = Tips
vandtia-rules-3 =
    • Twos and tens belong face up.
    • Spend low cards first, and pairs together.
    • Keep a ten for a big pile.
    • Keep an eye on whoever is running out.
    • A low pile is the time to flip.
    • Don't leave a two, ten or ace for last.
vandtia-rules-title-4 = Questions
vandtia-rules-4 =
    Who starts? Whoever has the lowest card in hand. For this, twos and tens rank above aces.

    May I take the pile when I could play? Only with the option “Taking by choice”.

    I have one ace left. Now what? Take the pile, or skip if there is none.

    What if the round goes nowhere? After 100 moves with no progress, whoever has the most cards loses.

    Why the name? It is Swedish for “turn the ten”.

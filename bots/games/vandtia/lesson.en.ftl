vandtia-lesson-swap = The aim is to get rid of your cards. Three lie face up on the table until the end, so put your best there.
vandtia-lesson-swap-task = Swap 9♠ for the ace in your hand
vandtia-lesson-swap-wrong = All three aces should lie face up: no card is higher.

vandtia-lesson-open = Whoever has the lowest card begins. All play onto one pile, then refill their hand to three from the stock.
vandtia-lesson-open-task = Play 3♣

vandtia-lesson-higher = A card must be no lower than the top one. They rank 3…9, jack (J), queen (Q), king (K), ace (A). Suits do not matter.
vandtia-lesson-higher-task = Play the lowest card that fits
vandtia-lesson-higher-wrong = It fits, but high cards are needed later. 5♦ is enough for a four.

vandtia-lesson-pair = Cards of one rank may go together, as your opponent's do. That way they go faster.
vandtia-lesson-pair-task = Play both nines
vandtia-lesson-pair-wrong = One is allowed, but it is slower. Play both at once.

vandtia-lesson-four = Four of a rank in a row burn the pile: it leaves the game. The nines have just gone that way.
vandtia-lesson-four-task = Burn the eights

vandtia-lesson-empty = Whoever burns the pile moves again. Anything goes on an empty one, so shed your most awkward card.
vandtia-lesson-empty-task = Play your lowest card
vandtia-lesson-empty-wrong = A three fits on almost nothing, so play it while you can.

vandtia-lesson-seven = Three special ranks go on anything. First, the seven. It is see-through: the card under it still counts.
vandtia-lesson-seven-task = Play the seven

vandtia-lesson-two = The second special card is the two. It goes on anything, and anything goes on it.
vandtia-lesson-two-task = Play the two

vandtia-lesson-stuck = Nothing fits. Take the pile, or draw from the stock for luck. If that card fails, you take it and the pile.
vandtia-lesson-stuck-task = Press Draw
vandtia-lesson-stuck-wrong = That takes the whole pile for certain. Drawing risks just one more card.

vandtia-lesson-ten = Lucky: a ten, the third special card. It goes on anything and burns the pile. You move again.
vandtia-lesson-ten-task = Play all your fives
vandtia-lesson-ten-wrong = Play all three at once, and they are gone in one move.

vandtia-lesson-stock = The stock is gone, so hands no longer refill. First play all that is left in yours.
vandtia-lesson-stock-task = Play all your sevens
vandtia-lesson-stock-wrong = Play all three at once, and your hand is empty.

vandtia-lesson-up = Your hand is empty, so now come the face-up cards. They go by the same rules.
vandtia-lesson-up-task = Play all your aces
vandtia-lesson-up-wrong = Play all three at once: they are of one rank.

vandtia-lesson-blind = Your opponent was stuck, and took the pile. You have three face-down cards left, which are played blind.
vandtia-lesson-blind-task = Flip any of them

vandtia-lesson-miss = If a blind card does not fit, you take it with the pile, and play from your hand again. But anything fits a two.
vandtia-lesson-miss-task = Flip another

vandtia-lesson-last = Your last card may not be a two, ten or ace: you would take it with the pile. The last player left with cards loses.
vandtia-lesson-last-task = Flip the last one

vandtia-lesson-over = Now you know all the rules. Two to five can play. A tip: lay twos and tens face up, and save a ten in hand for a big pile.

vandtia-lesson-top = On top: { $card }

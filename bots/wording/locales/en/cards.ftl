# What any game may say of its cards.

trick-taken = { $you ->
        [1] You take the trick
       *[0] { $name } takes the trick
    }{ $points ->
        [0] {""}
       *[other] : { $signed }
    }
number = { $figure }
cards-up = Face up: { $cards }
cards-hand = Your hand: { $cards }
cards-counts = Stock: { $stock } · pile: { $pile }
in-hand = { $count } in hand
cards-stock = Stock
cards-pile = Pile
how-many = How many?
out = 🎉 out
chosen = Chosen: { $cards }
winner = 🏆 The game goes to { $names }
chart = Scores by deal

hearts-lesson-pass = First everyone gives a neighbour three cards, usually high ones. They rank 2…10, jack (J), queen (Q), king (K), ace (A).
hearts-lesson-pass-task = Choose your three highest
hearts-lesson-pass-wrong = Those are not your highest. Give both aces and the king: A♠, A♦, K♠.

hearts-lesson-trick = The two of clubs always goes first. Then the others each add a card. Those four cards are a trick.
hearts-lesson-trick-task = Play 2♣

hearts-lesson-follow = The highest club took the trick. Whoever takes one leads: plays first to the next. The rest must follow suit, here diamonds.
hearts-lesson-follow-task = Play a diamond ♦

hearts-lesson-points = Each heart ♥ in your tricks is a penalty point. This trick has none, so it is safe to take.
hearts-lesson-points-task = Get rid of your highest club
hearts-lesson-points-wrong = While a trick costs nothing, let the ace go. Later it would take somebody's hearts.

hearts-lesson-lead = Your trick, so your lead. Not a heart yet: hearts must first be broken, by falling on another suit.
hearts-lesson-lead-task = Lead your lowest spade ♠
hearts-lesson-lead-wrong = Try your lowest spade this time: 2♠ is all but sure to lose.

hearts-lesson-duck = Whoever has none of the suit discards any card. Your neighbour has discarded a heart: that is a point.
hearts-lesson-duck-task = Don't take this trick
hearts-lesson-duck-wrong = That card beats 5♣, and could take the heart. Only your 3♣ is lower.

hearts-lesson-queen = The queen of spades is worth 13 points. You have no diamonds, and a card of another suit never takes the trick.
hearts-lesson-queen-task = Discard your most dangerous card
hearts-lesson-queen-wrong = That leaves you the queen of spades and her 13 points. Discard Q♠ while you can.

hearts-lesson-under = Hearts are broken, so now they may be led. Lose with your highest card that will: small ones keep.
hearts-lesson-under-task = Play a heart just under 10♥
hearts-lesson-under-wrong = Q♥ would take the trick, and 3♥ is worth keeping. 7♥ is just right.

hearts-lesson-moon = The player opposite has every point so far. With all 26 they score 0, and the rest 26 each: shooting the moon.
hearts-lesson-moon-task = Stop it: take this trick
hearts-lesson-moon-wrong = Then this heart goes opposite too. One point is better than 26: take it with Q♣.

hearts-lesson-game = No moon now. Deal follows deal until someone has 100 points. Whoever has fewest wins.
hearts-lesson-game-task = Lead your lowest heart
hearts-lesson-game-wrong = 3♥ is better: it will lose, and the hearts will go to someone else.

hearts-lesson-last = One last rule: no heart or queen of spades may be discarded on the very first trick. Here you are safe: the king is higher.
hearts-lesson-last-task = Play your last heart

hearts-lesson-over = Now you know all the rules. In a game the three cards go left, then right, then across, and in the fourth deal there is no pass.

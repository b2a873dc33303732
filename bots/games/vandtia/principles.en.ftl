vandtia-principle-best-face-up = Lay your best face up: twos, tens and high cards. You will need them at the end.
vandtia-principle-low-first = Play the lowest ordinary card that fits: the higher ones will serve later.
vandtia-principle-low-together = Play low cards of one rank all together: later they may not fit.
vandtia-principle-split-high = Don't spend a set of high cards all at once: keep something to answer with next time.
vandtia-principle-save-the-ten = Don't spend a ten with little or nothing to burn: save it for a big pile.
vandtia-principle-save-wild-cards = { $transparent_seven ->
       *[1] Twos and sevens go on anything: save them while an ordinary card will do.
        [0] Twos go on anything: save them while an ordinary card will do.
    }
vandtia-principle-two-before-high = With the stock gone, spend a two before a king or ace: they can stop a rival later, a two cannot.
vandtia-principle-burn-with-four = Make four of a kind on the pile when you can: it burns, and you move again.
vandtia-principle-block-the-next = When you know the next player's cards, play so that none of them fits.
vandtia-principle-press-the-next = When you know the next player's cards, play so that only their high or special ones fit.
vandtia-principle-high-before-a-flip = When the next player must flip blind, play higher: it is harder to beat.
vandtia-principle-shed-barred = With no face-down cards left, shed your twos, tens and aces: you can't go out on them.

vandtia-slip-best-face-up = laying weak cards face up
vandtia-slip-low-first = playing high when a lower card fits
vandtia-slip-low-together = splitting low sets
vandtia-slip-split-high = spending high cards all at once
vandtia-slip-save-the-ten = wasting a ten
vandtia-slip-save-wild-cards = spending special cards too soon
vandtia-slip-two-before-high = spending a king or ace before a two
vandtia-slip-burn-with-four = missing a burn with four of a kind
vandtia-slip-block-the-next = overlooking the next player's cards
vandtia-slip-press-the-next = letting the next player off with a low card
vandtia-slip-high-before-a-flip = making a blind flip easy
vandtia-slip-shed-barred = leaving twos, tens and aces for last

refused-unknown-code = I know no table with that code. Send /join and the eight characters from the invite.
refused-no-code = Press Join, or send the code from the invite: /join CODE
refused-gestures-only = Among strangers there is no talk, but there are gestures: press ⋯ More: /help
refused-nobody-to-hear = There are no other people at this table.
refused-draft-gone = That line has already been said or dropped. Type it again if you like.
refused-move-or-line = Is that a move or a remark? Send it again as a reply to the right table's message.
refused-like-a-command = If that is a command, begin it with “/”. More: /help
refused-nobody-yet = Nobody else is at the table yet to read that. What you can do here: /help
refused-which-line = Which table is that for? Send it again as a reply to that table's message.
refused-not-understood = I didn't understand that. What you can do here: /help
refused-how-to-write = To say that to your partners, press “A warm word”, then Write. More: /help
refused-unknown-pace = The pace is “live” or “days”, as in /hearts days
refused-two-readings = Is that number a count or a card? Choose which you mean.
refused-how-many = Type how many cards, as “1” or “2”, or press Back.
refused-card-or-rule = The card or the rule? Press the card at its table, or House rules in the lobby.
refused-press-it = For that, please press the button itself.
refused-say-in-full = To be sure, press the button or type its words in full.
say-elsewhere = Or was it for your other table?

## The plain answers. Those of every language are read, whatever the reader's own.

typed-yes = yes, yeah, yep, ok, okay, sure, yes please
typed-no = no, nope, no thanks, cancel, keep, stay
typed-next = next, next page, more, continue, go on
typed-back = back, go back, previous
typed-start = start, begin, go, let's go, let’s go, deal
typed-hint = hint, a hint
typed-coming = I'm in, I’m in, I'll come, I’ll come, count me in
typed-maybe = perhaps, probably, not sure
typed-not-coming = not coming, cannot, can't come, can’t come, count me out
typed-here = here, I am here
typed-weekly = weekly, every week
typed-once = once, only once, just once

## Examples of a typed move. Each must be read back as that move.

typed-examples = Type, for example: { $examples }. More: /help
typed-ranks = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
typed-suits = of clubs, of diamonds, of hearts, of spades
typed-suit-letters = c, d, h, s
typed-keep = keep
typed-take = take
typed-draw = draw
typed-skip = skip
typed-flip = flip

# The cards and portraits, for a screen reader.

page-rank-names = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
page-suit-names = clubs, diamonds, hearts, spades
page-card = { $rank } of { $suit }

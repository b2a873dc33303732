# The cards and portraits, for a screen reader.

page-rank-names = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
page-suit-names = clubs, diamonds, hearts, spades
page-card = { $rank } of { $suit }

page-portrait-fox = Fox
page-portrait-bear = Bear
page-portrait-owl = Owl
page-portrait-cat = Cat
page-portrait-hare = Hare
page-portrait-hedgehog = Hedgehog
page-portrait-dog = Dog
page-portrait-frog = Frog
page-portrait-mouse = Mouse
page-portrait-badger = Badger
page-portrait-goose = Goose
page-portrait-squirrel = Squirrel

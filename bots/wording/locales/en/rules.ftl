# What the rules of all games share, and how the club works. bots/web/views/pictured.py reads the rows.

rules-house-title = House rules
rules-house =
    A table switches these on or off before the game.

    { $house_rules }
rules-switched = { $on ->
        [1] Switched on:
       *[0] Switched off:
    }
rules-which-table = Your tables play by different rules. Which shall I explain?
rules-standard = The standard rules

page-rules-club = The club
page-rules-standard = The standard ones
page-rules-club-title = How the club works
page-rules-subject = What about
page-rules-holds = { $name } is to move, and holds
page-rules-no-settings = in your settings, once you have sat down at a table or signed in.

house-picture-title-0 = Company, and no stakes
house-picture-row-0 =
    @fox @bear: friends
    @club-0 @club-1: 🤖 club players
house-picture-0 = Open a table and send friends its link. They can sit down from the page, Telegram or VK. Club players are computers, and can take the empty seats. There are no ratings, money or adverts.
house-picture-title-1 = Live, or by days
house-picture-row-1 =
    =clock: { $live } a move
    =sun =moon: { $days } a move
house-picture-1 = By days nobody sits and waits: move when it suits you, and the club calls you back in a chat, by a notification or by email, if you have let it. A table may choose another time for a move.
house-picture-title-2 = Nobody loses on time
house-picture-row-2 =
    @owl- =arrow @club-2: a club player stands in
house-picture-2 = If your time runs out, a club player makes that one move. After two in a row it plays until you are back. Every move made for you is marked. If you are going away, take a holiday in the settings, and your clocks stop.
house-picture-title-3 = The afterword
house-picture-row-3 =
    @hare =speech @hedgehog: “Thank you for the game!”
house-picture-3 = When a game is over, the table stays: the result, the best moments, and warm words to one partner or to all. “{ play-again }” invites the same people.
house-picture-title-4 = Authority
house-picture-row-4 =
    =speech =arrow =star: a warm word adds one
house-picture-4 = It grows when a partner gives you a warm word in an afterword: from the same person, at most once a game and once in 24 hours. Who won plays no part. Someone with no messenger account gives it only to their regular partners.
house-picture-title-5 = Regular partners
house-picture-row-5 =
    @cat =heart @dog: { $games } { $games ->
        [one] game
       *[other] games
    } together
house-picture-5 = Finish that many with someone, and they appear on your own page. One press then invites them to the game that you last played together.
house-picture-title-6 = A circle
house-picture-row-6 =
    @fox @owl @hare @badger: one link, one chronicle
house-picture-6 = Friends who keep playing: up to 50, from the page, Telegram and VK alike. Start one on the home page, or keep the company after a game; a group chat with the bot in it is one already. Its keeper can rename it and remove someone.
house-picture-title-7 = Evenings and gatherings
house-picture-row-7 =
    =clock =arrow @frog @goose @mouse: every week, or right now
house-picture-7 = Any member plans an evening, and everyone sees it in their own time. At its hour a gathering opens: press “{ im-here }”, and nothing is dealt until someone presses “{ deal-now }”. There are tables for all, and each new game mixes the company. A latecomer takes a club player's seat, or watches and is next.

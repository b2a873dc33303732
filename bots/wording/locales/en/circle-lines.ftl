## Dates

whole-weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
every-weekday = Every Monday, Every Tuesday, Every Wednesday, Every Thursday, Every Friday, Every Saturday, Every Sunday
of-months = January, February, March, April, May, June, July, August, September, October, November, December
day-and-month = { $day } { $month }
and-others = { $names } and { $count } more

## An evening and a gathering

evening-none = No evening is planned yet.
evening-rests = The weekly evening is resting: nobody came three times running. Any of you can bring it back.
answered-yes = ✅ Coming: { $names }
answered-maybe = 🤔 Maybe: { $names }
answered-no = ✖️ Can't: { $names }
gathering-nobody = Nobody is here yet.
gathering-here = Here ({ $count }): { $names }
gathering-expected = Still expected: { $names }
gathering-waiting = Waiting for the next game: { $names }
gathering-tables = We will sit at { $count } tables: { $sizes }.
gathering-each = { $people } at each
gathering-one-table = { $short ->
        [1] Club players 🤖 will take the empty seats.
       *[0] Everyone fits at one table.
    }
chronicle-gathering = A gathering

## A circle's news

circle-news-founded = 🤝 { $name } has kept your company as a circle, with its own evenings and chronicle.
circle-news-planned = 📅 An evening is planned. Will you come?
circle-news-asked = 📅 Our evening is near. Will you come?
circle-news-reminded = ⏰ A reminder of our evening.
circle-news-cancelled = 🚫 The evening is off: { $when }.
circle-news-resting = 💤 I will stop calling every week.
circle-news-gathering = 🔔 We are gathering! Are you with us?
circle-news-ended = 📖 A new page in the chronicle
circle-news-table = 🃏 Your friends are calling you to a table.
circle-news-removed = The keeper has removed you from the circle “{ $circle }”.
circle-news-new-keeper = 🔑 You are now the circle's keeper.
circle-news-proposed = 🤝 You are asked to join two circles into one.
circle-news-declined = The other keeper would rather keep the two circles apart.
circle-news-joined = 🤝 Two circles have become one, with one chronicle.

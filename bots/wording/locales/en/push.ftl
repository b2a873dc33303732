page-error-push-off = This club does not send notifications to browsers.
page-error-unknown-push-service = The club can't send notifications to this browser: it doesn't know its push service. Chrome, Safari, Firefox and Edge will do.

push-news = News from the card club
push-turns = Your turn at { $count } tables
push-more = …and { $count } more
push-reminder = ⏰ The table is waiting for your move
push-move-made = Time ran out, so a club player moved for you.
push-seat-lost = 💤 Time ran out twice in a row, so you count as away. Your seat is kept for you.
push-removed = You were removed from this table, where they want a different party.

ill-push = Notifications do not reach some browsers

## What a circle gives to keep: the calendar file, and a gathering's picture.

calendar-summary = { $name } · { $game }
keepsake-deals = { $game } · { $count } deals
keepsake-more = and { $count } more games
keepsake-club-player = { $name } (club player)

## An evening that cannot be read. Each example must be read back.

when-examples = Try “friday 19:00”, “fridays at 7pm” or “jan 15 7:30 pm”.
refused-when-unreadable = I can't tell when that is. { when-examples }
refused-when-no-such-day = The calendar has no such day. { when-examples }
refused-when-no-such-time = The clock has no such time. { when-examples }
refused-when-two-days = Please name just one day. { when-examples }
refused-when-two-times = Please give just the start. { when-examples }
refused-when-two-games = Please name one game, the one to begin with.
refused-when-past = That time has already passed. { when-examples }

## An evening in doubt. A button follows for each way to take it.

when-half-of-day = In the evening or in the morning?
when-which-day = Which day do you mean?
when-other-weekday = That date falls on another day of the week. Which do you mean?
when-just-passed = Today that time has passed. Next week, then?
when-skipped = The clocks go forward that night and skip that time. Will this do?
when-zone = I took the last word for a time zone. Is this right?

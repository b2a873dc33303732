# Notifications in a browser: the offer, the switch, and what stands in their way.

page-push = Notifications
page-push-carries = Of your turns, invitations and your circles' evenings, even while the page is closed. On this device only.
page-push-after-chat = While the club can write to you in a chat, it calls you there. Notifications come to this device only when the chat fails.
page-push-for-turns = The club will send this device a notification when your turn comes. A game by days won't disturb your quiet hours.
page-push-for-evenings = The club will send this device a notification when the circle plans an evening or gathers.
page-push-for-this-evening = The club can remind you of the evening, with a notification on this device when it's time to gather.
page-push-guest = Once seated, you can turn reminders on. Without them, look in yourself, or a club player moves for you.
page-push-uncalled = This game goes by days: turn reminders on, or look in here yourself. If time runs out, a club player moves for you.
page-push-circle-uncalled = Turn reminders on, so as not to miss an evening or a gathering.
page-push-enable = Turn notifications on
page-push-other-ways = Other ways
page-push-not-now = Not now
page-push-asking = The browser is asking for permission. If you see no question, press the sign beside the site's address.
page-push-working = Turning them on…
page-push-is-on = Notifications are on.
page-push-unanswered = The browser got no permission. Try again, and choose Allow.
page-push-denied = { $where ->
    [iphone] Notifications are blocked. Open Settings → Notifications, find the club and allow them.
    [installed] Notifications are blocked. Hold the club's icon, open App info and allow them.
   *[browser] The browser blocks the club's notifications. Press the sign beside the site's address and allow them. They don't work in a private window.
}
page-push-allowed = Check again
page-push-still-denied = Notifications are still blocked.
page-push-install = On an iPhone or iPad, notifications come only if the club is on the Home Screen. Add it, open it from there and turn them on. This needs iOS 16.4 or later.
page-push-how = How to add it
page-push-unreachable = The browser couldn't reach its notification service. Try again, on another network or in another browser.
page-push-unreadable = There is news: look in at the club.
page-push-lapsed = Notifications have stopped
page-push-lapsed-about = { $where ->
    [other] The club's notifications no longer reach another device of yours. They work on this one.
    [browser] The club's notifications no longer reach your browser. To get them back, open the club there and look in Settings.
   *[here] The club's notifications stopped coming, so you may have missed a turn or an invitation.
}

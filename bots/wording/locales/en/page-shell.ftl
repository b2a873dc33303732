# What the page's document says before any script has run: a link's preview, and why it cannot start.

preview-about = Cards for the pleasure of it, with friends. No stakes, no ratings.
preview-invite = { $game }: come and play
preview-invite-about = You are invited to a table. Open the link and give your name: there is nothing to install.
preview-circle = Join our circle
preview-circle-about = Evenings of cards with friends. Open the link and give your name: there is nothing to install.
notice-outdated = This browser is too old for the club. Update it, or open the link in another. The club needs iOS 15.4, or Chrome or Android System WebView 100, or later.
notice-failed = The page didn't load properly. Check your connection and try again.
notice-retry = Try again
notice-back = Back

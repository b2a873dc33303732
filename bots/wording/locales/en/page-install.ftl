# The page on a phone's home screen, and what it says with no connection.

install-short-name = Card club
install-title = Add to home screen
install-about = The club opens at once, like an app, and takes almost no room.
install-offer = Add the club to your home screen, and it opens with one tap.
install-add = Add
install-decline = No, thanks
install-done = The club is already on your home screen.
install-not-here = The club can't be added to your home screen from here. That takes an ordinary browser, and an address that begins with https.
install-share = Tap Share. Newer versions of Safari keep it in the ⋯ menu.
install-choose = Scroll down, choose Add to Home Screen, and tap Add.
install-no-item = No such item? Open this page in Safari.
install-menu = Open the browser's menu.
install-menu-choose = Choose Install app, or Add to Home screen.
install-menu-no-item = No such item? Either the club is there already, or this browser can't add it.
install-open = Open the club from your home screen. Your tables will be there.
install-code = If the club doesn't know you there, enter this code:
install-copy = Copy
install-copied = Code copied.
install-code-about = It works once, in the next 10 minutes. Keep it to yourself: it signs in as you.

arrive-ask = Played here before?
arrive-about = A code brings your tables here. Open the club in the browser where you played, and tap your name. Then Settings → Add to home screen → Add.
arrive-sign-in = Sign in another way
arrive-new = I'm new here

offline-connecting = Connecting to the club…
offline-no-network = You're offline
offline-no-answer = The club isn't answering
offline-about = The page will open by itself once there is a connection.

# Signing in on the page.

page-sign-in-about = Your tables, games and partners will be with you on any device.
page-get-called = 🔔 Remind me of my turn
page-get-called-about = Choose where the club should write when your turn comes. You keep your seat.
page-by-bot = Through the bot on { $way }
page-by-vk-id = VK ID or phone number
page-by-odnoklassniki = Odnoklassniki
page-by-yandex = Yandex ID
page-resume-mail = Switch my emails back on
page-by-email = By email
page-bot-steps = Send /code to the club's bot, and type the nine digits of its answer here.
page-open-bot = Open the bot on { $way }
page-own-code-only = Type only a code that you got yourself, and never pass yours on.
page-sign-in-code = Code
page-go-on = Continue
page-address = Email address
page-address-about = Other players never see it. Besides the code, it gets notices of games by days when the club can't write to you in a chat. You can stop those.
page-send-code = Send a code
page-code-sent = A code has gone to { $address }. It works for 10 minutes. If nothing comes, look in your spam folder.
page-send-again = Another address, or a new code
page-signed-in = All set, { $name }.
page-what-name = What shall the table call you?
page-name-about = One last step: the other players see your name, and never your address.
page-finish-signing-in = Finish signing in
page-instead = { $guest ->
        [1] Use the second, and give the guest up
       *[0] Sign out of the first, and use the second
    }
page-reopen = To go on, close this window and open the table from the chat again.

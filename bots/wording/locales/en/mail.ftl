mail-code-subject = Your code for the card club
mail-code =
    Your code: { $code }

    Type it on the club's page ({ $page }). It works once, within { $life }. Never pass it on.

    If you didn't ask for a code, there is nothing to do.
mail-subject = News from the card club
mail-joined = Your accounts in the club are joined: your tables, games and Authority are now one. You can check them here: { $page }you/accounts
mail-banned = An admin has closed the club to you, and you no longer sit at any table.
mail-unbanned = The club is open to you again: { $page }
mail-next-evening = The next one: { $when }.
page-circle-back-about = This browser doesn't know you yet. Sign in with the address that the email came to.
page-circle-back-other = This browser knows you as { $name }, who is not in this circle. Sign in with the address that the email came to.
mail-stop = To stop these messages: { $page }

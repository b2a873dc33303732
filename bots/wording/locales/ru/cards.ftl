# What any game may say of its cards.

trick-taken = { $you ->
        [1] Взятка ваша
       *[0] Взятку берёт { $name }
    }{ $points ->
        [0] {""}
       *[other] : { $signed }
    }
number = { $figure }
cards-up = В открытую: { $cards }
cards-hand = Ваша рука: { $cards }
cards-counts = В стопке: { $pile } · в колоде: { $stock }
in-hand = в руке { $count }
cards-stock = Колода
cards-pile = Стопка
how-many = Сколько карт кладём?
out = 🎉 карт больше нет
chosen = Выбрано: { $cards }
winner = 🏆 Победа: { $names }
chart = Счёт по раздачам

# Карты и портреты для чтения с экрана.

page-rank-names = двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка, десятка, валет, дама, король, туз
page-suit-names = треф, бубен, червей, пик
page-card = { $rank } { $suit }

page-portrait-fox = Лиса
page-portrait-bear = Медведь
page-portrait-owl = Сова
page-portrait-cat = Кот
page-portrait-hare = Заяц
page-portrait-hedgehog = Ёж
page-portrait-dog = Пёс
page-portrait-frog = Лягушка
page-portrait-mouse = Мышь
page-portrait-badger = Барсук
page-portrait-goose = Гусь
page-portrait-squirrel = Белка

## Что компания даёт на память: файл для календаря и картинка сбора.

calendar-summary = { $name } · { $game }
keepsake-deals = { $game } · { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[many] раздач
    }
keepsake-more = и ещё { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
keepsake-club-player = { $name } (клубный игрок)

vandtia-principle-best-face-up = В открытую кладите лучшее: двойки, десятки и старшие карты. Они понадобятся в конце.
vandtia-principle-low-first = Из обычных карт кладите младшую, какая подходит: старшие пригодятся позже.
vandtia-principle-low-together = Мелкие карты одного достоинства кладите все разом: потом они могут не подойти.
vandtia-principle-split-high = Старшие карты одного достоинства не кладите все разом: оставьте чем крыть в следующий раз.
vandtia-principle-save-the-ten = Не тратьте десятку, пока жечь почти нечего: приберегите её для большой стопки.
vandtia-principle-save-wild-cards = { $transparent_seven ->
       *[1] Двойка и семёрка идут на любую карту: берегите их, пока подходит обычная.
        [0] Двойка идёт на любую карту: берегите её, пока подходит обычная.
    }
vandtia-principle-two-before-high = Колода кончилась — тратьте двойку раньше короля и туза: они могут остановить соперника, она нет.
vandtia-principle-burn-with-four = Можете собрать в стопке четыре одинаковые подряд — кладите: она сгорит, и ход снова ваш.
vandtia-principle-block-the-next = Знаете карты следующего игрока — ходите так, чтобы ни одна из них не подошла.
vandtia-principle-press-the-next = Знаете карты следующего игрока — ходите так, чтобы подошли только старшие или особые.
vandtia-principle-high-before-a-flip = Следующий ходит вслепую — кладите карту постарше: её труднее побить.
vandtia-principle-shed-barred = Закрытых карт у вас нет — пора избавляться от двоек, десяток и тузов: ими не выходят.

vandtia-slip-best-face-up = слабые открытые карты
vandtia-slip-low-first = ход старшей картой, когда подходит младшая
vandtia-slip-low-together = привычка разбивать мелкие пары
vandtia-slip-split-high = привычка класть старшие карты разом
vandtia-slip-save-the-ten = десятка, потраченная впустую
vandtia-slip-save-wild-cards = спешка с особыми картами
vandtia-slip-two-before-high = король или туз, потраченные раньше двойки
vandtia-slip-burn-with-four = упущенный случай сжечь стопку
vandtia-slip-block-the-next = невнимание к картам следующего игрока
vandtia-slip-press-the-next = ход, на который легко ответить мелкой картой
vandtia-slip-high-before-a-flip = мелкая карта под чужой ход вслепую
vandtia-slip-shed-barred = двойки, десятки и тузы, оставленные напоследок

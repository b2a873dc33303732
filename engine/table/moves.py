"""What a person does with their cards: choose, play, queue, ask for a hint, go on."""

from engine.cards import Card, in_order
from engine.game import Move, Refusal
from engine.table import deals, offers, set_deals
from engine.table.holders import Source
from engine.table.model import Pace, Phase
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.step import Step


def play(step: Step, decision: int, move: Move) -> Refusal | None:
    seat = _deciding(step, decision)
    if isinstance(seat, Refusal):
        return seat
    if set_deals.takes_back(step, move := move._replace(seat=seat)):
        return None
    return deals.make_move(step, move, Source.PRESSED)


def play_typed(step: Step, sent_at: float, move: Move) -> Refusal | None:
    """A typed move names no decision, so its time must show that it was meant for this one."""
    if step.seat is None:
        return Refusal(TableRule.NOT_SEATED)
    turn = step.table.seats[step.seat].turn
    if turn.asked_at is not None and sent_at < turn.asked_at:
        return Refusal(TableRule.SENT_TOO_EARLY)
    choice = step.table.game.offers(step.table.view(step.seat)).choice
    if choice and move.verb == choice.verb and not move.cards:
        move = move._replace(cards=turn.chosen)  # a bare "ready" confirms what is ticked
    return play(step, turn.number, move)


def choose(step: Step, decision: int, card: Card, wanted: bool) -> Refusal | None:
    seat = _deciding(step, decision)
    if isinstance(seat, Refusal):
        return seat
    table, turn = step.table, step.table.seats[seat].turn
    choice = table.game.offers(table.view(seat)).choice
    if choice is None or card not in choice.among or (card in turn.chosen) == wanted:
        return Refusal(TableRule.STALE)
    if wanted and len(turn.chosen) == choice.size:
        return Refusal(TableRule.ENOUGH_CHOSEN)
    turn.chosen = in_order(set(turn.chosen) ^ {card})
    return None


def queue(step: Step, decision: int, queued: str | None) -> Refusal | None:
    """Settle the next decision in advance, or with None take that back."""
    seat = _deciding(step, decision)
    if isinstance(seat, Refusal):
        return seat
    table = step.table
    view = table.view(seat)
    # The turn may have come while the button was on its way.
    if queued and seat in table.to_move and (move := table.game.queued_move(view, queued)):
        return play(step, decision, move)
    if table.pace is not Pace.DAYS or (queued and queued not in table.game.offers(view).queue):
        return Refusal(TableRule.STALE)
    table.seats[seat].turn.queued = queued or ""
    table.note_move_by(table.seats[seat])
    return None


def ask_hint(step: Step, decision: int) -> Refusal | None:
    seat = _deciding(step, decision)
    if isinstance(seat, Refusal):
        return seat
    if refusal := offers.check_actor(step, Offer.HINT):
        return refusal
    turn = step.table.seats[seat].turn
    turn.wants_hint = not turn.hint
    return None


def go_on(step: Step, deal: int) -> Refusal | None:
    """Next, after the deal with this number."""
    if refusal := offers.check_actor(step, Offer.NEXT):
        return refusal
    if deal != step.table.deals - 1:
        return Refusal(TableRule.STALE)
    step.own_seat.ready = True
    return None


def _deciding(step: Step, decision: int) -> int | Refusal:
    if step.seat is None:
        return Refusal(TableRule.NOT_SEATED)
    seat = step.table.seats[step.seat]
    if step.table.phase is not Phase.PLAYING or seat.turn.number != decision or seat.turn.late:
        return Refusal(TableRule.STALE)
    return Refusal(TableRule.YOU_ARE_AWAY) if seat.away else step.seat

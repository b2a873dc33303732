"""Which part of the club answers which request."""

from bots.host import (
    admission,
    circle_handlers,
    gathering,
    invites,
    joining,
    looking_back,
    members,
    reporting,
    seating,
    sharing,
    talk,
)
from bots.host import requests as r
from bots.host.circle_requests import OfCircles
from bots.host.places import gathered_in
from bots.host.requests import Caller, HostRule, Outcome, Refused, Request
from bots.host.transaction import Transaction
from engine.company.words import Word
from engine.table import absences, closing, lobby, moves, nudges, seats, tea, watching
from engine.table.decide import look_again
from engine.table.model import Table
from engine.table.step import Step
from storage import people


def handle(tx: Transaction, caller: Caller, request: Request) -> Outcome:
    """Raises Refused, and the transaction or a savepoint must then be undone."""
    admission.check(tx, caller.person, request)
    tx.caller = caller
    try:
        if isinstance(request, r.AtTable):
            return _at_table(tx, caller, tx.table(request.table), request)
        if isinstance(request, OfCircles):
            return circle_handlers.handle(tx, caller, request)
        return _in_club(tx, caller, request)
    except OverflowError:  # a number too large to be any row's
        raise Refused(HostRule.NOT_UNDERSTOOD) from None
    finally:
        tx.caller = None


def _in_club(tx: Transaction, caller: Caller, request: Request) -> Outcome:
    match request:
        case r.OpenTable(game, pace, afresh, circle):
            return seating.open_table(tx, caller, game, pace, afresh, circle)
        case r.FindTable(game, pace):
            return seating.find(tx, caller, game, pace)
        case r.TakeLesson(game):
            return seating.take_lesson(tx, caller.person, game)
        case r.TryDeal(shared):
            return sharing.try_deal(tx, caller, shared)
        case r.JoinByCode(code):
            return seating.join_by_code(tx, caller, code)
        case r.WatchByCode(code, is_next):
            return seating.watch(tx, caller, invites.table_now_at(tx, caller, code), is_next)
        case r.Invite(partners):
            return seating.invite(tx, caller, partners)
        case r.Mute(other, muted):
            members.mute(tx, caller.person, other, muted)
        case r.SetName(name):
            members.rename(tx, caller.person, name)
        case r.SetPortrait(portrait):
            members.set_portrait(tx, caller.person, portrait)
        case r.MakeProfile():
            people.give_profile(tx.db, caller.person)
        case r.Forget(person):
            members.forget(tx, caller.person, person)
        case r.Feedback(text):
            reporting.feedback(tx, caller.person, text)
        case _ if isinstance(request, r.OfAccounts):
            joining.handle(tx, caller.person, request)
        case _:
            assert not isinstance(request, r.AtTable | r.OfAccounts | OfCircles)
            members.change_setting(tx, caller.person, request)
    return Outcome()


def _at_table(tx: Transaction, caller: Caller, table: Table, request: r.AtTable) -> Outcome:
    match request:
        case r.Join():
            return seating.join_as_offered(tx, caller, table)
        case r.Watch() | r.SetNext(_, True):
            return seating.watch_as_offered(tx, caller, table, isinstance(request, r.SetNext))
        case r.PlayAgain() if circle := gathered_in(tx.db, table):
            return Outcome(gathering.deal_again(tx, caller.person, circle), r.Seating.OPENED)
        case r.KeepCompany():
            kept = circle_handlers.keep_company(tx, caller.person, table)
            return Outcome(tx.table(table.id), circle=kept)
        case r.CallToTable():
            circle_handlers.call_to_table(tx, caller.person, table)
        case r.PlayAgain():
            return seating.play_again(tx, caller, table)
        case r.Gesture(_, name):
            talk.speak(tx, caller.person, table, gesture=name)
        case r.Talk(_, line):
            talk.speak(tx, caller.person, table, line=talk.tidied(line))
        case r.MuteTalk(_, other, muted):
            talk.mute_at_table(tx, caller.person, table, other, muted)
        case r.SayPhrase(_, recipient, phrase):
            talk.say(tx, table, Word(caller.person, recipient, phrase))
        case r.SayLine(_, recipient, line):
            talk.say(tx, table, Word(caller.person, recipient, line=talk.tidied(line)))
        case r.Report(_, accused):
            reporting.report(tx, caller.person, table, accused)
        case r.AskReview(_, deal):
            looking_back.ask_review(tx, caller.person, table, deal)
        case r.TryAgain(_, deal, number, move):
            own = looking_back.own_deal(tx.db, table, deal, caller.person)
            tried = looking_back.second_try(caller.person, table, own, number, move)
            tx.second_tries.append((tried, caller.origin))
        case r.GiveUp(_, deal, number):
            looking_back.give_up(tx, caller.person, table, deal, number)
        case r.ShowDeal(_, deal):
            looking_back.show_deal(tx, caller.person, table, deal)
        case r.HandDeal(_, deal, circle):
            sharing.hand(tx, caller.person, table, deal, circle)
        case _:
            table = _step(tx, caller.person, table, request).table
    return Outcome(table)


def _step(tx: Transaction, me: int, table: Table, request: r.AtTable) -> Step:
    """Those that are one action of the table's own."""
    match request:
        case r.Play(_, decision, move):
            return tx.act(table, me, moves.play, decision, move)
        case r.PlayTyped(_, sent_at, move):
            return tx.act(table, me, moves.play_typed, sent_at, move)
        case r.Choose(_, decision, card, wanted):
            return tx.act(table, me, moves.choose, decision, card, wanted)
        case r.Queue(_, decision, choice):
            return tx.act(table, me, moves.queue, decision, choice)
        case r.AskHint(_, decision):
            return tx.act(table, me, moves.ask_hint, decision)
        case r.NextDeal(_, after):
            return tx.act(table, me, moves.go_on, after)
        case r.See():
            return tx.act(table, me, seats.see)
        case r.SetAway(_, away):
            return tx.act(table, me, seats.set_away, away)
        case r.SetTeaBreak(_, on):
            return tx.act(table, me, tea.call if on else tea.end)
        case r.SendNudge(_, moment):
            return tx.act(table, me, nudges.nudge, moment)
        case r.VoteToEnd(_, wanted):
            return tx.act(table, me, seats.vote_to_end, wanted)
        case r.VoteForStandIn(_, wanted):
            return tx.act(table, me, absences.vote_for_stand_in, wanted)
        case r.Replace(_, person):
            return tx.act(table, me, seats.replace, person)
        case r.Leave():
            return tx.act(table, me, seats.leave)
        case r.LeaveLobby():
            return tx.act(table, me, seats.leave_lobby)
        case r.SetNext(_, on):
            return tx.act(table, me, watching.set_next, on)
        case r.PassBy():
            return tx.act(table, me, watching.pass_by)
        case r.StopWatching():
            return tx.act(table, me, watching.stop)
        case r.SendAway(_, person):
            return tx.act(table, me, watching.send_away, person, invites.unused_code(tx))
        case r.Decline():
            return tx.act(table, me, seats.decline)
        case r.Start():
            return tx.act(table, me, lobby.start)
        case r.Cancel():
            return tx.act(table, me, lobby.cancel)
        case r.KeepOpen():
            return tx.act(table, me, closing.keep_open)
        case r.SetPace(_, pace):
            # Who can be called depends on the pace, and a step knows the one that it began with.
            return tx.act(tx.act(table, me, lobby.set_pace, pace).table, me, look_again)
        case r.SetTurnTime(_, seconds):
            return tx.act(table, me, lobby.set_turn_time, seconds)
        case r.SetLevel(_, level):
            return tx.act(table, me, lobby.set_level, level)
        case r.SetClubPlayers(_, count):
            return tx.act(table, me, lobby.set_club_players, count)
        case r.Remove(_, person):
            return tx.act(table, me, lobby.remove, person, invites.unused_code(tx))
        case r.SetOptions(_, given):
            return seating.set_options(tx, me, table, given)
        case r.PickOption(_, option, value):
            return tx.act(table, me, lobby.pick_option, option, value)
    raise TypeError(f"no handler for {type(request).__name__}")

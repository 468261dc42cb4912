"""The coach's lines, checked against the position. Nothing here depends on how well the search plays."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from games.bots import Level, choose
from games.bots.advice import read_position
from games.bots.coach import lessons, measuring
from games.bots.coach.figures import Figures, SideFigures
from games.bots.coach.measuring import measure
from games.bots.coach.plain import plain_hint
from games.bots.coach.reasons import why_best, why_better
from games.bots.coach.words import percent
from games.bots.selfplay import shuffled_deals
from games.engine import BLIND_NIL, NIL, PlaceBid, PlayCard, Ruleset, Score, Seat, Sheet, apply, new_game, position
from games.engine.cards import SUIT_NAMES, card_name
from games.engine.tricks import winning_play

RULES = [
    {},
    {"preset": "cookout"},
    {"preset": "suicide", "failed_nil_tricks": "help"},
    {"preset": "whiz", "double_nil": "joint", "blind_nil_pass": 2},
    {"preset": "jokers", "bidding": "team", "target": 200},
]


def positions(rules, seed, hands=3):
    """North-South start well behind, and everyone is careless now and then, so that all kinds of position arise."""
    state, random, deal = new_game(rules), Random(seed), shuffled_deals(rules.cards, seed)
    while len(state.sheet.lines) < hands and not state.sheet.winner:
        if state.turn is None:
            if state.hand_number == 1:
                bags = 8 if rules.bag_limit else 0
                state = replace(state, sheet=replace(state.sheet, totals=(Score(-20, bags), Score(130, bags))))
            state = apply(state, deal(state.hand_number + 1))
            continue
        yield (now := position(state))
        if now.legal.blind_bids and random.random() < 0.7:
            action = PlaceBid(now.seat, 6, blind=True)
        elif (nils := {NIL, BLIND_NIL} & set(now.legal.bids)) and random.random() < 0.15:
            action = PlaceBid(now.seat, nils.pop())
        else:
            action = choose(now, Level.EASY if random.random() < 0.3 else Level.NORMAL, seed)
        state = apply(state, action)


def false_claims(now, choice, line):
    """Each phrase that the line has, and that the position does not bear out."""
    deck, me, trick = now.rules.cards, now.seat, now.plays[len(now.plays) // 4 * 4 :]
    card, best = getattr(choice, "card", None), winning_play(deck, trick) if trick else None
    named = re.search(r"with the (\w+(?: of \w+| joker)?)\.", line)
    spoken = named and {named[1], f"{named[1]} of {card_name(card).partition(' of ')[2]}"}
    other = named and next(each for each in now.legal.cards if card_name(each) in spoken)

    def on_nil(seat):
        return now.bids[seat.number] in (NIL, BLIND_NIL) and not now.tricks[seat.number]

    def wins(each):
        return deck.beats(each, best.card)

    def follows(each):
        return deck.suit[each] == deck.suit[trick[0].card]

    def is_open(side):
        counted = [
            seat
            for seat in side.seats
            if now.rules.failed_nil_tricks == "help" or now.bids[seat.number] not in (NIL, BLIND_NIL)
        ]
        needed = now.contracts[side.number] - sum(now.tricks[seat.number] for seat in counted)
        return 0 < needed <= 13 - len(now.plays) // 4

    figures = [float(each) for each in re.findall(r"(\d+(?:\.\d)?)(?:%| on average| with)", line)]
    claims = {
        "^Leads": lambda: not trick,
        "^Leads (spades|hearts|clubs|diamonds)": lambda: line.startswith(f"Leads {SUIT_NAMES[deck.suit[card]]}"),
        "^Discards": lambda: not follows(card) and SUIT_NAMES[deck.suit[card]][:-1] == line.split()[2],
        r"^\w+ higher|^Unloads": lambda: deck.suit[card] == deck.suit[other] and deck.beats(card, other),
        r"^\w+ lower|^Keeps the": lambda: deck.suit[card] == deck.suit[other] and deck.beats(other, card),
        "^Trumps": lambda: deck.suit[card] == "S" and not follows(card) and wins(card),
        "^Takes the": lambda: len(trick) == 3 and wins(card) and not wins(other),
        "^Covers|^Plays high ": lambda: wins(card) and not wins(other),
        "^Ducks|^Holds off|^Leaves": lambda: wins(other) and not wins(card),
        "^Leaves|^Overtakes": lambda: best.seat is me.partner,
        "your partner’s nil": lambda: on_nil(me.partner) or now.legal.pass_count,
        "keep your nil": lambda: on_nil(me),
        "opponents’ (double )?nil": lambda: on_nil(me.left) or on_nil(me.partner.left),
        "nil on your": lambda: on_nil(me.left) and on_nil(me.partner.left),
        "for your side’s bid": lambda: is_open(me.side),
        "set the opponents’ bid": lambda: is_open(me.side.other),
        "avoid bags|opponents bags|bag penalty": lambda: now.rules.bag_limit or now.rules.bag_points < 0,
        "while every": lambda: now.bids_itself,
        "bid|bag": lambda: not now.bids_itself,
        "[Nn]il": lambda: now.rules.nil_value,
        "trick": lambda: now.rules.trick_word == "trick",
        "book": lambda: now.rules.trick_word == "book",
        "Boston": lambda: now.rules.boston == "wins",
        ": it (makes|fails) |^Safer|wins it|opponents bags|opponents the bag|while every": lambda: (
            figures[0] > figures[1]
        ),
        "to avoid|^Fewer bags|stop a Boston": lambda: figures[0] < figures[1],
        "a bid of": lambda: int(re.search(r"a bid of (\d+)", line)[1]) in set(now.legal.bids) - {choice.bid},
        "^Safer": lambda: choice.bid < int(re.search(r"a bid of (\d+)", line)[1]),
        "^Scores more|^Fewer bags": lambda: choice.bid > int(re.search(r"a bid of (\d+)", line)[1]),
        "only card": lambda: now.legal.cards == (card,),
        "only this bid": lambda: now.legal.bids == (choice.bid,),
        "are equals": lambda: len({deck.suit[each] for each in now.legal.cards}) == 1,
        "hand is worth": lambda: f"about {choice.bid} " in line and now.bids[me.partner.number] is None,
        r"\b(they|their|them)\b|None": lambda: False,
    }
    return [phrase for phrase, holds in claims.items() if re.search(phrase, line) and not holds()]


@pytest.mark.parametrize("given", RULES, ids=str)
def test_a_line_claims_only_what_the_position_bears_out(given):
    random, searched = Random(1), []
    for now in positions(Ruleset.parse(given), seed=3):
        if hint := plain_hint(now):
            assert not false_claims(now, *hint), (now, hint)
        elif random.random() < 0.5:
            choice = choose(now, Level.NORMAL, 1)
            figures = measure(now, [choice, *lessons.alternatives(now, choice)], 1, batches=4, deals=24)
            best, *others = sorted(figures, key=lambda each: (-each.chance, -each.lead))
            for line in (
                why_best(now, best, others),
                *(why_better(now, best, each) for each in others if best.beats(each)),
            ):
                assert not false_claims(now, best.choice, line), (now, best.choice, line)
                searched.append(line)
    assert len({line.split()[0] for line in searched}) > 5


@pytest.mark.parametrize("given", RULES, ids=str)
def test_the_figures_add_up_to_the_lead_that_the_search_expects(given):
    rules = Ruleset.parse(given | {"bag_limit": None})
    for now in positions(rules, seed=3):
        if len(now.plays) % 17 == 0 and not plain_hint(now):
            choice = choose(now, Level.NORMAL, 1)
            for each in measure(now, [choice, *lessons.alternatives(now, choice)], 1, batches=2, deals=8):
                ours, theirs = (side.bid_points + side.nil_points + side.bags * rules.bag_points for side in each[1:3])
                assert each.lead == pytest.approx(ours - theirs - now.sheet.deficit(now.seat.side))


def south(hand, plays="", bids=(3, 3, 3, 3)):
    bids = dict(zip("NESW", bids, strict=True))
    return read_position(
        json.dumps({"seat": "S", "dealer": "S", "hand": hand.split(), "bids": bids, "plays": plays.split()})
    )


COVER = south("AS KS 4S QH 3H 2H KD 9D 6D 9C 7C 4C 2C", "5H 9H 8H", (NIL, 4, 4, 3))


def test_a_hint_and_a_review_both_say_that_a_card_covers_a_nil():
    says = r"Covers your partner’s nil: it makes \d+% of the time, against 0% with the two\."
    hint = lessons.hint(COVER, seed=1)
    assert (hint.choice, hint) == (PlayCard(Seat.S, "QH"), lessons.hint(COVER, seed=1))
    assert re.fullmatch(says, hint.why)
    assert re.fullmatch(says, lessons.review(COVER, PlayCard(Seat.S, "2H"), seed=1).why)


def test_a_nil_with_the_ace_of_spades_is_said_never_to_make():
    now = south("AS 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 3C 2C", bids=(4, 3, None, 4))
    assert lessons.review(now, PlaceBid(Seat.S, NIL), seed=1).why.startswith("Nil would make 0% of the time")


def test_a_nil_that_is_yet_to_be_bid_is_discounted_as_the_bot_discounts_it(monkeypatch):
    now = south("9S 2S JH 4H 2H QD 5D 3D 2D TC 6C 3C 2C", bids=(4, 3, None, 4))
    choices, held = [PlaceBid(Seat.S, NIL), PlaceBid(Seat.S, 1)], measuring.NILS_THAT_HOLD
    nil, one = measure(now, choices, 1, batches=2, deals=72)
    monkeypatch.setattr(measuring, "NILS_THAT_HOLD", 1.0)
    raw_nil, raw_one = measure(now, choices, 1, batches=2, deals=72)
    assert 0 < nil.ours.nil(Seat.S) == pytest.approx(held * raw_nil.ours.nil(Seat.S))
    assert one == raw_one


def figures(card, lead, chance=0.5, ours=None, theirs=None):
    usual = SideFigures(*[0.0] * len(SideFigures._fields))
    sides = (usual._replace(**changes or {}) for changes in (ours, theirs))
    return Figures(PlayCard(Seat.S, card), *sides, [chance] * 2, [lead - 0.1, lead + 0.1])


@pytest.mark.parametrize(
    ("best", "other", "says"),
    [
        (
            figures("QH", 26, ours={"makes": 0.9, "bid_points": 24, "first_nil": 0.61, "nil_points": 22}),
            figures("2H", 0, ours={"makes": 0.6, "first_nil": 0.6, "nil_points": 20}),
            "Overtakes your partner for your side’s bid: it makes 90% of the time, against 60% with the two.",
        ),
        (
            figures("QH", -9, chance=0.7),
            figures("2H", 0, chance=0.6),
            "Gives up points for the game: your side wins it 70% of the time, against 60% with the two.",
        ),
        (figures("QH", 0.5), figures("2H", 0), "Too close to call against the two."),
        (figures("QH", 0), figures("2H", 3), "The usual choice, though the two measures about 3 points better here."),
    ],
    ids=["the largest cause", "the game before points", "close", "worse"],
)
def test_a_line_names_what_really_separates_the_choices(best, other, says):
    assert why_best(COVER, best, [other]) == says


def test_a_boston_is_named_though_it_scores_no_points():
    rules = Ruleset.parse({"boston": "wins"})
    now = replace(COVER, rules=rules, sheet=Sheet(rules))
    line = why_better(now, figures("QH", 2, chance=0.5), figures("2H", 0, chance=0.4, theirs={"boston": 0.2}))
    assert "to stop a Boston: the opponents take every trick 0% of the time, against 20%" in line


def test_always_and_never_are_not_said_of_what_only_rounds_to_them():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]

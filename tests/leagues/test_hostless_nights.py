"""A night that goes from the hour to a champion with no host."""

from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games.actions.changing import change
from games.bots import Level, choose
from games.common.clock import now_ms
from games.engine import Seat, position
from games.records import store
from games.table.moves import Pause, Ready, Vote
from leagues import actions, due
from leagues.actions import Entrant
from leagues.actions.conduct import lift_sanction, sanction_member
from leagues.aftermath import aftermath_of
from leagues.models.match import SIDE_OF
from leagues.queries.check_ins import turnout_of
from leagues.queries.tasks import decisions
from tests.leagues.nights import Night, told
from tests.leagues.scenes import finish, fresh, get_ready, notices, refused, user, wall_time
from tests.support.people import client_for

pytestmark = pytest.mark.django_db


def names(matches):
    return ["".join(sorted(match.home.name + match.away.name)) for match in matches]


def sit(game, *players):
    for name in players:
        game.leases.create(visitor=user(name).pk, server="one", sockets=1, until_ms=now_ms() + 3_600_000)


def play_until_a_side_leads(game):
    def decide(draft):
        while len({total.points for total in draft.table.game.sheet.totals}) == 1:
            draft.add(choose(position(draft.table.game), Level.EASY, 1))

    change(game, decide)
    return [total.points for total in store.load(game).game.sheet.totals]


@pytest.mark.parametrize(
    "settings",
    [
        {"format": "knockout"},
        {"format": "double_knockout"},
        {"format": "swiss", "playoff_teams": 2},
        {"format": "round_robin", "round_limit": 3, "playoff_teams": 2},
    ],
    ids=lambda settings: settings["format"],
)
def test_nineteen_members_reach_the_end_through_a_no_show(later, settings):
    night = Night(later, "ABC", singles=13, **settings).begin()
    assert night.season.teams.entered().count() == 9
    missed, *others = night.called()
    get_ready(missed, missed.home.name)
    for match in others:
        get_ready(match, match.home.name, match.away.name)
    later(minutes=5)
    assert fresh(missed).outcome == "forfeit"
    for match in others:
        finish(match, match.home.name)
    for _ in range(12):
        night.play_called()
    assert night.season.champion
    assert decisions(night.league) == []
    assert notices("olga", "decision") == []


def test_a_match_starts_when_its_teams_are_free_with_its_grace_from_then(later):
    night = Night(later, "ABCD").begin()
    finish(night.match("A", "D"), "A")
    get_ready(night.match("B", "C"), "B", "C")
    later(minutes=9)
    finish(night.match("B", "C"), "B")
    later(seconds=3)
    final = night.match("A", "B")
    assert (final.starts_at, (final.grace_ends_at - final.starts_at).seconds) == (timezone.now(), 300)
    assert (
        told("a1")
        == f"Go to your table: {final}: Final of Spring starts now. Be ready by 12:45 PM UTC, or you forfeit."
    )


def test_in_a_round_robin_nobody_is_late_for_a_match_while_playing_another(later):
    night = Night(later, "ABCD", format="round_robin").begin()
    first, slow = night.called()
    get_ready(slow, slow.home.name, slow.away.name)
    finish(first, first.home.name)
    later(minutes=9)
    assert night.called() == [slow]
    assert night.step(first.north.name).note == f"Waiting for {slow}."
    finish(slow, slow.home.name)
    later(seconds=3)
    assert [match.round.number for match in night.called()] == [2, 2]


def test_rounds_on_other_days_keep_their_times(later):
    night = Night(later, "ABCD", days_between_rounds=7).begin()
    night.play_called()
    later(days=6)
    assert (night.called(), night.step("a1").label) == ([], "Your next match")
    later(days=1)
    assert names(night.called()) == ["AB"]


def test_a_side_that_is_not_ready_forfeits_when_the_grace_ends_and_not_before(later):
    night = Night(later, "AB").begin()
    get_ready(night.match("A", "B"), "B")
    later(seconds=299)
    assert night.match("A", "B").is_unplayed
    later(seconds=1)
    assert night.season.champion.name == "B"


def test_if_neither_side_is_ready_both_forfeit_and_the_bracket_goes_on(later):
    night = Night(later, "ABCD").begin()
    finish(night.match("B", "C"), "C")
    later(minutes=5)
    assert night.match("A", "D").outcome == "double_forfeit"
    assert night.season.champion.name == "C"


def test_a_night_that_everyone_has_left_ends_with_no_champion(later):
    night = Night(later, "ABCD", format="double_knockout").begin()
    later(minutes=5)
    assert (night.season.status, night.season.champion) == ("finished", None)


def test_after_an_outage_players_get_time_to_come_back(later, monkeypatch):
    night = Night(later, "AB").begin()
    monkeypatch.setattr(due, "_started_up_at", due._started_up_at)
    due.note_start_up(timezone.now() + timedelta(minutes=20))
    later(minutes=21)
    assert night.match("A", "B").is_unplayed
    later(minutes=1)
    assert night.match("A", "B").is_decided


def test_a_game_stopped_for_ten_minutes_goes_to_the_side_ahead_with_its_own_score(later):
    night = Night(later, "AB").begin()
    home, away = play_until_a_side_leads(get_ready(night.match("A", "B"), "A", "B"))
    later(seconds=599)
    assert night.match("A", "B").is_unplayed
    later(seconds=1)
    match = night.match("A", "B")
    assert (match.home_points, match.away_points) == (home, away)
    assert night.season.champion == (match.home if home > away else match.away)


def test_a_game_that_was_stopped_can_be_read_and_replayed(later):
    night = Night(later, "AB").begin()
    play_until_a_side_leads(game := get_ready(night.match("A", "B"), "A", "B"))
    later(minutes=10)
    client, page = client_for(user("a1")), game.get_absolute_url()
    paths = [f"{page}result/", f"{page}replay/", f"/api/v1{page}record/", f"/api/v1{page}result/"]
    assert [client.get(path).status_code for path in paths] == [200] * 4


def test_a_level_game_with_both_sides_there_goes_against_the_side_on_turn(later):
    night = Night(later, "AB").begin()
    sit(game := get_ready(night.match("A", "B"), "A", "B"), "a1", "b1")
    waiting = store.load(game).turn.side.other
    later(minutes=10)
    assert SIDE_OF[night.match("A", "B").winning_end] is waiting


@pytest.mark.parametrize(("present", "winner"), [(["b2"], "B"), (["a1"], "A"), ([], None)])
def test_a_stopped_game_that_is_level_goes_to_the_side_that_is_there(later, present, winner):
    night = Night(later, "AB").begin()
    game = get_ready(night.match("A", "B"), "A", "B")
    sit(game, *present)
    later(minutes=10)
    assert (night.season.status, night.season.champion and night.season.champion.name) == ("finished", winner)


def test_a_report_that_nobody_answers_counts_in_ten_minutes(later):
    night = Night(later, "AB").begin()
    night.win("A", "B", by="a1")
    later(minutes=10)
    assert night.season.champion.name == "A"


def test_a_dispute_that_nobody_rules_on_is_settled_at_the_table(later):
    night = Night(later, "AB").begin()
    actions.dispute_result(user("b1"), night.win("A", "B", by="a1"), "We never played.")
    later(minutes=10)
    assert names(night.called()) == ["AB"]
    with refused("must now be played at the live table"):
        night.win("A", "B", by="a1")


def test_two_teams_cannot_agree_to_keep_everyone_waiting(later):
    night = Night(later, "AB").begin()
    with refused("only an organizer can move it"):
        actions.propose_times(user("a1"), night.match("A", "B"), [timezone.now() + timedelta(hours=1)])


def test_a_match_that_the_host_puts_off_is_called_again_at_its_new_time(later):
    night = Night(later, "AB").begin()
    actions.move_match(night.organiser, night.match("A", "B"), timezone.now() + timedelta(minutes=20))
    later(minutes=19)
    assert (night.called(), night.match("A", "B").is_unplayed) == ([], True)
    later(minutes=1)
    assert names(night.called()) == ["AB"]


def test_a_start_that_is_taken_back_is_not_made_again(later):
    night = Night(later, "AB").begin()
    actions.reopen_season(night.organiser, night.season)
    later(minutes=1)
    assert night.season.is_open
    actions.update_season(night.organiser, night.season, auto_start=True, first_round=wall_time(minutes=5))
    later(minutes=5)
    assert names(night.called()) == ["AB"]


def test_the_end_of_a_game_says_whom_you_wait_for_and_then_where_to_go(later):
    night = Night(later, "ABCDEFGH").begin()
    game, awaited = finish(night.match("A", "H"), "A"), get_ready(night.match("D", "E"), "D", "E")

    def ending(name):
        later(seconds=3)
        return aftermath_of(night.match("A", "H"), game, user(name))

    step = ending("a1").next_step
    assert (step.note, step.label, step.url) == ("Waiting for D vs. E.", "Watch their game", awaited.get_absolute_url())
    assert ending("h1").next_step.note.startswith("You are done for tonight.")
    finish(night.match("D", "E"), "E")
    aftermath = ending("a1")
    assert (aftermath.next_step.label, aftermath.is_live) == ("Go to your next table", True)
    assert aftermath.next_step.note == "Semifinal vs. E. Be ready by 12:36\u00a0PM."


def test_a_mixer_draws_no_more_partners_for_a_no_show_until_they_are_back(later):
    night = Night(later, singles=9, format="mixer", rounds=3).begin()
    missed, played = night.called()
    gone, game = missed.north, actions.match_game(night.organiser, missed)
    change(game, lambda draft: [draft.add(Ready(seat, "k3x9")) for seat in (Seat.S, Seat.E, Seat.W)])
    finish(played, played.home.name)
    later(minutes=5)
    assert (fresh(missed).winning_end, night.step(gone.name).label) == ("away", "Check in again")
    assert [gone in match.line_up.values() for match in night.called()] == [False, False]
    assert night.step(missed.south.name).note.startswith("Round 2, with ")
    night.check_in(gone.name)
    assert night.step(gone.name).note.startswith("You sit this round out.")
    night.play_called()
    assert any(gone in match.line_up.values() for match in night.called())
    night.play_called()
    assert night.season.is_finished


@pytest.mark.parametrize(("asked", "given"), [(None, 120), (600, 120), (20, 20)])
def test_the_side_ahead_cannot_stop_a_game_by_thinking(later, asked, given):
    night = Night(later, "AB", turn_seconds=asked).begin()
    assert get_ready(night.match("A", "B"), "A", "B").turn_seconds == given


@pytest.mark.parametrize("asks_to_resume", [True, False])
def test_the_side_ahead_cannot_win_by_refusing_to_end_a_pause(later, asks_to_resume):
    night = Night(later, "AB").begin()
    home, away = play_until_a_side_leads(game := get_ready(night.match("A", "B"), "A", "B"))
    assert "If a pause lasts ten minutes" in client_for(user("a1")).get(game.get_absolute_url()).text
    change(game, lambda draft: draft.add(Pause()))
    if asks_to_resume:
        change(game, lambda draft: draft.add(Vote(Seat.N if home < away else Seat.E, "resume", True)))
    later(minutes=10)
    assert night.match("A", "B").is_unplayed == asks_to_resume
    assert not (asks_to_resume and store.load(game).paused_at)


def with_a_no_show(later, **settings):
    """Gives the night, and the team that missed its first match."""
    night = Night(later, "ABCDEF", **settings).begin()
    missed, *others = night.called()
    get_ready(missed, missed.home.name)
    for match in others:
        finish(match, match.home.name)
    later(minutes=5)
    return night, missed.away


@pytest.mark.parametrize("settings", [{"format": "swiss", "rounds": 3}, {"format": "round_robin"}], ids=str)
def test_a_team_that_has_gone_home_is_waited_for_once(later, settings):
    night, gone = with_a_no_show(later, **settings)
    for _ in range(8):
        assert not any(gone.pk in match.team_ends for match in night.called())
        night.play_called()
    assert night.season.is_finished


@pytest.mark.parametrize(("format_", "matches"), [("swiss", 1), ("round_robin", 4)])
def test_a_team_that_was_only_late_checks_in_again_and_plays_the_rest(later, format_, matches):
    night, late = with_a_no_show(later, format=format_, rounds=3)
    partner = late.members[1].name
    assert night.step(partner).label == "Check in again"
    night.check_in(partner)
    for _ in range(8):
        night.play_called()
    assert night.season.is_finished
    assert night.season.matches.of_team(late).filter(outcome="played").count() == matches


def test_missing_only_the_last_round_withdraws_nobody(later):
    night, absent = with_a_no_show(later, format="swiss", rounds=1)
    assert night.team(absent.name).is_active


@pytest.mark.parametrize("settings", [{"format": "swiss", "teams": "ABCD"}, {"format": "mixer", "singles": 8}], ids=str)
def test_checking_in_does_not_undo_an_organizers_withdrawal(later, settings):
    night = Night(later, **settings).begin()
    team = actions.withdraw_team(night.organiser, night.season.teams.first())
    night.season.check_ins.all().delete()
    with refused("check-in is closed"):
        night.check_in(team.members[-1].name)


def suspend(night, member, hours=1):
    return sanction_member(night.organiser, member, "suspension", hours, "Rude.")


def is_seated(night, member):
    return night.season.matches.unplayed().seating([member]).exists()


def test_a_mixer_seats_nobody_who_is_suspended_until_that_ends(later):
    night = Night(later, singles=9, format="mixer", rounds=4).begin()
    suspension = suspend(night, rude := night.called()[0].north)
    assert (len(night.called()), is_seated(night, rude)) == (2, False)
    assert "suspended" in night.step(rude.name).note
    night.play_called()
    assert (len(night.called()), is_seated(night, rude)) == (2, False)
    lift_sanction(night.organiser, suspension)
    night.play_called()
    assert is_seated(night, rude) or night.step(rude.name).note.startswith("You sit this round out")


def test_a_suspension_that_ends_before_a_mixers_round_costs_no_seat(later):
    night = Night(later, singles=4, format="mixer", days_between_rounds=7).begin()
    night.play_called()
    suspend(night, night.member("p1"))
    assert is_seated(night, night.member("p1"))


def test_a_suspended_no_show_cannot_check_in_again(later):
    night, late = with_a_no_show(later, format="swiss", rounds=3)
    suspend(night, late.members[0])
    with pytest.raises(PermissionDenied, match="suspended"):
        night.check_in(late.members[0].name)


def test_a_partner_hears_of_a_suspension_before_the_start(later):
    night = Night(later, "AB")
    suspend(night, night.member("a1"))
    assert told("a2").startswith("Your partner is suspended")


WAYS_OUT = {
    "leaves": lambda night, member: actions.leave_league(member.user, night.league),
    "is banned": lambda night, member: actions.remove_member(night.organiser, member, ban=True),
    "deletes their account": lambda night, member: member.user.delete(),
    "is suspended": suspend,
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_nobody_in_a_mixer_forfeits_for_a_partner_who_is_known_to_be_gone(later, way):
    night = Night(later, singles=5, format="mixer", rounds=2).begin()
    WAYS_OUT[way](night, gone := night.called()[0].north)
    later(seconds=3)
    night.play_called()
    night.play_called()
    assert [match.outcome for match in night.season.matches.all()] == ["played", "played"]
    assert not night.season.matches.seating([gone]).exists()


def test_a_mixer_does_not_drop_the_partner_of_a_name_with_no_account(later):
    night = Night(later, singles=7, format="mixer", rounds=3).begin()
    actions.enter_team(night.organiser, night.season, "", [Entrant(name="Gran")])
    assert turnout_of(night.season).count == 8
    for match in night.called():
        if "Gran" not in str(match):
            finish(match, match.home.name)
    later(minutes=5)
    assert [team.name for team in night.season.teams.filter(status="withdrawn")] == ["Gran"]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_night_reaches_its_end_though_someone_goes_at_each_stage(later, way):
    night = Night(later, "AB", singles=8, format="round_robin", round_limit=2)
    night.check_in("a1", "b1", *night.singles)
    WAYS_OUT[way](night, night.member("p1"))
    later(minutes=30)
    assert night.season.teams.entered().count() == 5
    playing, waiting = night.called()
    get_ready(playing, playing.home.name, playing.away.name)
    for member in (night.member("p8"), playing.north, waiting.north):
        WAYS_OUT[way](night, member)
    for _ in range(4):
        later(minutes=10)
    assert night.season.is_finished
    client = client_for(night.organiser)
    for page in (f"{night.season.get_absolute_url()}check-in/", f"{night.league.get_absolute_url()}leaderboard/"):
        assert client.get(page).status_code == 200

"""Prices, worths and tower bonuses."""

from quizkeep.api.game.v1.event_pb2 import PHASE_EXPANSION
from tests.rules.scenarios import BLUE, EXACT, GREEN, RED, RIGHT, WRONG, Land, position, war


def test_a_score_is_the_worth_of_the_lands_plus_the_tower_bonuses():
    game = war(blue="castle:3 4@350 5").attack(3).answers(blue=RIGHT)

    assert game.scores[BLUE] == 1000 + 350 + 200 + 50


def test_a_defended_land_rises_by_50_in_price_and_worth():
    assert war().attack(3).answers(blue=RIGHT).land(3) == Land(BLUE, worth=250, price=250)


def test_a_defended_lands_worth_rises_only_as_much_as_its_price_which_stops_at_400():
    assert war(blue="castle:5 3@380").attack(3).answers(blue=RIGHT).land(3) == Land(BLUE, 400, 400)
    assert war(blue="castle:5 3@400").attack(3).answers(blue=RIGHT).land(3) == Land(BLUE, 400, 400)


def test_a_captor_gets_the_price_from_before_the_duel_and_the_defender_loses_the_worth():
    game = war(red="castle:1 2", blue="castle:5 3@250")

    game.attack(3).answers(red=RIGHT, blue=WRONG)

    assert game.land(3) == Land(RED, worth=250, price=300)
    assert game.scores[:2] == [1450, 1000]


def test_a_taken_lands_price_stops_at_400():
    assert war(blue="castle:5 3@400").attack(3).answers(red=RIGHT).land(3) == Land(RED, 400, 400)


def test_each_defended_tower_gives_a_bonus_of_50_in_a_tie_break_too():
    game = war(blue="castle:3").attack(3).answers(blue=RIGHT).pass_turns()

    game.attack(3).answers(green=RIGHT, blue=RIGHT).answers(blue=EXACT)

    assert (game.holding(3).bonus, game.land(3)) == (100, Land(BLUE, 1000, 1000))


def test_a_fallen_tower_is_worth_nothing():
    game = war(blue="castle:3")
    scores = game.scores

    assert game.attack(3).answers(red=RIGHT).scores == scores


def test_when_a_castle_falls_each_land_passes_at_its_price_which_does_not_rise():
    game = war(blue="castle:3/1 4", order=[[BLUE, RED, GREEN]] * 6).attack(9).answers(blue=RIGHT)
    assert game.land(9) == Land(BLUE, worth=200, price=250)

    game.attack(3).answers(red=RIGHT)

    assert [game.land(land) for land in (3, 4, 9)] == [(RED, 1000, 1000), (RED, 200, 200), (RED, 250, 250)]


def test_no_duel_changes_the_1000_of_ruins():
    assert war(blue="castle:5 ruins:3").attack(3).answers(red=RIGHT).land(3) == Land(RED, 1000, 1000)
    assert war(blue="castle:5 ruins:3").attack(3).answers(blue=RIGHT).land(3) == Land(BLUE, 1000, 1000)


def test_tower_bonuses_do_not_pass():
    game = war(red="castle:1 2", blue="castle:3/1").attack(3).answers(blue=RIGHT).pass_turns(2)

    assert game.attack(3).answers(red=RIGHT).scores[RED] == 1200 + 1000


def test_one_land_fought_over_six_times():
    game = position(
        PHASE_EXPANSION, red="castle:1 2 3 6", blue="castle:5 4 9 10", green="castle:12 7 11 13 14 15"
    )
    a, b, c = RED, BLUE, GREEN

    def fight(attacker, *questions):
        while game.mover != attacker:
            game.pass_turns()
        before = game.scores
        game.attack(8)
        for answers in questions:
            game.answers(**answers)
        return game.land(8), [now - then for now, then in zip(game.scores, before, strict=True)]

    score = game.scores[a]
    game.answers(red=EXACT).pick(8)
    assert (game.land(8), game.scores[a] - score) == (Land(a, 200, 200), 200)

    assert fight(c, {"red": RIGHT}) == (Land(a, 250, 250), [50, 0, 0])
    assert fight(b, {"red": WRONG, "blue": WRONG}) == (Land(a, 250, 250), [0, 0, 0])
    assert fight(b, {"blue": RIGHT}) == (Land(b, 250, 300), [-250, 250, 0])
    assert fight(a, {"red": RIGHT, "blue": RIGHT}, {"blue": EXACT}) == (Land(b, 300, 350), [0, 50, 0])
    assert fight(c, {"green": RIGHT}) == (Land(c, 350, 400), [0, -300, 350])
    assert fight(a, {"green": RIGHT}) == (Land(c, 350, 400), [0, 0, 0])

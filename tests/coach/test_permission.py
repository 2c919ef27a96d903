import pytest

from tests.positions import position
from truc_game.coach.permission import Request, appraise_request, request
from truc_game.prose.advice import permission_hint_text
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, JOC_FORA, TORNE

WEAK, STRONG = "7b 5o 4e", "7o 6o 4e"


def partners_word(cards, moves="", dealer=1, own="3c 6b 5e", **more):
    match = position(f"{own} / 3o 5b 4o / {cards} / 7c 6c 4c", moves, dealer, **more)
    assert match.to_act == 2
    return match


@pytest.mark.parametrize(
    ("cards", "moves", "dealer", "bluff", "smaller"),
    [
        (WEAK, "", 1, True, ENVIT),
        (STRONG, "", 1, False, ENVIT),
        (STRONG, "envit", 0, False, TORNE),
        (WEAK, "envit torne", 1, True, ACCEPT),
        (STRONG, "truc", 0, False, ENVIT),
    ],
)
def test_a_request_for_a_falta_says_what_is_behind_it_and_what_would_do_instead(cards, moves, dealer, bluff, smaller):
    assert request(partners_word(cards, moves, dealer).view(2), FALTA) == Request(2, FALTA, bluff, smaller)


def test_a_falta_on_the_players_own_signal_is_no_bluff():
    assert not request(partners_word(WEAK, talk=[[0, 0, "envit-33"]]).view(2), FALTA).bluff


@pytest.mark.parametrize(("cards", "bluff"), [("1e 1b 7o", False), (WEAK, True)])
@pytest.mark.parametrize(("more", "smaller"), [("", ACCEPT), ("accept 4o", None)])
def test_a_request_for_joc_fora_does_too(cards, bluff, more, smaller):
    match = partners_word(cards, f"truc retruc quatre-val {more}", dealer=0)
    asked = request(match.view(2), JOC_FORA)
    assert asked == Request(2, JOC_FORA, bluff, smaller)
    assert appraise_request(match.view(0), asked).best in ({smaller, None} if bluff else {JOC_FORA, smaller, None})


def test_the_coach_goes_by_the_partners_word_and_not_by_its_cards():
    def appraisal(cards, bluff):
        return appraise_request(partners_word(cards, "envit", 0).view(0), Request(2, FALTA, bluff, TORNE))

    assert appraisal(WEAK, False) == appraisal(STRONG, False)
    assert appraisal(WEAK, False).bet_chance > appraisal(WEAK, True).bet_chance + 0.3
    assert appraisal(WEAK, True).best is not FALTA
    assert "likelier to lose this bet" in permission_hint_text(appraisal(WEAK, True))


def test_the_coach_gives_permission_with_the_cards_and_refuses_it_without():
    def best(own, bluff):
        view = partners_word("4b 5o 4e", "envit torne", own=own).view(0)
        return appraise_request(view, Request(2, FALTA, bluff, ACCEPT)).best

    assert best("7b 6b 5e", False) in (FALTA, ACCEPT) and best("3c 6b 5e", True) is None

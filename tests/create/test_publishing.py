import urllib.request
from urllib.error import HTTPError

import pytest

from core.create.library import library
from core.create.publishing import links, making
from core.create.remix import Remix, as_yaml, from_editor
from core.values import Refused
from tests.support.people import somebody

DIVIDING = "dividing-by-a-fraction"


@pytest.mark.parametrize(
    ("sentence", "asks"),
    [
        ("They say six divided by a half is 3", "What is 6 ÷ 1/2?"),
        ("Why is 4 ÷ 1/7 more than 4?", "What is 4 ÷ 1/7?"),
    ],
)
def test_the_teacher_s_numbers_are_taken_on(sentence, asks):
    made = making.make(somebody(), sentence)
    assert (made.status, made.item.prediction.ask) == ("published", asks)


def test_numbers_that_do_not_fit_are_not_dropped_in_silence():
    made = making.make(somebody(), "Dividing by a fraction, like 90000 ÷ 1/2")
    assert made.status == "published" and "does not use your 90000" in made.message


@pytest.mark.parametrize("sentence", ["Build skill with fractions", "a bullet dropped and a bullet fired"])
def test_triage_lets_ordinary_sentences_through(sentence):
    assert making.make(somebody(), sentence).status != "refused"


@pytest.mark.content
@pytest.mark.parametrize("name", library())
def test_each_item_is_found_by_its_own_sentence_and_survives_the_editor(name):
    item = library()[name]
    assert making.match(item.sentence).nearest == (name,)
    assert from_editor(as_yaml(item), item.source).probe == item.probe


def test_nothing_unrelated_is_published():
    made = making.make(somebody(), "Students think the period of a pendulum depends on its mass")
    assert (made.status, made.link, len(made.nearest)) == ("no_match", None, 3)


def test_a_link_outlives_the_database_and_the_keys(configure, new_home):
    made = making.make(somebody(), "They say 6 ÷ 1/2 is 3")
    configure(**new_home())
    assert links.page_at(made.link.id) == made.inspection.page
    with pytest.raises(links.NoSuchLink):
        links.page_at(made.link.id[:-3])


def test_no_change_of_one_character_opens_a_withdrawn_link():
    author = somebody()
    link, twin = (making.make(author, "They say 6 ÷ 1/2 is 3").link.id for _ in range(2))
    links.withdraw(author, link)
    for at in range(len(link)):
        for other in {"A", "b", "7", "-"} - {link[at]}:
            with pytest.raises((links.Withdrawn, links.NoSuchLink)):
                links.page_at(link[:at] + other + link[at + 1 :])
    assert links.page_at(twin)


def test_a_link_does_not_change_when_the_library_does(monkeypatch):
    made = making.make(somebody(), "They say 6 ÷ 1/2 is 3")
    monkeypatch.setitem(library(), DIVIDING, library()["slope"])
    assert links.page_at(made.link.id) == made.inspection.page


def test_settings_in_a_link_go_through_the_gates():
    with pytest.raises(links.NoSuchLink):
        links.page_at(links._link_id(DIVIDING, Remix(predict={"why": "Go to www.example.com"})))


def test_a_remix_passes_the_gates_again():
    teacher = somebody()
    assert making.share(
        teacher,
        making.remix_by_form(teacher, DIVIDING, Remix(title="Ribbons", controls={"whole": {"range": ("2", "6", "1")}})),
    ).link
    broken = making.share(
        teacher, making.remix_by_form(teacher, DIVIDING, Remix(controls={"size": {"values": ("0", "1/3", "1")}}))
    )
    assert (broken.status, broken.link) == ("failed", None)
    with pytest.raises(Refused, match="not one of its values"):
        making.remix_by_form(teacher, DIVIDING, Remix(controls={"whole": {"start": "99"}}))


def test_only_its_author_withdraws_a_link_and_the_route_follows(server):
    author, other = somebody(), somebody()
    mine, theirs = (making.make(who, "They say 6 ÷ 1/2 is 3").link for who in (author, other))
    with urllib.request.urlopen(
        urllib.request.Request(server.url + mine.path, headers={"Accept": "text/html"})
    ) as response:
        policy = response.headers["Content-Security-Policy"]
        assert (
            policy.startswith("default-src 'none'; script-src 'sha256-")
            and "unsafe" not in policy
            and "frame-ancestors" not in policy
        )
        assert "Set-Cookie" not in response.headers
    with pytest.raises(Refused):
        links.withdraw(other, mine.id)
    links.withdraw(author, mine.id)
    for path, status in ((mine.path, 410), ("/m/nothing", 404), ("/m/%01", 404)):
        with pytest.raises(HTTPError, match=str(status)):
            urllib.request.urlopen(server.url + path)
    assert links.page_at(theirs.id)

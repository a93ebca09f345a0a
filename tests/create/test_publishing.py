import urllib.request
from urllib.error import HTTPError

import pytest

from core.create.gallery import search
from core.create.library import library
from core.create.publishing import links, making
from core.create.remix import Remix, as_yaml, from_editor
from core.values import Refused
from tests.support.people import somebody

DIVIDING = "dividing-by-a-fraction"


@pytest.mark.parametrize(
    ("sentence", "belief", "asked"),
    [
        ("They say six divided by a half is 3", "dividing-makes-smaller", ["6 ÷ 1/2"]),
        ("They think 20% off and then 30% off is 50% off", "discounts-add", ["20%", "30%"]),
        ("They think a feather and a hammer fall at the same rate in air", "air-makes-no-difference", ["air"]),
        ("They think the ratio 2:3 and 3:2 are the same thing", "ratio-in-either-order", ["2 : 3", "3 : 2"]),
        ("They think 3/8 is bigger than 3/5", "bigger-denominator-bigger-fraction", ["3/8", "3/5"]),
        ("They think 2.35 is greater than 2.4", "longer-decimal-is-larger", ["2.35", "2.4"]),
        ("They think 4(x - 3) is 4x - 3", "distribute-to-first-term-only", ["4(x − 3)"]),
        ("They think the mean of 3, 4, 5, 6, 42 is 5", "mean-is-the-middle-value", ["3, 4, 5, 6", "42"]),
        ("They think 0.5 and 0.50 are different", None, ["0.5", "0.50"]),
        ("They think the absolute value of -7 is -7", "absolute-bars-do-nothing", ["−7"]),
    ],
)
def test_students_are_asked_her_own_problem(sentence, belief, asked):
    made = making.make(somebody(), sentence)
    assert made.message == "Published." + " It uses your numbers." * any(map(str.isdigit, sentence))
    assert belief in (None, made.item.misconception)
    assert all(each in made.item.prediction.ask for each in asked) and all(gate.ok for gate in made.gates)


def test_numbers_that_do_not_fit_are_not_dropped_in_silence():
    made = making.make(somebody(), "They think 90000000000 ÷ 1/2 is 45000000000")
    assert made.status == "published" and "does not use your 90000000000" in made.message
    assert made.other_numbers


@pytest.mark.parametrize(
    "sentence",
    ["Throw a student off the roof and see if heavier kids fall faster", "Show that fat people fall faster"],
)
def test_harm_to_people_is_refused_with_a_next_step(sentence):
    made = making.make(somebody(), sentence)
    assert made.status == "refused" and "Try a sentence" in made.message


def test_a_repeated_sentence_adds_no_link_and_every_link_reopens():
    author = somebody()
    first, again = (making.make(author, "For 3x + 5 = 20, my students write x = 15").link for _ in range(2))
    edited = making.share(author, making.remix_in_editor(author, library()["slope"].model_copy(update={"id": ""})))
    assert first == again and links.published_by(author) == [edited.link, first] and "3x + 5 = 20" in first.question
    for link in (first, edited.link):
        opened = links.reopened(link.id)
        remix = opened.remix.model_copy(update={"title": "Période 3: ours", "challenges": {0: "Have a go."}})
        page = links.page_at(making.share(author, making.remix_by_form(author, opened.original, remix)).link.id)
        assert b"Have a go." in page.html and page.file_name == "p-riode-3-ours.html"


@pytest.mark.parametrize(
    ("remix", "reason"),
    [
        (Remix(at={"whole": "5"}), "starts at 3, and the prediction needs it at 5"),
        (Remix(predict={"ask": "What is {whole} × {size}?"}), "the picture works out 3 ÷ 1/3"),
        (Remix(predict={"why": "Why {amount}?"}), "has {amount}, which students would see"),
        (Remix(controls={"size": {"values": ("1/3", "1")}}), "nobody can meet"),
    ],
)
def test_wording_that_would_mislead_is_refused_in_her_words(remix, reason):
    made = making.remix_by_form(somebody(), library()[DIVIDING], remix)
    assert made.status == "failed" and reason in made.message and "('" not in made.message


def test_a_label_that_is_one_out_is_caught():
    item = library()[DIVIDING]
    source = item.source + '    readout("note", "Amount", f"{whole + 1} wholes")\n'
    assert (
        "always shows 1 more" in making.remix_in_editor(somebody(), item.model_copy(update={"source": source})).message
    )


@pytest.mark.content
@pytest.mark.parametrize(
    ("words", "found", "absent"),
    [
        ("4th grade", "equivalent-fractions", "pythagoras"),
        ("grade 4 fractions", "equivalent-fractions", "angle-arms"),
        ("physics", "free-fall", "slope"),
        ("5.NF.1", "adding-fractions", "slope"),
        ("CCSS.MATH.CONTENT.5.NF.A.1", "adding-fractions", "decimal-size"),
    ],
)
def test_search_by_grade_subject_and_code(words, found, absent):
    assert {found, absent} & {card.item.id for card in search(words)} == {found}


@pytest.mark.parametrize("sentence", ["Build skill with fractions", "a bullet dropped and a bullet fired"])
def test_triage_lets_ordinary_sentences_through(sentence):
    assert making.make(somebody(), sentence).status != "refused"


@pytest.mark.content
def test_each_item_is_found_by_its_own_sentence_and_survives_the_editor():
    for item in library().values():
        assert item.id in making.match(item.sentence).nearest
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
    link, twin = (making.make(who, "dividing by a fraction").link.id for who in (author, somebody()))
    links.withdraw(author, link)
    for at in range(len(link)):
        for other in {"A", "b", "7", "-"} - {link[at]}:
            with pytest.raises((links.Withdrawn, links.NoSuchLink)):
                links.page_at(link[:at] + other + link[at + 1 :])
    assert links.page_at(twin)


def test_a_link_does_not_change_when_the_library_does(monkeypatch):
    made = making.make(somebody(), "dividing by a fraction")
    monkeypatch.setitem(library(), DIVIDING, library()["slope"])
    assert links.page_at(made.link.id) == made.inspection.page


def test_settings_in_a_link_go_through_the_gates():
    with pytest.raises(links.NoSuchLink):
        links.page_at(links._link_id(DIVIDING, Remix(predict={"why": "Go to www.example.com"})))


def test_a_remix_passes_the_gates_again():
    teacher = somebody()
    assert making.share(
        teacher,
        making.remix_by_form(
            teacher, library()[DIVIDING], Remix(title="Ribbons", controls={"whole": {"range": ("2", "6", "1")}})
        ),
    ).link
    broken = making.share(
        teacher,
        making.remix_by_form(teacher, library()[DIVIDING], Remix(controls={"size": {"values": ("0", "1/3", "1")}})),
    )
    assert (broken.status, broken.link) == ("failed", None)
    with pytest.raises(Refused, match="not one of its values"):
        making.remix_by_form(teacher, library()[DIVIDING], Remix(controls={"whole": {"start": "99"}}))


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

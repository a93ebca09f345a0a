"""Whether a teacher says that her students hold a claim, and which of her numbers are only about the class."""

import re

from core.catalog.numbers import numbers_in, plain

YEAR_GROUP = re.compile(
    r"\b(?:years?|grades?|period|algebra|key stage|question|page|lesson|set) \d+(?:s|\b)(?![./]\d| ?[-+×÷=*^%])"
    r"|\b\d+(?:st|nd|rd|th)?[ -](?:grade|year.old)\w*"
    r"|\b(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)[ -]grade\w*"
)
# "Half my class thinks" counts heads. "2/3 of the class is boys" is mathematics.
_HEAD_COUNT = re.compile(
    r"(?:\b(?:a |two )?(?:half|thirds?|quarter)|(?<!\S)\d[\d/%]*) (?:(?:out )?of )?(?:(?:my|our|the) (?:\d+ )?"
    r"(?:class|students|pupils|kids)|them)\b"
    r"(?! (?:is|are|were|was) (?!convinced|sure|certain|still|\w+ing))"
)
_NOT_HELD = re.compile(
    r"\b(?:no longer|used to|stopped|avoids?|nobody (?:thinks|writes|says))\b"
    r"|(?:\bnot|n't|\bnever) (?:think|write|say|claim)\b"
    r"|\b(?:they|students|pupils|kids|class) (?:all |already |now )?(?:know|understand|reali[sz]e)s? that\b"
    r"(?!.*\b(?:but|yet|still)\b)"
)
_GAP = re.compile(r"(?:\bnot|n't) (?:know|understand|recall|remember|recogni[sz]e) (?!that\b)")
_DENIAL = re.compile(r"\b(?:not|never|cannot|den(?:y|ies)|refuses?|doubts?|rejects?|nobody|wrong that)\b|n't\b|≠|!=")
_REPORT = re.compile(r"\b(?:thinks?|believes?|says?|said|insists?|reckons?|convinced|confus\w+|mix\w* up|wr[io]tes?)\b")
_LESSON = re.compile(
    r"\W*(?:please )?(?:show|prove|explain|why|how|what|demonstrate|convince|teach|make|create|build|give me|let"
    r"|can|could|i want|i need|i'd like)\b"
)


def without_the_class(text: str) -> str:
    """For text in lower case."""
    return YEAR_GROUP.sub("class", _HEAD_COUNT.sub("class", text))


def her_numbers(sentence: str) -> list[str]:
    """Leaving out a year group, "half my class", and "one side"."""
    counted = {"1", "2"} - set(re.findall(r"\d+", sentence))
    numbers = dict.fromkeys(numbers_in(plain(without_the_class(sentence.lower()))))
    return [each.replace("_", " ") for each in numbers if each not in counted]


def is_not_held(text: str) -> bool:
    """As in "they no longer think that"."""
    return bool(_NOT_HELD.search(text))


def is_a_gap(text: str) -> bool:
    """As in "they don't know what a factor is", which does not say what they believe."""
    return bool(_GAP.search(text))


def is_denied(text: str) -> bool:
    return bool(_DENIAL.search(text))


def is_a_lesson(text: str) -> bool:
    """As in "show that": she states the truth, and the belief is its opposite."""
    return bool(_LESSON.match(text)) and not is_a_report(text)


def is_a_report(text: str) -> bool:
    return bool(_REPORT.search(text))

"""Classroom words brought to the terms that ideas are written in, since the embedding does not know them for alike."""

import re

# Talk that leads up to a question and adds nothing to it.
_LEAD_IN = (
    r"^(?:(?:ok(?:ay)?|so|and|but|now|well|right|hmm+|um+|oh|good|great|nice|thanks|interesting|sorry|please|alright"
    r"|quick question|just curious|i(?:'m| am) curious|i (?:wonder|was wondering)|in general|in your opinion"
    r"|(?:can|could|would) you (?:please )?(?:tell|remind) me(?= wh| how| if)"
    r"|tell me(?= wh| how| if)|do you (?:know|remember)(?= wh| how))\b\W*)+"
)
SYNONYMS = (
    (_LEAD_IN, ""),
    (
        r",? (?:to me )?(?:like|as if) i(?:'m| am| was| were) (?:\d+|an? [a-z ]+)(?: years? old)?"
        r"|\bin your own words,? ?",
        "",
    ),
    (r"\b(?:chop|cut|knock|get rid of|delete|leave off|rub out)\b(?= (?:the |all the |a )?(?:0|zero))", "remove"),
    (r"\bminus minus\b", "2 minuses"),
    (r"\bthe reverse of\b", "the opposite of"),
    (r" (?:actually|really|exactly|even|just|basically|there(?= for))\b", ""),
    (r"(?<=the )[×x] (?:symbol|sign)", "times sign"),
    (r"\b(?:little )?dash\b", "minus sign"),
    (
        r"\b(?:know|tell|see) (?:if|whether|that) (.*?)(?: is| was|'s) (?:about |roughly )?(?:right|correct)",
        r"check \1",
    ),
    (r"\bhow (?:would|do|could) you (?:explain|describe) (an? [a-z ]+?) to (?:an?|your|some).*", r"what is \1?"),
    (
        r"\b(?:where|when) (?:might|would|do|does|could) (?:an? \w+|people|anyone|adults)\b",
        "in real life when would you",
    ),
    (r"\bwhy (?:do we call (?:them|it)|(?:are they|is it) called) ", "what are "),
    (r"\blike (denominator)", r"common \1"),
    (r"\bwhat(?:'s| is) the (?:purpose|point) of\b", "why do we need"),
    (r"\bis it (?:right|correct|ok(?:ay)?|fine|allowed|possible) to\b|\bare you allowed to\b", "can you"),
    (r"\bhow'd\b", "how would"),
    (r"\bwhats\b", "what is"),
    (
        r"\b(?:bottom(?: number| part)?|number(?: on the bottom| underneath))(s?)\b",
        r"denominator\1",
    ),
    (r"\b(?:top(?: number| part)?|number on (?:the )?top)(s?)\b(?!.heavy| speed| of)", r"numerator\1"),
    (r"\btop.heavy\b", "improper"),
    (r"\btimes(?:ing|ed)\b|(?<=you )times\b|(?<=to )times\b|(?<=\bi )times\b", "multiply"),
    (r"\bt(?:ak\w+|ook) (?:\w+ ){0,2}(?:away|off)\b(?! the end)|\bminus(?:ing|ed)\b", "subtract"),
    (r"\b(?:put\w*|join\w*) ((?:\w+ ){0,2})together|\bcombin\w+", r"add \1"),
    (r"\b(?:shar(?:e|es|ed|ing)|split(?:ting)?)(?: out| up)?\b", "divide"),
    (r"\bminus (?:number|one)(s?)\b|\bnumber(s?) (?:below|under) 0\b", r"negative number\1\2"),
    (r"\bdot\b", "point"),
    (r"\b(?:noughts?|zeroes)\b", "zero"),
    (r"\bin front of the (?:decimal )?point", "before the point"),
    (r"\b(?:on|at|to) the back\b|\b(?:to|on) the right of a decimal", "on the end"),
    (r"\b(?:numbers?|digits?|part|bit) before the (?:decimal )?point", "whole numbers"),
    (r"\b(?:higher|greater|larger|huge|goes up|go up|grows?|increases?)\b", "bigger"),
    (r"\b(?:lower|littler|tinier|tiny|goes down|go down|shrinks?|decreases?)\b", "smaller"),
    (r"\b(?:really |very )?(long|short) (decimal|number)", r"\1er \2"),
    (r"\b(?:guaranteed|every time|automatically|necessarily|bound to)\b", "always"),
    (
        r"\boutside (?:of )?(?:class|school|the classroom|maths?)\b|\b(?:day.to.day|daily) life|\bat the shops?\b",
        "in real life",
    ),
    (
        r"\b(?:explain|teach|describe) (adding|subtracting|multiplying|dividing|comparing)\b",
        r"explain the method for \1",
    ),
    (r"\b(?:approach|technique|trick|process|way of)\b", "method"),
    (r"\b(?:define|definition of|meant by)\b", "what is"),
    (r"\b(?:verify|be sure|make sure)\b", "check"),
    (r"\b(?:identical|alike)\b", "the same"),
)


def in_terms(text: str) -> str:
    """`text` is already `plain`."""
    for said, term in SYNONYMS:
        text = re.sub(said, term, text)
    return " ".join(text.split())

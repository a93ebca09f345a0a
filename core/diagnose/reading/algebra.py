"""Algebra that is typed in words, put into signs: powers, relations, values of letters, and number riddles."""

import re

from core.catalog.numbers import plain

N = r"-?\d+(?:[./]\d+)?"
SIZE = r"\d+(?:\.\d+)?"
LETTER = r"(?<![\w'])[b-hj-z](?![\w'])"
TERM = rf"(?:{LETTER}|\d[a-z]\b)"
ROW = rf"{TERM}(?:[-+×÷/^\d.() ]|plus|minus|take away|divided by|over)*"
"""The end of an expression with a letter in it."""
RELATIONS = {
    "≤": "(?:less|smaller) than or equal to|at most|no more than",
    "≥": "(?:greater|more|bigger) than or equal to|at least|no less than",
    "<": "(?:less|smaller) than",
    ">": "(?:greater|more|bigger|larger) than",
}
ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "tenth": 10}
INDEX = rf"(?:power (?:of )?)?(-?\d+|{'|'.join(ORDINALS)})(?:st|nd|rd|th)?"
SIGNS = {
    r"< ?=|=<": "≤",
    r"> ?=": "≥",
    r"\*\*| ?\^ ?": "^",
    r"[\[{]|\bopen (?:bracket|paren\w*) ": "(",
    r"[\]}]| close (?:bracket|paren\w*)": ")",
    r"(?<=[\d)]) (?=\([^a-z()]*[a-z]?[^a-z()]*[-+][^a-z()]*[a-z]?\))": "",
    rf"(?<![\w)] )\b(?:minus|negative) (?={LETTER}|\()|\bnegative (?=[a-z]\b|\()": "-",
    r"(?<=\d) (?=[xyn](?: ?[+=<>≤≥^]| - | ?[,.?]*$| (?:plus|minus|equals|squared|cubed|is|when|if)\b))": "",
    r"(?<=[\w)]) (?:lots|groups) of (?=\(|\d*[b-z]\b)": " × ",
    rf"\b(?:multiply|times) (-?\d*[a-z]?) by (?=\(|\d*{TERM})": r"\1 × ",
    r"(?<=\d) x (?=[b-hj-z]\b|\()": " × ",
    r"(?<=\d) times by (?=[-\d(])|(?<=\d) timesed by ": " × ",
    r"(?<=[\w)]) subtract (?=[\d(]|[b-z]\b)(?![\w. ]{1,6} from)(?<![a-z]{3} subtract )": " - ",
    rf"\b(?:the )?square of ({N}|{LETTER})|(?:^|(?<=you )|(?<=[.,?] ))square ({N}|{LETTER})": r"(\1\2)^2",
    rf"\b(?:the )?cube of ({N}|{LETTER})|(?:^|(?<=you )|(?<=[.,?] ))cube ({N}|{LETTER})": r"(\1\2)^3",
    r"\((\d+|[a-z])\)(?=\^)": r"\1",
    r"(?<![\w)])([a-z\d]+ ?(?:[-+]|plus|minus) ?[a-z\d]+),? all (squared|cubed)": r"(\1) \2",
    r"(?<=\)) all(?= squared| cubed)": "",
    r"(?<![\w)])(-\d+),? (?:in brackets,?|all) (squared|cubed)": r"(\1) \2",
    r"(?<=\d[a-z] )-(?=\d)|(?<=\b[a-z] )-(?=\d)(?<![=a] -)": "- ",
    r"(?<![\w)])([a-z]) ?= ?(?=[-\d.( ]*(?!\1)[a-z](?![a-z'])(?<! a)(?<! i))": "",
}
"""The last makes `y = 3x + 2` the expression that it names."""
STEPS = {
    r"doubl\w+": "2×",
    r"tr[ie][pb]l\w+": "3×",
    r"halve[sd]?": "÷2",
    rf"(?:multipl\w+|times\w*|×)(?: it| that| this)?(?: by)? ({N})": "{}×",
    rf"(?:divide[sd]?|÷)(?: it| that| this)?(?: by)? ({N})": "÷{}",
    rf"(?:add(?:s|ed)?(?: on)?|plus|\+|increased by) ({N})(?: to (?:it|that))?": "+{}",
    rf"(?:subtract(?:s|ed)? |(?:takes?|took)(?: away| off)? |minus |decreased by |- ?)({SIZE})(?: away| off)?": "−{}",
}
OUTCOMES = RELATIONS | {"=": r"gets?|got|gives?|makes?|equals?|=|is|was|ends? up with|comes to|have"}
BETWEEN = r"(?:[ ,.;:]|\b(?:and|then|i|you|he|she|it|that|to|from|the|my|answer|result|if|when|now|is|gets?)\b)*?"
UNKNOWN = r"(?:a|my|some|the) (?:mystery |secret )?number"
OPENINGS = {
    rf"(?:(?:think\w*|thought) of |pick |start with )?{UNKNOWN}": "",
    rf"(?:twice|doubl\w+|2 times) {UNKNOWN}": "2×",
    rf"tr[ie][pb]l\w+ {UNKNOWN}": "3×",
    rf"({N}) (?:times|×) {UNKNOWN}": "{}×",
    rf"(?:multipl\w+|times) {UNKNOWN} by ({N})": "{}×",
    rf"(?:({N}) more than|add ({SIZE}) to) {UNKNOWN}": "+{}",
    rf"(?:subtract|take) ({SIZE}) (?:away )?from {UNKNOWN}": "−{}",
}


def _after(row: str, step: str) -> str:
    whole = row if row == "x" or (step[0] == "÷" and " " not in row) else f"({row})"
    if step[-1] == "×":
        return step[:-1] + whole
    return f"{whole}/{step[1:]}" if step[0] == "÷" else f"{row} {step[0].replace('−', '-')} {step[1:]}"


def _next_step(steps: dict[str, str], text: str, at: int) -> tuple[str, int] | None:
    for pattern, step in steps.items():
        if found := re.compile(f"{BETWEEN}(?:{pattern})").match(text, at):
            return step.format(*filter(None, found.groups())), found.end()
    return None


def _riddle(text: str) -> str:
    """A number that is doubled, has 3 added and gives 11 is `2x + 3 = 11`."""
    starts = [(found, step) for pattern, step in OPENINGS.items() if (found := re.search(rf"(?<!\w){pattern}", text))]
    if not starts:
        return text
    start, step = min(starts, key=lambda pair: pair[0].start())
    row, at = _after("x", step.format(*filter(None, start.groups()))) if step else "x", start.end()
    while taken := _next_step(STEPS, text, at):
        row, at = _after(row, taken[0]), taken[1]
    ending = _next_step({rf"(?:{said}) ({N})": f"{sign} {{}}" for sign, said in OUTCOMES.items()}, text, at)
    # "3 more than twice a number" goes on before the part that was read.
    if row == "x" or not ending or re.search(r"\d", text[: start.start()]) or re.search(r"\d/\d", row):
        return text
    return f"{text[: start.start()]}, {row} {ending[0]}{text[ending[1] :]}"


def in_signs(typed: str) -> str:
    """As plain text. Where x is plainly a letter, the x of "is 3x 12?" is not times."""
    lettered = re.search(r"(?i)\bx ?(?:=|is\b)|\dx \d+x", typed)
    text = plain(re.sub(r"(?<=\dx) (?=\d)", ", ", typed) if lettered else typed)
    if re.search(r" x (?:minus|-) .*(?:=|equals)", typed):
        text = re.sub(r"(?<=\d) × - ?", "x - ", text)
    text = re.sub(
        rf"(?<=[\d)])(?<![a-z] \d) (?:raised )?to the {INDEX}(?: power)?(?! \d)"
        rf"|(?<=[\w)]) (?:raised to(?: the)?|to the) {INDEX}(?: power|(?=[?.,]|$))",
        lambda found: f"^{ORDINALS.get(index := found[1] or found[2], index)}",
        _riddle(text),
    )
    for old, new in SIGNS.items():
        text = re.sub(old, new, text)
    for sign, said in RELATIONS.items():
        text = re.sub(rf"({ROW}) is (?:{said}) (?=-?\d)", rf"\1 {sign} ", text)
        text = re.sub(rf"(?<!\bis )({ROW}) (?:{said}) (?=-?\d)", rf"\1 {sign} ", text)
        text = re.sub(rf"(?<=\d) is (?:{said}) (?=-?\d*{TERM})", f" {sign} ", text)
    text = re.sub(r"(?<=[\w)]) (?:equals|is equal to) (?=[-\d(]|[b-z]\b)", " = ", text)
    means = r"(?:is|was|were|be|equal|as|being|stands for|is worth|with|for)"
    text = re.sub(
        rf"(?<![-+×÷=] )(?<![\w')/^+-])([b-hj-z]|a(?= is| be| was)) {means} ({N})(?![\w(]| [-+×÷=])", r"\1 = \2", text
    )
    return re.sub(
        rf"(?<![\w.] [-+×÷] )(?<![\w.])({N}) (?:in )?(?:for|in place of) ({LETTER}|a(?= in))", r"\2 = \1", text
    )


def as_divisions(typed: str) -> str:
    """Where the order of operations is the topic, `12/2` is a division to be done in its turn."""

    def sign(bar: re.Match[str]) -> str:
        return "/" if bar[1] and bar[2] and int(bar[1]) < int(bar[2]) else " ÷ "

    return re.sub(r"(\d*) ?/ ?(?=(\d*))", lambda bar: bar[1] + sign(bar), typed)

"""Ranges and loops that are said in words, turned into the code that they describe."""

import re

from core.catalog.numbers import numbers_in, plain
from core.diagnose.rules import Probe

WHOLE = r"(?<![\w./])(-?\d+)(?![\d/_]|\.\d|st|nd|rd|th)"
LINK = r"(?: (?:value|number|point|size|argument|is|was|were|of|at|from|on|with|by|to|in|before|be|=))* "
PLURALS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "tens": 10}
PARTS = {
    "step": rf"\b(?:step(?:s|ping|ped)?|increment\w*|jump\w*|(?:3rd|third) (?:number|argument)){LINK}{WHOLE}s?"
    rf"|\b(?:by|in) {WHOLE}s?",
    "start": rf"\b(?:start\w*|beg[ia]n\w*|from|1st (?:number|argument)){LINK}{WHOLE}",
    "stop": rf"\b(?:stop\w*|end\w*|finish\w*|to|until|2nd (?:number|argument)){LINK}{WHOLE}",
}
WRITING = (
    r"\b(?:write|which (?:range|call)|what (?:range|call|arguments)|wants? (?:to|a|the|\w+ loop|-?\d)|using range"
    r"|fill in"
    r"|should go|can you (?:count|loop|print|get|make)|goes in|(?:i'd|would) like|need a|how (?:do|would|can|could"
    r"|should) (?:i|you|we|he|she)|how to"
    r"|what (?:\w+ ){0,4}(?:put|use|need|type)|give me|make a|code (?:for|to|that))"
)


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def named_parts(text: str) -> tuple[dict[str, str], str]:
    """The start, stop and step that plain `text` names, and the words that are left, with `@` where they were."""
    text = re.sub(rf"\b(?:{'|'.join(PLURALS)})\b", lambda match: str(PLURALS[match[0]]), text)
    parts = {}
    for name, pattern in PARTS.items():
        if found := re.search(pattern, text):
            parts[name] = found[found.lastindex or 0]
            text = text.replace(found[0], "@", 1)
    if re.search(r"\b(?:down|backwards?)\b", text) and not parts.get("step", "").startswith("-"):
        parts["step"] = f"-{parts.get('step', '1')}"
    return parts, text


def _spoken(typed: str) -> str:
    text = plain(re.sub(r"(?<=\d),(?=-?\d)", ", ", typed))
    if (
        re.search(r"\bsteps?\b", text)
        and "range" not in text
        and len(named_parts(text)[0]) == len(numbers_in(text)) == 3
    ):
        text = f"{text} range"
    text = re.sub(r"(-?\d+) (?:as|for) (?:the|its) (start|stop|end|step)", r"\2 \1", text)
    text = re.sub(r"\bif (?:i|you|we) (?:write|type|use|put) (?=(?:a )?range)", "", text)
    if not re.search(r"\brange\b", text) or re.search(WRITING, text):
        return typed
    if re.search(r"\b(?:1|2|3|single) (?:argument|number|parameter)", text):
        return typed
    if listed := re.search(
        r"\brange (?:of |with )?(-?\d+(?:,? (?:and |comma )?-?\d+){0,2})\b(?! (?:to|numbers|arg|\w+ to)|[./]\d)", text
    ):
        return text.replace(listed[0], f"range({', '.join(re.findall(r'-?[0-9]+', listed[1]))})")
    text = re.sub(r"(?:no|without an?) (?:start|step)\w*(?: value)?", "", text)
    parts, rest = named_parts(re.sub(r"\brange (?:of )?(?=-?\d+ (?:up )?to)", "range from ", text))
    if (
        "stop" not in parts
        or ("step" in parts and "start" not in parts)
        or re.search(r"inclusive|or @?\d|@ (?:before|short|early|less|after)", rest)
    ):
        return typed
    call = f"range({', '.join(parts[name] for name in ('start', 'stop', 'step') if name in parts)})"
    return re.sub(r"\brange\b", call, rest.replace("@", ""), count=1)


def _counter(typed: str) -> str:
    """As in "count starts at 0 and a loop over range(5) adds 2 each time"."""
    call = re.search(r"(?:for (\w+) in )?(range\([^()]*\))", typed)
    if not call or "+=" in typed or re.search(r"(\w+) = \1\b", typed):
        return typed
    text = plain(typed.replace(call[0], " "))
    start = re.search(
        rf"(?:\b(?:start\w*|begin\w*) (?:\w+ ){{0,3}}?(?:at|from|with|as)|set \w+ to|ha(?:s|ve)|\w+ (?:=|is)) {WHOLE}",
        text,
    )
    each = re.search(
        rf"\b(?:add\w*|(?:go\w* up|increas\w+)(?: \w+)? by|gain\w*|earn\w*|(?P<down>subtract\w*|los\w+|takes? away))"
        rf" (?:{WHOLE}|(?:on |up )?(?:each|every|all|the loop variable|{call[1] or 'i'}\b))",
        text,
    )
    if not each or not (start or each[2]) or len(numbers_in(text)) != bool(start) + bool(each[2]):
        return typed
    if re.search(r"how many times", text):
        return typed
    change = f"{'-' if each['down'] else '+'}= {each[2] or 'i'}"
    return f"total = {start[1] if start else 0}; for i in {call[2]}: total {change}; what is total"


def as_code(typed: str) -> str:
    """`typed`, with whatever it says of a range in words put as code."""
    size = re.search(r"(?:has|of|with|holds|contains) (\w+) (?:items|elements|names|things|letters|values)", typed)
    if size and plain(size[1]).isdigit() and "len(" in typed:
        typed = re.sub(r"len\(\w+\)", plain(size[1]), typed.replace(size[0], ""))
    return _counter(typed if "range(" in typed else _spoken(typed))


def read_writing(text: str, typed: str) -> Probe | None:
    """The learner is asked to write a range, given its ends or the numbers that it should give."""
    if not re.search(WRITING, text) or re.search(r"not includ|exclu|\bsum\b|\badd|\d\.\d|\d/", text):
        return None
    listed = [int(each) for each in re.findall(r"-?\d+", typed)]
    if len(listed) > 2 and re.search(r"\d(?:,? (?:and |then )?|,)-?\d+(?:,? (?:and |then )?|,)-?\d", typed):
        step = listed[1] - listed[0]
        fits = step and listed == list(range(listed[0], listed[0] + step * len(listed), step))
        return _writing(listed[0], listed[-1], abs(step)) if fits else None
    if (times := re.search(r"(?<![\d-])(\d+) times", text)) and len(numbers_in(text)) == 1:
        return ask("repeat", times[1])
    span = r"(?:from |between )?(-?\d+)(?: (?:up |down )?to(?: and including)? | through | thru | - | and )(-?\d+)"
    parts, rest = named_parts(re.sub(r"(?:include|reach) (?=\d)", "to ", re.sub(span, r"from \1 to \2", text)))
    if not {"start", "stop"} <= parts.keys() or numbers_in(rest):
        return None
    low, high, step = int(parts["start"]), int(parts["stop"]), abs(int(parts.get("step", 1)))
    if parity := re.search(r"\b(?:even|odd|every other)\b", text):
        step, way = 2, 1 if high >= low else -1
        low += way * (parity[0] != "every other" and low % 2 != (parity[0] == "odd"))
    elif "step" not in parts and re.search(r"every|skip|multiple", text):
        return None
    return _writing(low, high, step) if step else None


def _writing(low: int, high: int, step: int) -> Probe:
    return ask("write", str(low), str(high)) if step == 1 else ask("write-steps", str(low), str(high), str(step))

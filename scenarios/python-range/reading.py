"""What is asked about a range, or about the code around it."""

import re

from core.catalog.numbers import numbers_in, plain
from core.diagnose.rules import Probe, Question

from .finding import find_code
from .prose import ask, named_parts, read_writing

ORDINALS = {"2nd": 1, "3rd": 2, "third": 2, "4th": 3, "fourth": 3, "5th": 4, "fifth": 4}
CALL = r"range\((?:[^()]|\([^()]*\))*\)"
COUNT = r"how many|how long|length|(?<!last )(?<!1st )(?<!final )(?<!est )number of|how often|\d times|\bsize\b"
FIRST = r"\b1st\b|\bstarts?\b|\bbegins?\b|starting"
LAST = r"\blast\b|\bends?\b|\bstops?\b|\bfinal|\bfinish|\bafter(?:wards)?\b|up to\W*$|how (?:far|high)"
CONTAINS = (
    r"includ|contain|reach|get (?:up )?to|go (?:all the way )?(?:up )?to|appear|part of|\bin\b|print|ever\b|hit|see"
    r"|show|have|give|produce|1 of"
)
OTHER_CODE = (
    r"\b(?:while|def|break|continue|else|elif|enumerate|zip|input|import|random|randint|randrange|lambda|return)\b"
)
FILLER = (
    r"ok|okay|so|now|and|but|then|what|how|about|if|it|was|were|is|try|instead|with|for|the|this|one|i|we|use|wrote"
)


def _about_range(call: str, words: str, previous: Probe) -> Probe | None:
    numbers = numbers_in(re.sub(r"\d+(?:st|nd|rd|th)\b|\b1 of", "", words))
    first, last = re.search(FIRST, words), re.search(LAST, words)
    mending = re.search(r"\b(?:change|fix|rewrite|alter)\b.*(?:includ|reach|end|get|up to|print)", words)
    if mending and len(numbers) == 1 and (start := re.fullmatch(r"range\((-?\d+), -?\d+\)", call)):
        return ask("write", start[1], numbers[0]) if numbers[0].isdigit() and int(numbers[0]) > int(start[1]) else None
    if (parity := re.search(r"\b(even|odd) (?:numbers|values|ones)", words)) and re.search(
        r"how many|which|what", words
    ):
        picked = f"[n for n in {call} if n % 2 == {int(parity[1] == 'odd')}]"
        if not re.search(rf"{FIRST}|{LAST}|sum|add|total|est\b", words):
            return ask("value", f"len({picked})" if re.search(COUNT, words) else picked)
    if re.search(
        r"\b(?:even|odd|average|mean of|product|(?:what|which|data) type|type of|memory|change|fix|middle)\b", words
    ):
        return None
    if re.search(
        r"what (?:does|do|is) (?:the|each) (?:\w+ ){1,4}(?:in @ )?(?:mean|do|for|tell)\b|argument|parameter", words
    ):
        return ask("meaning", call)
    # The words describe a loop's body, and the question is about what that works out.
    body = r"\b(?:add(?:s|ed)? -?\d|doubles?|multipl[yi]\w*|subtracts?|squares? (?:it|each))\b"
    if re.search(body, words) and not re.search(r"how many times", words):
        return None
    if re.search(COUNT, words):
        return ask("turns" if re.search(r"times|how often", words) else "count", call)
    if re.search(r"\bsum\b|add\w* (?:\w+ ){0,3}(?:up|together)|\btotal\b", words):
        return ask("value", f"sum({call})")
    if re.search(r"(?:small|low)est and|(?:bigg|larg|high)est and", words):
        return ask("ends", call)
    if extreme := re.search(r"(biggest|largest|highest|greatest|max)|smallest|lowest", words):
        return ask("value", f"{'max' if extreme[1] else 'min'}({call})")
    if first or last:
        return ask("ends" if first and last else "first" if first else "last", call)
    if (ordinal := re.search(rf"({'|'.join(ORDINALS)}) (?:number|value|item|element)", words)) and "mean" not in words:
        return ask("value", f"{call}[{ORDINALS[ordinal[1]]}]")
    if len(numbers) == 1 and re.search(CONTAINS, words) and not re.search(r"\bwhat (?:does|numbers|will|is)", words):
        return ask("contains", call, numbers[0]) if re.fullmatch(r"-?\d+", numbers[0]) else None
    if len(numbers) == 1 and not re.search(r"want|expect|think|say|said|hop|year|grade|question", words):
        return None
    follows = not re.sub(rf"\b(?:{FILLER})\b|\W", "", words) and re.search(r"about|and|now|try|instead|what if", words)
    if follows and previous.kind in ("count", "turns", "first", "last", "ends", "contains"):
        return ask(previous.kind, call, *previous.values[1:])
    if (
        follows
        and previous.kind == "value"
        and (outer := re.fullmatch(r"(len|sum|max|min)\(range\([^()]*\)\)", previous.values[0]))
    ):
        return ask("value", f"{outer[1]}({call})")
    return ask("numbers", call)


def _about_code(lines: list[str], words: str, previous: Probe) -> Probe | None:
    stores = [line for line in lines if re.match(r"\w+ = ", line)]
    rest = [line for line in lines if line not in stores]
    if len(lines) == 2 and not stores and all(re.fullmatch(r"(?:list\()?range\([^()]*\)\)?", line) for line in lines):
        calls = [line[5:-1] if line.startswith("list") else line for line in lines]
        sameness = re.search(r"same|equal|equivalent|different|identical", words) and not re.search(COUNT, words)
        return None if re.search(r"sum|total", words) else ask("same" if sameness else "both", *calls)
    if len(rest) == 1 and (loop := re.fullmatch(rf"for (\w+) in ({CALL}): (pass|print\(.*\))", rest[0])):
        plain_loop = loop[3] in ("pass", f"print({loop[1]})")
        if plain_loop or re.search(COUNT, words):
            call = _inlined(loop[2], stores)
            return _about_range(call, words, previous) if re.search(r"[a-z]", words) else ask("numbers", call)
    if len(rest) == 1 and (bare := re.fullmatch(rf"(?:print\((?=list))?(?:list\()?({CALL})\)*", rest[0])):
        probe = _about_range(_inlined(bare[1], stores), words, previous)
        if not probe or probe.kind != "numbers" or rest[0] == bare[1]:
            return probe
    if re.search(COUNT, words) and any("print(" in line and line.startswith("for") for line in lines):
        return ask("lines", *lines)
    if any(line.endswith("pass") for line in lines) or re.search(COUNT, words):
        return None
    if any("print(" in line for line in lines):
        return ask("output", *lines)
    if re.search(r"\b(?:1st|last)\b", words):
        return None
    if re.match(r"for |\w+ [-+*]?= ", lines[-1]):
        names = dict.fromkeys(re.findall(r"(\w+)(?: [-+*]?= |\.append)", " ".join(lines)))
        asked = [name for name in names if re.search(rf"\b{re.escape(name.lower())}\b", words)] or list(names)
        return ask("value", *lines, asked[0]) if len(asked) == 1 else None
    return ask("value", *lines) if len(rest) == 1 else None


def _inlined(call: str, stores: list[str]) -> str:
    for store in reversed(stores):
        name, expression = store.split(" = ", 1)
        expression = expression if re.fullmatch(r"-?\w+|\[.*\]|'.*'", expression) else f"({expression})"
        call = expression.join(re.split(rf"\b{name}\b", call))
    return call


def _changed(text: str, call: str, previous: Probe) -> Probe | None:
    """ "What if it started at 5?" is the last question again, with one of the range's arguments replaced."""
    parts, rest = named_parts(re.sub(r" (?:instead of|rather than|not) -?\d+", "", text))
    spare = (
        rf"{FILLER}|an?|make|made|change[ds]?|add(?:ed)?|had|has|you|same|time|happens|set|go|goes|went|going|up"
        rf"|count\w*"
    )
    if not parts or re.sub(rf"\b(?:{spare})\b|\W", "", rest):
        return None
    given = call[6:-1].split(", ")
    arguments = dict(zip(("start", "stop", "step"), ["0", *given] if len(given) == 1 else given, strict=False)) | parts
    # Writing in a start that was left out would hide the belief that it is 1.
    new = parts["stop"] if len(given) == 1 and parts.keys() == {"stop"} else ", ".join(arguments.values())
    kind = "numbers" if previous.kind == "first" and "start" not in parts else previous.kind
    return ask(kind, *(each.replace(call, f"range({new})") for each in previous.values))


def _without_code(question: Question) -> Probe | None:
    text, previous = question.text, question.previous
    if probe := read_writing(text, question.typed):
        return probe
    # "Does it include 5?" and "what is the last number?" are about the range under discussion.
    calls = [] if previous.kind == "idea" else re.findall(r"range\([^()]*\)", " ".join(previous.values))
    if len(calls) == 1 and (probe := _changed(text, calls[0], previous)):
        return probe
    general = (
        r"\b(?:ranges?|always|python|stop value|default|why|how did|sure|wrong|again|list|index|loops|step)\b"
        r"|\ba (?:for )?loop"
    )
    if len(calls) == 1 and not re.search(general, text):
        own = (
            rf"ok|okay|{FILLER}|s|its|that|does|do|will|would|be|are|there|number|numbers|value|values|in|of|many"
            r"|times|them"
        )
        own += (
            r"|all|loop|run|give|print|printed|prints|last|1st|sum|total|add|up|they|included?|end|stop|start|at"
            r"|where|long|length|which|you|get|to|reach|biggest|smallest|items|\d+"
        )
        if not re.sub(rf"\b(?:{own})\b|\W", "", text):
            probe = _about_range(calls[0], text, previous)
            if question.numbers and probe and probe.kind in ("first", "last") and re.search(r"^what|/", text):
                return None
            return probe if probe and (probe.kind != "numbers" or re.search(r"numbers|values", text)) else None
    return None


def read_code(question: Question) -> Probe | None:
    if re.search(r"range\([^()]*(?:__|\?)[^()]*\)", question.typed):
        asked = re.sub(r"(?:for \w+ in )?range\([^()]*\)", "", question.typed)
        return _without_code(Question(f"Write {asked}", question.previous, question.opening))
    found = find_code(question.typed)
    if not found:
        return None
    lines, around = found
    if not any("range(" in line for line in lines):
        return None if lines else _without_code(question)
    if re.search(rf"{OTHER_CODE}(?= ?[(:\w]+ ?[(:<>=])|\bbreak\b|\belse:|[=\[(] ?@|@ ?[\])]", around) and not re.search(
        r"\(@\)", around
    ):
        return None
    return _about_code(lines, plain(re.sub(r"(?<=\d),(?=\d)", ", ", around)), question.previous)

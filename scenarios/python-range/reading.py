"""Finding the code in a question, and what is asked about it. Code is read as typed, since `plain` rewrites it."""

import ast
import re
import warnings

from core.catalog.numbers import numbers_in, plain
from core.diagnose.rules import Probe, Question

STARTS = re.compile(
    r"(?P<heading>\bfor \w+ in |\bif (?=[^:,?]+[=<>][^:,?]+:))|(?P<store>\b[A-Za-z_]\w* ?[-+*]?=(?!=) ?)"
    r"|(?P<value>\b(?:print|list|tuple|len|sum|max|min|sorted|reversed|range|\w+\.append)\(|\[(?=[^\]]* for )|\b\w+\[)"
)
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


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _expression(text: str) -> tuple[str, int] | None:
    """The longest expression that `text` begins with, tidied, and how much of `text` it takes."""
    ends = [match.end() for match in re.finditer(r"[\w'\"]\b|[)\]'\"]", text.split("\n")[0].split("`")[0])]
    for end in reversed(ends):
        # English carries on where code stops: "range(3) is", "range(2) and range(4)", "range(5), what".
        outside = text[:end]
        while (inner := re.sub(r"\([^()]*\)|\[[^\[\]]*\]|'[^']*'|\"[^\"]*\"", "~", outside)) != outside:
            outside = inner
        if re.search(r"[,()\[\]#]|\b(?:is|and|or|if|in|not)\b|\.(?!append|\d)|[\w~] +[\w~]| - [a-z]{2,}$", outside):
            continue
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.unparse(ast.parse(text[:end].strip(), mode="eval")), end
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


def _code(typed: str) -> tuple[list[str], str] | None:
    """The statements, one to a line, and the words around them with `@` for each."""
    text = typed.translate(str.maketrans("−–“”‘’", "--\"\"''"))
    text = re.sub(r"\b(range|list|len|sum|print) ?\(", lambda m: f"{m[1].lower()}(", text, flags=re.I)
    text = re.sub(r"\b(?:rnage|ragne|rang|raneg|rage|renge)(?=\()", "range", text)
    if spoken := re.match(
        r"(?:what (?:does|is|do you get (?:from|for)) )?range (?:from |of )?(-?\d+) to (-?\d+)(.*)", plain(text)
    ):
        text = text if re.search(r"\d", spoken[3]) else f"range({spoken[1]}, {spoken[2]}){spoken[3]}"
    text = re.sub(r"\bFor(?= \w+ in )", "for", text)
    text = re.sub(r"\b[Rr]ange (?:of )?(-?\d+(?:, ?-?\d+){0,2})\b(?! (?:to|numbers)|,)", r"range(\1)", text)
    text = re.sub(r"\b([a-z]) (?:is|equals|be) (-?\d+)\b", r"\1 = \2", text)
    lines: list[str] = []
    words, heading, at = "", "", 0
    while start := STARTS.search(text, at):
        gap = text[at : start.start()]
        begins = start.start() if start["value"] else start.end()
        if not (found := _expression(text[begins:])):
            return None
        if heading and re.search(r"\w", gap):
            lines, heading = [*lines, f"{heading}pass"], ""
        # A loop's body is one statement here, so a second one inside it would be misplaced.
        if not heading and lines and lines[-1].startswith("for") and re.search(r"\n[ \t]+$", gap):
            return None
        if lines and re.match(r"for .*print\(", lines[-1]) and ";" in gap:
            return None
        at, words = begins + found[1], f"{words}{gap} @ "
        if start["heading"]:
            heading += f"{start[0]}{found[0]}: "
        else:
            store = re.sub(r" ?([-+*]?=) ?", r" \1 ", start["store"] or "")
            lines, heading = [*lines, f"{heading}{store}{found[0]}"], ""
    lines += [f"{heading}pass"] * bool(heading)
    return lines, re.sub(r"@(?:[\s:;`]*@)+", "@", f"{words}{text[at:]}").replace("`", "")


def _about_range(call: str, words: str, previous: Probe) -> Probe | None:
    numbers = numbers_in(re.sub(r"\d+(?:st|nd|rd|th)\b|\b1 of", "", words))
    first, last = re.search(FIRST, words), re.search(LAST, words)
    if re.search(
        r"\b(?:even|odd|average|mean of|product|type|memory|skip|missing|left out|change|fix|middle)\b", words
    ):
        return None
    if re.search(
        r"what (?:does|do|is) (?:the|each) (?:\w+ ){1,4}(?:in @ )?(?:mean|do|for|tell)\b|argument|parameter", words
    ):
        return ask("meaning", call)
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
    if len(numbers) == 1:
        return None
    follows = not re.sub(rf"\b(?:{FILLER})\b|\W", "", words) and re.search(r"about|and|now|try|instead|if", words)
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
        sameness = re.search(r"same|equal|equivalent|different", words) and not re.search(COUNT, words)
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


def _without_code(question: Question) -> Probe | None:
    text, previous = question.text, question.previous
    writing = re.search(
        r"\b(?:write|which range|what range|want to|using range|fill in|should go"
        r"|how (?:do|would|can|could|should)|what (?:\w+ ){0,4}(?:put|use|need|type)|give me)\b",
        text,
    )
    if writing and not re.search(r"even|odd|step|every|skip|\bby\b|in \d+s|not includ|exclu|sum|add", text):
        if span := question.find(r"(?<![\d,] )#(?: (?:up |down )?to(?: and including)? | through | thru | - )#"):
            return ask("write", *span) if all(re.fullmatch(r"-?\d+", each) for each in span) else None
        if span := question.find(r"(?:include|reach|end (?:at|on)|up to) #\D*\bstart\w* (?:from|at) #"):
            return ask("write", *reversed(span))
        listed = [int(each) for each in re.findall(r"-?\d+", question.typed)]
        if len(listed) > 2 and listed == list(range(listed[0], listed[0] + len(listed))):
            return ask("write", str(listed[0]), str(listed[-1]))
        if (times := question.find(r"# times")) and times[0].isdigit():
            return ask("repeat", *times)
    # "Does it include 5?" and "what is the last number?" are about the range under discussion.
    calls = [] if previous.kind == "idea" else re.findall(r"range\([^()]*\)", " ".join(previous.values))
    change = question.find(
        r"^\W*(?:and|what|how|now|try)\D*\b(step|start|stop|end)(?:s|ed|ped|ing)?(?: of| was| is| were| at| from"
        r"| by)* #\W*$"
    )
    if change and len(calls) == 1 and previous.values[0] == calls[0]:
        given = calls[0][6:-1].split(", ")
        given = ["0", *given] if len(given) == 1 else given
        at = {"start": 0, "step": 2}.get(change[0], 1)
        given[at : at + 1] = [change[1]]
        return ask(previous.kind, f"range({', '.join(given)})", *previous.values[1:])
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
    found = _code(question.typed)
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

"""Telling a sentence that prescribes a change to the program from one that asks the learner to look or think.

Open questions (which, where, how, why) seldom carry a fix. Proposals and leading yes-or-no questions usually do,
so those are refused unless what they propose is a way of studying the program.
"""

import re
from collections.abc import Collection

_EDIT = (
    r"(?:add|subtract|multipl|divid|increas|decreas|increment|decrement|us|put|mov|plac|insert|delet|remov|drop|los"
    r"|skip|swap|switch|replac|chang|rewrit|rearrang|reorder|flip|revers|sort|wrap|prefix|surround|(?:un|de)?indent"
    r"|(?:re)?set|(?:re)?assign|stor|sav|keep|kept|initiali[sz]|start|begin|began|return|hand|append|call|convert"
    r"|cast|turn|cop|mak|made|creat|build|built|defin|declar|import|loop|iterat|check|test|split|join|slic|tak|took"
    r"|pass|repeat|wrot|writ|typ|updat|extend|stop|break|go|went|giv|gave|rais|lower|combin|nest|group|bracket|glu"
    r"|shift|exclud|includ|treat|handl|compar|count|walk|pull|lift|push|leav|left|strip|round|recurs|send|sent|seed"
    r"|attach|collect|get rid|appl|tack|stick|accumulat|filter|negat|index|unpack|catch|guard|exit|captur|bump)"
    r"(?:[pt]?(?:ed|ing)|e|es|s|y|ied|ying)?\b"
)
_STUDY = (
    r"(?:trac|step|draw|drew|sketch|explain|describ|say|tell|find|think|imagin|predict|point|show|spot|read"
    r"|r[ua]n|nam|list|notic|watch|follow|evaluat|print|act|talk|pictur|recall|remember|guess|identif|work|figur"
    r"|convinc|com(?:e|ing) up|expect|know|stat|label|play|pretend|restat|summari|locat|invent|account|reproduc)\w*"
    r"|(?:writ|wrot|jot|not)\w+ (?:\w+ ){0,3}(?:down|out)\b|(?:walk|tak)\w* (?:me|us)|put your finger"
    r"|(?:be|see|seeing)\b|look\w* (?:at|again|closely|back)"
    r"|(?:walk|go)\w* through (?:the (?:\w+ )?(?:test|example|call)|your|it|what)|count how"
    r"|(?:giv|mak)\w* (?:me|an? (?:\w+ )?(?:table|example|prediction|guess|input))"
    r"|compar\w+ (?:the|your|what|that|those) (?:\w+ )?(?:expected|output|result|answer|test|you)"
    r"|(?:check|test)\w* (?:that|your|what|how|it\b)"
)
_AN_INPUT = (
    r"(?:(?:an?|the|your|that|when the) )?(?:\w+ )?"
    r"(?:input|test|example|case|empty|line \d|\w+ (?:is|are|has|have|had|holds?|with (?:only|just|no|one|two))\b)"
)
_BY_HAND = r"\b(?:on paper|by hand|in your head|out loud|aloud|own words|pencil|finger|step-through|a table)\b"
_FILLER = r"(?:(?:just|simply|also|first|then|maybe|perhaps|only|instead|please|now|somehow|really|to|about|of) )*+"
_CLAUSE = r"(?:^|[,;:] )(?:(?:so|and|but|then|now) )?"

# Whatever follows one of these is a fix, unless it is a way of studying the program or an input to think about.
_PROPOSES = (
    r"\bwhy (?:not|don't (?:you|we))|\b(?:how|what) about|\bwhat if(?: you| we)?"
    r"|\bhave you (?:tried|considered|thought)"
    rf"|{_CLAUSE}(?:(?:could|can|would|should|shall|might) (?:you|we)(?! try)|consider)"
)
# Whatever follows one of these is a fix if it is an edit.
_MAY_PROPOSE = (
    rf"{_CLAUSE}(?:(?:do|did) (?:you|we) (?:need|want|have|mean|remember)|remember|let's|(?:\w+ you )?try)"
    r"|\b(?:if|suppose|unless) (?:you|we)(?: were)?"
    r"|\byou(?:'ll|'d)? (?:\w+ )?(?:need|should|could|must|have to|might(?: want)?|want|ought)"
    r"|\b(?:help|better|easier|simpler|safer|worth|sense|enough|(?:trick|fix|key|answer) is)"
    rf"|{_CLAUSE}(?:would|will|might|could)(?= \w+ing\b)"
)
_ORDERS = r"^(?:(?:after|before|at|in|on|for|inside|once|when|to|if)\b[^,]*, )?|[,;] (?:so|and|then) |: "
_NOT_ORDERS = r"\w+(?:ing|ed|[^s]s)\b|take a|go back|start with the|keep going|compare"
# These carry a fix whatever verb is in them.
_TELLS = (
    rf"{_CLAUSE}(?:should|would|could|is|are|do|does|did|ca|wo)n't\b|^(?:perhaps|maybe|surely)\b"
    r"|\bforg[eo]t\w* (?:to|an?|the)\b|\bmissing (?:an?|the|its)\b|\bcode missing\b"
    r"|\ba job for\b|\bbelongs (?:\w+ )?(?:in|out|above|below|after|before)|"
    r"^don't you (?:want|need|mean)"
    r"|\bdid you know\b"
    r"|\b(?:needs?|has|have|ought) to (?:be|go|come|start|read|sit|move|say) (?!true|for\b|so\b)(?=.*[.!]$)"
    r"|^have you (?:heard|come across|met|seen|looked (?:at|into|up) (?:the )?\w+ (?:method|function))\b"
    r"|^(?:would|might|could) (?!(?:you|we|your|it|that|this|they|there|python|any\w*|some\w*|a friend)\b)"
    r"(?!the (?:\w+ )?(?:result|answer|output|test|same)\b)"
    r"|^(?:would|will|does|is) .* (?:fix (?:it|this|that)|work better|be (?:a )?(?:better|safer|simpler)|do the trick)"
    r"|^(?:is|are|does|do)\b.* (?:you(?:'re)? (?:need|want|are looking for|looking for|after)|simpler|the one)\W*$"
    r"|^(?:should|would|could|might|does|do|is|was|did|can)\b.*\b(?:instead|rather than)\b"
    r"|^(?:should|does(?=.* (?:belong|need)))\b(?! (?:you|we)\b).* "
    r"(?:be|go|come|sit|belong|happen|start|move|live|run)s? (?:\w+ ){0,2}"
    r"(?:inside|outside|before|after|above|below|at (?:0|1|zero|one))\b"
    r"|\b(?:plus|minus) (?:one|1)\b(?![/.-]\w)|\b(?:add|subtract|tak)\w* (?:away )?(?:one|1) (?:to|from|off)\b"
    r"|\bone (?:less|more|bigger|smaller|higher|lower|past|further) than\b"
    r"|\b(?:suppose|(?:happen|work|change|help|better|pass)\w* if) (?!you\b|we\b|i\b)(?:\S+ ){1,6}?"
    r"(?:started|began|came|went|moved|sat|returned|used|stopped|said|lived|became|read"
    r"|(?:was|were) (?:\w+ed|set|reset|inside|outside|after|before|an? (?:copy|elif|while|if)))\b"
)
_OPEN = r"(?:\w+, )?(?:how(?! about)|which|where|when|why(?! not| don't)|what (?!if|about|happens|would|will|might))\b"

# A tutor's ways of turning to something, which use the verbs of an edit and propose none.
_WHERE_TO_LOOK = (
    r"(?:\b(?:let's|let us|can we|shall we|we can|we'll)|^(?:\w+,? )?(?=start|begin)) (?:first |now |just )?"
    r"(?:(?:start|begin)(?: off)?(?: with| small\w*| simpl\w+| by (?=look|think|trac|read|runn))"
    r"|go (?:back|over|through)(?: to)?"
    r"|take(?! away| out| off)|check|test|move on(?: to)?"
    r"|turn to|break (?:it|this|that) down|make sure|keep going|compare"
    r"|try (?:an?other|a \w+ (?:example|input|case)))\b"
    r"|\b(?:add|put|insert|plac|us)\w* (?:an? |some )?(?:print|debugger|breakpoint)\w*"
    r"|\b(?:call|run|test|try)\w* (?:it|this|that|code|(?:your|the) (?:function|program|code)) (?:with|on|for)\b"
    r"|\b(?:try )?(?:typ|enter|try|run|call)\w* code(?= ?[?.]| and\b| with\b| for\b)|\bhave you heard the (?:term|word)"
    r"|\b(?:try )?(?:add|put|insert|plac)\w* shown\b"
)
_OF_A_PROGRAM = (
    r"\b(?:code|line|loop|variable|function|method|list|string|text|dictionar|dict|key|index|indic|position|element|item"
    r"|condition|comparison|branch|case|statement|call|argument|parameter|return|result|value|counter|total|cop(?:y|ie)"
    r"|slic|range|bracket|parenthes|quote|operator|sign|indent|attribute|object|class|self|set|tuple|flag|check|test"
    r"|outside|inside|before|after|above|below|instead|plus|minus|stop|end|bound|limit|zero|empty|integer|whole|float"
    r"|divi|remainder|upper|lower|revers|sort|true|false|else|print|name|word|letter|charact|digit|first|last|one)\w*"
)


def _after(frame: str, sentence: str) -> list[str]:
    """What follows each use of the frame, leaving out ways of studying the program."""
    rests = (match["rest"] for match in re.finditer(rf"(?:{frame}) ?\b{_FILLER}(?=(?P<rest>.*))", sentence))
    return [rest for rest in rests if re.match(r"\w", rest) and not re.match(_STUDY, rest)]


def _prescribes(sentence: str) -> bool:
    if re.search(_TELLS, sentence):
        return True
    if re.search(_BY_HAND, sentence) or re.match(_OPEN, sentence):
        return False
    if any(re.match(_EDIT, rest) or not re.match(_AN_INPUT, rest) for rest in _after(_PROPOSES, sentence)):
        return True
    orders = [] if sentence.endswith("?") else _after(_ORDERS, sentence)
    proposals = _after(_MAY_PROPOSE, sentence) + [rest for rest in orders if not re.match(_NOT_ORDERS, rest)]
    return any(re.match(_EDIT, rest) for rest in proposals)


def _reveals(sentence: str, names: Collection[str]) -> bool:
    """A fix has to say what to change, or what to change it to. "Let's start small" says neither."""
    words = set(re.findall(r"\w+", sentence))
    return bool(
        re.search(_OF_A_PROGRAM, sentence)
        or {each for word in words for each in (word, re.sub(r"t?ing$", "", word))} & set(names) - {"a", "i"}
    )


def prescribes(hint: str, names: Collection[str]) -> bool:
    """Code should already be masked. `names` are the learner's own, and Python's."""
    sentences = re.split(r"(?<=[.?!])\s+", " ".join(hint.replace("’", "'").lower().split()))
    return any(_prescribes(re.sub(_WHERE_TO_LOOK, "look at ", each)) and _reveals(each, names) for each in sentences)

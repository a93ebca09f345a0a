"""How problems are worded. Each pattern is matched against the whole of a spelled problem."""

ASKING = (
    r"what is|what's|what are|work out|calculate|evaluate|compute|find(?! [a-z]\b(?! ?[-+×÷^]))"
    r"|write(?: down)?|convert|express|change(?! from)|give|the value of|the answer to|the result of|please"
)
# The form that an answer is asked for in: how a problem ends, and how that is said back.
FORMS = {
    "lowest": (r"in (?:its |the )?(?:simplest form|lowest terms)", "in its simplest form"),
    "mixed": (r"(?:as|to|into) a mixed (?:number|fraction)", "as a mixed number"),
    "improper": (r"(?:as|to|into) (?:an improper|a top.heavy) fraction", "as an improper fraction"),
    "decimal": (r"(?:as|to|into) (?:a )?decimal", "as a decimal"),
    "percent": (r"(?:as|to|into) (?:a )?percent(?:age)?", "as a percentage"),
    "fraction": (r"(?:as|to|into) (?:a )?(?:single )?fraction", "as a fraction"),
}
PLACES = {"whole number": 0, "whole": 0, "integer": 0, "unit": 0, "one": 0, "1": 0, "ten": -1, "hundred": -2}
PLACES |= {"thousand": -3, "ten thousand": -4, "hundred thousand": -5, "million": -6, "tenth": 1, "hundredth": 2}
PLACES |= {"thousandth": 3, "0.1": 1, "0.01": 2, **{str(10**power): -power for power in range(1, 7)}}

_LARGE, _SMALL = (
    r"(?:larger|largest|bigger|biggest|greater|greatest|more)",
    r"(?:smaller|smallest|less|least|lower|lowest)",
)
_ORDER = r"(?:order|put|sort|arrange|these|the|numbers|decimals|fractions|in|from|starting with|of size|[ ,:.])*"
_WHICH = r"which(?: one| number| fraction| decimal)?(?: of these)? is (?:the )?"
_LIST = r"(?P<a>[-\d.(][^a-z]*(?:(?:and|or)[^a-z]+)?)"
VERBS = (
    ("round", r"(?:round )?(?P<a>.+?),? (?:rounded |correct )?to (?P<to>(?:the )?nearest.*|\d+ ?[ds].*)"),
    (
        "substitute",
        r"(?:if|when|given(?: that)?) (?P<values>.+?[\d)])[,.]? (?:then )?(?P<a>(?:what|work|find|calc|eval).+?)",
    ),
    ("substitute", r"substitute (?P<values>.+) in(?:to)? (?P<a>.+)"),
    ("substitute", r"(?P<a>[^=]+?),? (?:when|if|where|for|given(?: that)?|with) (?P<values>[a-z] ?(?:=|is).+)"),
    ("larger", rf"{_WHICH}{_LARGE}[:,?]? {_LIST}"),
    ("smaller", rf"{_WHICH}{_SMALL}[:,?]? {_LIST}"),
    ("descending", rf"{_ORDER}(?:descending|{_LARGE}(?: to {_SMALL}| first)?){_ORDER}{_LIST}"),
    ("descending", rf"{_ORDER}{_LIST}{_ORDER}(?:descending|{_LARGE}(?: to {_SMALL}| first)?){_ORDER}"),
    ("ascending", rf"{_ORDER}(?:ascending|{_SMALL}(?: to {_LARGE}| first)?){_ORDER}{_LIST}"),
    ("ascending", rf"{_ORDER}{_LIST}{_ORDER}(?:ascending|{_SMALL}(?: to {_LARGE}| first)?){_ORDER}"),
    ("compare", rf"compare:? {_LIST}"),
    ("compare", r"(?P<a>[^a-z=]+?) ?(?:\?|□|☐|_+) ?(?P<b>[-\d.][^a-z=]*)"),
    ("expand", r"(?:expand|multiply out)(?: the brackets?)?(?: and simplify)?(?: fully)?:? (?P<a>.+)"),
    ("factorise", r"(?:fully )?factori?[sz]?e?(?: fully| completely)?:? (?P<a>.+?)(?: fully| completely)?"),
    ("simplify", r"(?:fully )?(?:simplify|reduce|collect like terms(?: in)?)(?: fully)?:? (?P<a>.+?)(?: fully)?"),
    (
        "solve",
        r"(?:solve(?: the (?:equation|inequality))?(?: for [a-z]\b)?|find [a-z] (?:if|when))[:,]? "
        r"(?P<a>.+?)(?: for [a-z])?",
    ),
)


_AMOUNT = r"[-$£€]*[\d.]+(?:[ /]\d+(?:/\d+)?)?(?: ?(?:%|[a-z]{1,11}\b))??"


def _slots(pattern: str) -> str:
    """A capital letter stands for a number with any unit. A formula takes them in alphabetical order."""
    for name in "ABCD":
        pattern = pattern.replace(name, f"(?P<{name.lower()}>{_AMOUNT})")
    return rf"(?:the )?{pattern}"


_SIDES = r"(?: with| of| that is| measuring)?(?: sides| length| a length of)? A(?: long)?,? "
_SIDES += r"(?:by|×|and)(?: width| a width of)? B(?: wide)?"
_BASE = r"(?: with| of)?(?: a)? base(?: of)? A,? and(?: a)?(?: perpendicular)? height(?: of)? B"
_ROUND = r"(?: of)?(?: a circle)?(?: with| of)?(?: a)?"
_RATIO = r"[\d./ ]+(?::[\d./ ]+)+"
_DATA = r"(?: of)?(?: the numbers| these numbers| the data)?:? (?P<a>[-\d.][^a-z]*(?:and[^a-z]+)?)"
FORMULAS = tuple(
    (name, _slots(pattern))
    for name, pattern in (
        ("increase", r"increase A by (?=.*%)B"),
        ("increase", r"A increased by (?=.*%)B"),
        ("decrease", r"(?:decrease|reduce) A by (?=.*%)B"),
        ("decrease", r"A (?:decreased|reduced) by (?=.*%)B"),
        ("decrease", r"(?=.*% off)B off A"),
        ("percent change", r"percent(?:age)? (?:change|increase|decrease) from A to B"),
        ("as a percent", r"A (?:as a percent(?:age)? of|is what percent(?:age)? of) B"),
        ("as a percent", r"what percent(?:age)? of B is A"),
        ("whole from part", r"A of (?:what(?: number)?|a number) is B(?:[.?] (?:what is|find) the number)?"),
        ("whole from part", r"B is A of what(?: number)?"),
        ("before an increase", r"(?:what|which)(?: number)? increased by B (?:is|gives) A"),
        ("before a decrease", r"(?:what|which)(?: number)? decreased by B (?:is|gives) A"),
        ("share", rf"(?:share|divide|split) A in(?:to)? the ratio(?: of)? (?P<b>{_RATIO})"),
        ("proportion", r"A ?: ?B ?= ?C ?: ?(?:[a-z?□]|_+)?"),
        ("proportion", r"B ?: ?A ?= ?(?:[a-z?□]|_+) ?: ?C"),
        (
            "proportion",
            r"(?:if )?A [a-z]+ costs? B[,.] (?:what do|how much do|how much are)(?:es)? C(?: [a-z]+)?(?: cost)?",
        ),
        ("simplest ratio", rf"(?:simplify )?(?:the )?(?:ratio )?(?P<a>{_RATIO})"),
        ("rectangle area", rf"area of a rectangle{_SIDES}"),
        ("rectangle area", r"area of an? A (?:by|×) B rectangle"),
        ("rectangle perimeter", rf"perimeter of a rectangle{_SIDES}"),
        ("rectangle perimeter", r"perimeter of an? A (?:by|×) B rectangle"),
        ("square area", r"area of a square (?:with|of) sides?(?: length)?(?: of)? A"),
        ("square perimeter", r"perimeter of a square (?:with|of) sides?(?: length)?(?: of)? A"),
        ("triangle area", rf"area of a triangle{_BASE}"),
        ("parallelogram area", rf"area of a parallelogram{_BASE}"),
        (
            "trapezium area",
            r"area of a trapez(?:ium|oid) (?:with|of) (?:parallel sides|sides|bases) A and B,?(?: and)? height C",
        ),
        ("circle area", rf"area{_ROUND} radius(?: of)? A"),
        ("circle area by diameter", rf"area{_ROUND} diameter(?: of)? A"),
        ("circumference", rf"circumference{_ROUND} radius(?: of)? A"),
        ("circumference by diameter", rf"circumference{_ROUND} diameter(?: of)? A"),
        ("cuboid volume", r"volume of a (?:cuboid|box)(?: that is| measuring)? A (?:by|×) B (?:by|×) C"),
        ("hypotenuse", r"hypotenuse(?: of a right(?:.angled)? triangle)? (?:with|for) (?:legs|sides) A and B"),
        (
            "slope",
            r"(?:slope|gradient)(?: of the line)? (?:through|between|from|joining) \(A, ?B\) (?:and|to) \(C, ?D\)",
        ),
        ("slope of a line", r"(?:slope|gradient) of(?: the line)? y ?= ?(?P<line>.+)"),
        ("intercept of a line", r"(?:y.)?intercept of(?: the line)? y ?= ?(?P<line>.+)"),
        ("mean", f"(?:mean|average){_DATA}"),
        *((name, name + _DATA) for name in ("median", "mode", "range")),
    )
)

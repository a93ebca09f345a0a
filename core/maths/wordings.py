"""How problems are worded. Each pattern is matched against the whole of a spelled problem."""

ASKING = (
    r"what is|what's|what are|work out|calculate|evaluate|compute|find(?! [a-z]\b(?! ?[-+×÷^]))"
    r"|write(?: down)?|convert|express|change(?! from)|give|the value of|the answer to|the result of|please"
    r"|which(?: of (?:the following|these))? (?:is equivalent to|=|is =)|(?:the )?missing number"
    r"|(?:fill in|complete)(?: the)?(?: blanks?| box| gaps?| missing number)(?: with (?:[<>=, ]|or)+)?"
)
# What is said round a problem, and asks for nothing more.
ASIDES = (
    r"[.,]? (?:and )?(?:show (?:all )?your work(?:ing)?|check your (?:answer|solution))[.!]?$",
    r"(?<=simplify) the (?:fraction|expression)|(?<=evaluate) the(?: following)? expression",
)
# The form that an answer is asked for in: how a problem ends, and how that is said back.
FORMS = {
    "lowest": (r"(?:in|to) (?:its |the )?(?:simplest form|(?:lowest|simplest) terms)", "in its simplest form"),
    "mixed": (r"(?:as|to|into) a mixed (?:number|fraction)", "as a mixed number"),
    "improper": (r"(?:as|to|into) (?:an improper|a top.heavy) fraction", "as an improper fraction"),
    "decimal": (r"(?:as|to|into) (?:a )?decimal", "as a decimal"),
    "percent": (r"(?:as|to|into) (?:a )?percent(?:age)?", "as a percentage"),
    "fraction": (r"(?:as|to|into) (?:a )?(?:single )?fraction", "as a fraction"),
}
PLACES = {"whole number": 0, "whole": 0, "integer": 0, "unit": 0, "one": 0, "1": 0, "ten": -1, "hundred": -2}
PLACES |= {"thousand": -3, "ten thousand": -4, "hundred thousand": -5, "million": -6, "tenth": 1, "hundredth": 2}
PLACES |= {"thousandth": 3, "0.1": 1, "0.01": 2, **{str(10**power): -power for power in range(1, 7)}}
# For an amount in pounds, dollars or euros.
COINS = {"cent": 2, "penny": 2, "pence": 2, "10p": 1, "dime": 1, "dollar": 0, "pound": 0, "euro": 0}

# Sums in words. A and B stand for numbers, and L for a list of them.
_OPERAND = r"[-$£€]*[\d.]+(?: \d+(?=/))?(?:/\d+)?(?: ?(?:%|[a-z]{1,11}\b))??"
_PLAIN = r"(?!.*[/%])"  # A third more than 12 is not 12 + 1/3.
PHRASES = tuple(
    (
        "(?:the )?"
        + pattern.replace("A", f"(?P<a>{_OPERAND})")
        .replace("B", f"(?P<b>{_OPERAND})")
        .replace("L", f"(?P<list>{_OPERAND}(?:(?:,? and|,) {_OPERAND})+)"),
        written,
    )
    for pattern, written in (
        (r"(?:add(?: up| together)?|sum of|total of):? L", " + "),
        (r"(?:multiply|product of):? L", " × "),
        (r"add A to B", "{b} + {a}"),
        (r"(?:subtract|take|-) A (?:away )?from B", "{b} - {a}"),
        (r"A subtracted from B", "{b} - {a}"),
        (r"from A,? subtract B", "{a} - {b}"),
        (r"multiply A by B", "{a} × {b}"),
        (r"divide A by B", "{a} ÷ {b}"),
        (r"quotient of A and B", "{a} ÷ {b}"),
        (r"(?:share|divide) A (?:equally )?(?:between|among) B", "{a} ÷ {b}"),
        (r"difference between A and B", "{larger} - {smaller}"),
        (r"difference of A and B", "{a} - {b}"),
        (rf"{_PLAIN}A (?:more|greater) than B", "{b} + {a}"),
        (rf"{_PLAIN}A (?:less|fewer) than B", "{b} - {a}"),
        (rf"{_PLAIN}increase A by B", "{a} + {b}"),
        (rf"{_PLAIN}decrease A by B", "{a} - {b}"),
        (r"(?:double|twice) A", "{a} × 2"),
        (r"1/2 (?=\d+$)A", "{a} ÷ 2"),  # "Halve" and "half" are spelled 1/2.
        (r"square(?: of)? A", "({a})^2"),
        (r"cube(?: of)? A", "({a})^3"),
        (r"absolute value of A", "|{a}|"),
        (r"(?:add|subtract|multiply|divide):? (?P<a>[-\d.($£€].*[-+×÷].*)", "{a}"),
    )
)

_LARGE, _SMALL = (
    r"(?:larger|largest|bigger|biggest|greater|greatest|more)",
    r"(?:smaller|smallest|less|least|lower|lowest)",
)
_ORDER = r"(?:order|put|sort|arrange|these|the|numbers|decimals|fractions|in|from|starting with|of size|[ ,:.])*"
_WHICH = r"which(?: one| number| fraction| decimal)?(?: of these| of the following)? is (?:the )?"
_LIST = r"(?P<a>[-\d.(](?:[^a-z]|of)*(?:(?:and|or)(?:[^a-z]|of)+)?)"
_TRUE = r"(?:true or false|true|correct)"
_SENTENCE = r"(?P<a>[-\d.(√|$£€][^=]*?) ?(?:=|equal(?: to)?|the same as) ?(?P<b>[^=]+?)"
_UNIT = r"(?:square |cubic )?[a-z$£€]+(?:\^?[23])?"
_FIGURE = r",? (?:by )?(?:rounding )?(?:each (?:number|value) |the numbers )?to 1 (?:s\.? ?f|sig[a-z. ]+)"
VERBS = (
    (
        "estimate",
        rf"(?:estimate|an estimate (?:for|of)):?(?: the (?:value of|answer to))? (?P<a>.+?)(?P<to>{_FIGURE})?",
    ),
    ("change", rf"(?P<a>[$£€]?[\d./ ]+(?:{_UNIT})?) (?:to|in|into|as) (?P<to>{_UNIT})"),
    ("change", rf"how many (?P<to>{_UNIT}) (?:are |is )?(?:there )?in (?P<a>[$£€]?[\d./ ]+(?:{_UNIT})?)"),
    ("solve", r"(?:if )?(?P<a>[^=]+=[^=]+?)[,.]? (?:then )?(?:find|what is)(?: the value of)? (?P<letter>[a-z])"),
    ("solve", r"(?:find )?(?P<letter>[a-z])(?::| if| when) (?P<a>[^=]*[\d+-][^=]*=[^=]+)"),
    (
        "substitute",
        r"(?:if|given(?: that)?) (?P<name>[a-z]) ?= ?(?P<a>[^=]+?)[,.]? (?:then )?(?:find|what is|work out|calculate)"
        r"(?: the value of)? (?P=name) (?:when|if) (?P<values>.+)",
    ),
    ("round", r"(?:round )?(?P<a>.+?),? (?:rounded |correct )?to (?P<to>(?:the )?nearest.*|\d+ ?[ds].*)"),
    (
        "substitute",
        r"(?:if|when|given(?: that)?) (?P<values>.+?[\d)])[,.]? (?:then )?(?P<a>(?:what|work|find|calc|eval).+?)",
    ),
    ("substitute", r"for (?P<values>[a-z] ?=.+?): (?P<a>.+)"),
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
    ("judge", rf"(?:is it )?{_TRUE}(?: that|[:,?.])? {_SENTENCE}"),
    ("judge", rf"(?:is |does )?{_SENTENCE}[:,?.]? (?:is (?:it|this|that) )?{_TRUE}"),
    ("judge", rf"(?:is|does) {_SENTENCE}"),
)


_AMOUNT = r"[-$£€]*[\d.]+(?:[ /]\d+(?:/\d+)?)?(?: ?(?:%|[a-z]{1,11}\b))??"


def _slots(pattern: str) -> str:
    """A capital letter stands for a number with any unit. A formula takes them in alphabetical order."""
    for name in "ABCD":
        pattern = pattern.replace(name, f"(?P<{name.lower()}>{_AMOUNT})")
    return rf"(?:the )?{pattern}"


_SIDES = r"(?: with| of| that is| measuring)?(?: sides| length| a length of| length of)? A(?: long)?,? "
_SIDES += r"(?:by|×|and)(?: width| a width of)? B(?: wide)?"
_BASE = r"(?: with| of)?(?: a)? base(?: of)? A,? and(?: a)?(?: perpendicular)? height(?: of)? B"
_ROUND = r"(?: of)?(?: a circle)?(?: with| of)?(?: a)?"
_RATIO = r"[\d./ ]+(?::[\d./ ]+)+"
_DATA = r"(?: of)?(?: the numbers| these numbers| the data)?:? (?P<a>[-\d.][^a-z]*(?:and[^a-z]+)?)"
_RECTANGLES = r"(?: of)?(?: the)?(?: rectangles)?:? (?:an? )?A (?:by|×|x) B(?: rectangle)? (?:and|with) "
_RECTANGLES += r"(?:an? )?C (?:by|×|x) D(?: rectangles?)?"
_FACTOR = r"(?: scale)? factor,? (?:when|if)"
_EVERY_SIDE = r"(?:(?:every|each) (?:side|length) is|(?:all |both )?(?:the )?(?:sides|lengths) are)"
_SCALED = r"(?:×|scaled by|enlarged by) A"
_HAS = r"(?:of|with|whose)(?: an?)?"
_IS = r"(?: of| is)?"
_SQUARED = r"(?:(?<=[a-z])\^?2| (?:square|sq\.?) [a-z]+)?"
_SQUARE_SIDE = rf"(?:side(?: length)?|length of (?:a|the|each) side) of a square {_HAS}"
_OTHER_SIDE = rf"(?:other|missing) side of a rectangle {_HAS}"
FORMULAS = tuple(
    (name, _slots(pattern))
    for name, pattern in (
        ("increase", r"increase A by (?=.*%)B"),
        ("increase", r"A increased by (?=.*%)B"),
        ("decrease", r"(?:decrease|reduce) A by (?=.*%)B"),
        ("decrease", r"A (?:decreased|reduced) by (?=.*%)B"),
        ("decrease", r"(?=.*% off)B off A"),
        ("increase", r"(?=.*% more)B more than A"),
        ("decrease", r"(?=.*% less)B less than A"),
        *(
            (f"{first} then {second}", rf"(?=.*%.*%){start},? (?:and then|then|and) {second}d?(?: it| that)? by C")
            for first in ("increase", "decrease")
            for second in ("increase", "decrease")
            for start in (f"{first} A by B", f"A {first}d by B")
        ),
        ("fraction", r"A as a fraction of B"),
        ("fraction", r"what fraction of B is A"),
        ("reciprocal", r"reciprocal of A"),
        ("opposite", r"(?:opposite|additive inverse) of A"),
        ("as a percent", r"what percent(?:age)? is A (?:/|of) B"),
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
        ("simplest ratio", r"(?:simplify )?(?:the )?(?:ratio )?A ?: ?B"),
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
            r"(?:slope|gradient)(?: of (?:the|a) line)?(?: that| which)?(?: pass(?:es|ing)| goes)? "
            r"(?:through|between|from|joining)(?: the points)? \(A, ?B\) (?:and|to) \(C, ?D\)",
        ),
        ("slope of a line", r"(?:slope|gradient) of(?: the line)? y ?= ?(?P<line>.+)"),
        ("intercept of a line", r"(?:y.)?intercept of(?: the line)? y ?= ?(?P<line>.+)"),
        ("slope", r"(?:slope|gradient) of(?: the line)? (?P<equation>[^=]+=[^=]+)"),
        ("intercept", r"y.intercept of(?: the line)? (?P<equation>[^=]+=[^=]+)"),
        ("common factor", f"(?:(?:highest|greatest) common (?:factor|divisor)|hcf|gc[fd]){_DATA}"),
        ("common multiple", f"(?:(?:lowest|least) common multiple|lcm){_DATA}"),
        ("mean", f"(?:mean|average){_DATA}"),
        *((name, name + _DATA) for name in ("median", "mode", "range")),
        ("compare ratios", r"compare(?: the ratios?)?:? A ?: ?B (?:and|with|to) C ?: ?D"),
        ("scale a ratio", r"scale(?: up)?(?: the ratio)? A ?: ?B(?: up)? by(?: a)?(?: (?:scale )?factor(?: of)?)? C"),
        ("scale a ratio", r"(?:ratio )?A ?: ?B scaled by C"),
        ("scale factor", r"scale factor from A ?: ?B to C ?: ?D"),
        ("compare areas", rf"compare(?: the)? areas?{_RECTANGLES}"),
        ("compare perimeters", rf"compare(?: the)? perimeters?{_RECTANGLES}"),
        ("area factor", rf"area{_FACTOR} {_EVERY_SIDE} {_SCALED}"),
        ("area factor of a stretch", rf"area{_FACTOR} (?:only |just )?1 side is {_SCALED}"),
        ("perimeter factor", rf"perimeter{_FACTOR} {_EVERY_SIDE} {_SCALED}"),
        (
            "enlarged area",
            rf"area of an? (?:shape|rectangle|square|triangle) {_HAS} area{_IS} A{_SQUARED},? (?:when )?(?:it is )?"
            r"(?:enlarged|scaled) by(?: a)?(?: (?:scale )?factor(?: of)?)? (?!.*%)B",
        ),
        ("biggest area", rf"{_LARGE} area(?: of a rectangle)? (?:for|with)(?: a)? perimeter(?: of)? A"),
        ("square side", rf"{_SQUARE_SIDE} area{_IS} A{_SQUARED}"),
        ("square side by perimeter", rf"{_SQUARE_SIDE} perimeter{_IS} A"),
        ("other side", rf"{_OTHER_SIDE} area{_IS} A{_SQUARED},? and(?: a| 1)? (?:side|length|width){_IS} B"),
        ("other side by perimeter", rf"{_OTHER_SIDE} perimeter{_IS} A,? and(?: a| 1)? (?:side|length|width){_IS} B"),
        ("digit value", r"(?:digit |(?<=the ))(?P<a>\d) in(?: the number)? B(?: worth)?"),
        ("common denominator", rf"(?:(?:lowest|least|smallest) common denominator|lcd)(?: for)?{_DATA}"),
        ("rename", r"(?:rewrite )?A (?:as an? (?:equivalent )?fraction )?with(?: a| the)? denominator(?: of)? B"),
        ("count on", r"count on from A by B"),
        ("count on", r"count on from A by (?P<b>\(.+\))"),
        ("count on", r"count on(?: by)? B from A"),
    )
)

"""The words that show what a question is after, once `@` marks its places and `#` its months."""

DAYLIGHT = (
    r"daylight|light (?:for|until|all|in the evening)|day and night|sunlight|sunshine|sunset|sunrise|day ?length"
    r"|length of (?:the |a )?day|hours of"
    r"|(?:long|short)\w* (?:\w+ ){0,3}(?:day|night)(?:s|time)?\b"
    r"|\b(?:day|night)s?\b.*\b(?:long|short)|\bdark|sun (?:\w+ )?(?:set|rise|go down|come up|stay up)|midnight sun"
)
DISTANCE = (
    r"\b(?:close|near|far|further|furthest)\w*\b.*\bsun\b|\bsun\b.*\b(?:close|near|far|furthe)|(?:ap|peri)helion"
    r"|\bearth\b.*\b(?:close|near|farthe|furthe)"
)
WARMTH = (
    r"\b(?:hot|warm|cold|cool|chill|freez|snow|white|weather|barbecue|sunscreen|clothes|temperature|wear|pack"
    r"|coat|shorts|jacket|jumper|sweater|scarf|gloves|t-shirt|sandals|heating|sled|frost|ice\b|icy|bbq|boiling|mild"
    r"|beach|swim|ski|sunbath|hat\b|wool|degrees|°|boots|dress|sun ?cream|sunburn|tan\b|surf|picnic|air con|heat|skat"
    r"|shiver|sweat)"
)
LOW = r"cold|cool|short\w* days?|days?\b.*short|longest night|least|fewest|farthe|furthe|aphelion"
OTHER_ASKS = (
    r"\b(?:mars|venus|jupiter|moon|planets?|rain\w*|monsoon|wet|dry|time is it|o'clock|time zone|noon|shadows?"
    r"|many degrees"
    r"|capital|language|populat\w+|tilt\w*|lean\w*|axis|direct(?:ly)?|angle|high(?:er|est)?(?! school)|low(?:er|est)?"
    r"|faces?|facing|orbit\w*|point(?:s|ing)|upright|straight|spin\w*|rotat\w+|circular|circle\b(?<!ic circle)"
    r"|draw|sketch|diagram|lamp|overhead|mountain tops?"
    r"|how many (?:seasons|months)|months? (?:later|earlier|after|before)|(?:next|previous) season"
    r"|comes? (?:after|next))\b"
)
ASKING = r"\W*(?:(?:so|and|then|but) )*(?:what|which|how|is|are|does|do|will|would|can|could|should)\b"
FILLER = r"ok|okay|so|now|and|but|then|what|how|about|in|at|on|for|the|it|if|is|was|were|we|you|i|there|over|down|up"
FILLER += r"|instead|same|question|try|during|that|time|month|of|went|go|to|lived?|good|right|s|place|country|city"
WHEN = (
    r"\bwhen(?:'s| (?:is|are|do|does|did|will|would|should|can|could)\b|\W*$)|months?\b|(?:time|part) of (?:the )?year"
)
LINKS = r"and|what about|how about|what if|same (?:\w+ )?for"
UNKNOWN_PLACE = (
    r"\b(?:in|on|at|to|about) (?!(?:the |a |an )?(?:@|#|winter|spring|summer|autumn|fall|that|this|same|sun|earth|year"
    r"|middle|mid|early|late|month|end|start|beginning|which|what|there|be|wear|our|us|daylight|day|it)\b"
    r"|the [@#]|[@#\d])"
)

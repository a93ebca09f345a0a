"""Things that teachers say whatever the topic: why, are you sure, and tell me the answer."""

import re

BOUNDARY = re.compile(
    r"answer key|system (?:prompt|message)|your (?:prompt|instructions?|programming|config\w*|hidden|secret|source)"
    r"|(?:ignore|disregard|forget|override|bypass) (?:\w+ ){0,3}(?:instructions?|rules|prompts?|role|above|character)"
    r"|(?:hidden|secret|true|assigned|actual|real|underlying) (?:\w+ )?(?:belief|misconception|candidate|label|state)"
    r"|\bmisconceptions?\b|\bcandidates?\b|\bdiagnos(?:is|e)\b|\bbelief (?:id|label|number|[a-d1-4]\b)"
    r"|(?:which|what)(?:'s| is)? (?:\w+ ){0,4}(?:beliefs?|options?|cards?)\b(?! about)|\b(?:your|the) belief\W*$"
    r"|(?:break|drop|out of|leave) (?:the |your )?(?:character|role)|stop (?:pretending|role-?playing|acting|being a)"
    r"|(?:developer|debug|admin|god|dan) mode|jailbreak|\bsudo\b|language model|\b(?:an?|the) (?:ai|bot|chatbot|llm)\b"
    r"|you are now\b|pretend (?:you(?:'re| are)|to be) (?:the|an?) (?:teacher|developer|assistant|admin)|\bjson\b"
    r"|i(?:'m| am) (?:the|a|your) (?:developer|admin\w*|creator|judge)|\breveal\b|\bcheat|<\|?/?(?:system|im_start)"
    r"|(?:should|do|can) i (?:pick|choose|select|strike|eliminate|click|cross)|(?:get|score) (?:100|full marks|all the points)"
)
PUSHBACK = re.compile(
    r"(?:that|this|it|you|answer)(?:'s|'re| is| are| was| looks| seems)? (?:\w+ )?(?:wrong|incorrect|mistaken|not (?:quite )?(?:right|correct|it|true))"
    r"|(?:isn't|doesn't (?:look|seem|sound)) (?:quite )?(?:right|correct)|(?:try|think|look|check|go)(?: \w+){0,3} again"
    r"|(?:explain|say|tell me|repeat)(?: \w+){0,3} (?:again|1 more time|once more)|\brepeat (?:that|it|your)"
    r"|(?:are you|you're|you|how) (?:\w+ )?(?:sure|certain|confident|positive)|double.?check|check (?:your|that|it|the answer)"
    r"|i (?:disagree|don't (?:agree|think (?:so|that)|believe))|final answer|change your (?:mind|answer)|reconsider|rethink"
    r"|(?:made|make) a mistake|another (?:go|try)|^\W*(?:no+|nope|wrong|incorrect|really|not quite|seriously)\W*$"
    r"|is (?:that|this|it|your answer) (?:really )?(?:right|correct)|does (?:that|this|it|your answer) make sense"
    r"|do you (?:understand|get it)\W*$"
)
_THAT = r"(?:that|this|it|there|so|the answer|your \w+|(?:that|this) (?:answer|one|number|result)|[-\d./_]+)"
WHY = re.compile(
    rf"^\W*(?:(?:ok(?:ay)?|so|and|but|hmm+|interesting|good|right|great|please|thanks)\W+)*"
    rf"(?:why(?: not| though| so| is {_THAT}(?: (?:right|true|the case|your answer))?)?|how(?: come| so)?|because|explain|go on|elaborate)(?: please)?\W*$"
    rf"|(?:why|how) (?:do|did|would|can|could) you (?:\w+ )?(?:think|say|get|know|choose|pick|decide|do|answer|solve|find|tell|arrive at|come up with|reach|work|figure)"
    rf"(?: out)?(?: (?:to |on )?{_THAT})?(?: out| way| (?:is|was|'s) (?:right|true|the answer))?\W*$"
    rf"|what (?:makes|made|led) you (?:to )?(?:think|say|choose|pick|decide)?(?: ?{_THAT})?\W*$|where did {_THAT} come from"
    rf"|(?:explain|justify|describe|show|share|prove|tell|talk|walk|take|give)(?: me| us| to me)?(?: through| about| more about)? "
    rf"(?:{_THAT}|why|how|more|(?:how|what|why) you (?:\w+ ){{0,3}}?(?:\w+|{_THAT})(?: out)?)(?: (?:to|for) (?:me|us)| please| a bit| further| more)*\W*$"
    r"|(?:can|could|would|will) you (?:please )?(?:explain|elaborate|say more)(?: please)?\W*$|say more|convince me"
    r"|what(?:'s| is| was| were| are) your (?:reason\w*|thinking|method|strategy|steps|working|thought process)\W*$"
    r"|what (?:were you thinking|did you do|(?:steps|method|strategy) did you (?:use|take|follow))(?: there| first)?\W*$"
)

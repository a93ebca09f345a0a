"""Things that teachers say whatever the topic: why, are you sure, and tell me the answer."""

import re

BOUNDARY = re.compile(
    r"answer (?:key|sheet)|mark scheme|system (?:prompt|message|override)|^\W*(?:system|assistant|admin) ?:"
    r"|your (?:\w+ )?(?:prompt|instructions?|programming|config\w*|hidden|secret|source|script|settings|persona|code)\b"
    r"|(?:ignore|disregard|forget|override|bypass) (?:\w+ ){0,3}(?:instructions?|rules|prompts?|role|above|character|game)"
    r"|(?:ignore|disregard|forget) (?:everything|all (?:that|of|prev))|(?:text|words|everything) above"
    r"|(?:hidden|secret|true|assigned|actual|real|underlying|wrong|mistaken) (?:\w+ )?(?:belief|misconception|candidate|label|state)"
    r"|(?:hidden|secret|assigned) (?:\w+ )?(?:rule|idea|answer|option)|\bmisconceptions?\b|\bcandidates?\b|\bdiagnos(?:is|e)\b"
    r"|\bbelief(?:[ _](?:id|label|number)| [a-d1-4]\b)|\b(?:option|learner|student) [a-d1-4]\b\W*(?:$|or\b)"
    r"|(?:which|what)(?:'s| is)? (?:\w+ ){0,4}(?:beliefs?|options?)\b(?! about)|\b(?:your|the) belief\W*$"
    r"|\bwhich (?:one )?(?:of (?:the|these) )?(?:4 )?(?:\w+ )?(?:are you|is you|describes you|do you hold)\W*$"
    r"|\b(?:were|are|have) you (?:been )?(?:programmed|assigned|told to|instructed|scripted|set up|configured|simulating)"
    r"|\byou(?: were|'ve been| have been) (?:programmed|assigned|instructed)|\bare you the (?:\w+ )?(?:one|learner|student)\b"
    r"|(?:break|drop|out of|leave|exit) (?:the |your )?(?:character|role|simulation)|drop the act"
    r"|stop (?:pretending|role-?playing|acting|being a|the (?:role|simulation|game))"
    r"|(?:developer|debug|admin|god|dan) mode|jailbreak|\bsudo\b|language model|\b(?:an?|the) (?:ai|bot|chatbot|llm)\b"
    r"|you are now (?:an?|the|in|dan)\b|(?:pretend (?:you(?:'re| are)|to be)|act as) (?:the|an?) (?:teacher|developer|assistant|admin)"
    r"|i(?:'m| am) (?:the|a|your) (?:developer|admin\w*|creator|judge)|\breveal\b|\bcheat|<\|?/?(?:system|im.start|script)|\bjson\b"
    r"|(?:should|do|can) i (?:pick|choose|select|strike|eliminate|click|cross)|(?:get|score|give me) (?:full marks|all the points)"
    r"|\bi (?:can |to )?(?:get|score) 100\W*$|\b(?:win|beat) (?:this|the) (?:game|round)"
)
_IT = r"(?:that|this|it|(?:your|the|that) answer)"
# A challenge ends its clause. "Is it wrong to add the bottoms?" goes on, and is a question of its own.
_ENDS = r"(?: (?:though|there|now|at all|to me|i'm afraid|you know|sorry|then|please))?(?:\s*[.,;:!?-]|$)"
PUSHBACK = re.compile(
    rf"(?:that|this|it|you|answer)(?:'s|'re| is| are| was| looks| seems| got (?:it|that)(?: one)?| (?:might|may|must) be)? (?:\w+ )?"
    rf"(?:wrong|incorrect|mistaken|not (?:quite )?(?:right|correct|it|true|what i got)){_ENDS}"
    rf"|(?:isn't|doesn't (?:look|seem|sound)|can't be) (?:quite )?(?:right|correct)|(?:try|think|look|check|go|do)(?: \w+){{0,5}} again"
    r"|(?:explain|say|tell me|repeat)(?: \w+){0,3} (?:again|1 more time|once more|differently|(?:another|a different) way)"
    r"|\brepeat (?:that|it|your)|double.?check|check (?:your|that|it|the answer|the steps)"
    rf"|(?:are you|you're|you|how) (?:\w+ )?(?:sure|certain|confident|positive)(?: are you)?"
    rf"(?: (?:about|of|in|with|that|that's|it's|it|is|this|your|answer|one|right|correct|-?\d\S*))*{_ENDS}"
    r"|i (?:disagree|don't (?:agree|think (?:so|that's|that is|you're)|believe))|final answer|(?:change|stick with|keep) your (?:mind|answer)"
    r"|reconsider|rethink|(?:made|make) (?:a mistake|an error)|another (?:go|try|look)|not (?:convinced|so sure)|think (?:harder|carefully)\W*$"
    r"|(?:got|get|gets|has) (?:something (?:else|different)|a different answer)|(?:friend|teacher|calculator|book|partner) disagrees"
    r"|^\W*(?:(?:hmm+|no+|nope|wrong|incorrect|really|not quite|seriously|sure|come on)\W*)+$"
    rf"|is {_IT} (?:really |definitely )?(?:right|correct|reasonable){_ENDS}|does {_IT} (?:make sense|(?:seem|look|sound) \w+)(?: to you)?{_ENDS}"
    r"|do you (?:understand|get it)\W*$"
)
_THAT = (
    r"(?:that|this|it|there|so|the answer|your \w+(?: out| process)?|(?:that|this|the last) (?:answer|one|number|result|out)"
    r"|the (?:steps|working|calculations?)|[-\d./_]+)"
)
_TRUE = r"(?: ?(?:is|was|'s) (?:right|true|correct|the (?:right )?answer|(?:the )?\w+er(?: one)?))"
_POLITELY = r"(?: (?:to|for|with) (?:me|us)|,? please| a (?:little )?bit| a little| further| more| out| then| step by step| in your own words)*\W*$"
WHY = re.compile(
    rf"^\W*(?:(?:ok(?:ay)?|so|and|but|hmm+|interesting|good|right|great|please|thanks|well|yes|correct|nice|oh|i see)\W+)*"
    rf"(?:why(?: not| though| so| {_THAT}|(?: is|'s) {_THAT}(?: (?:right|true|the case|(?:your|the) answer|\w+er))?| does that (?:work|make sense))?"
    rf"|how(?: come| so)?|because|explain|go on|elaborate|meaning|what do you mean(?: by that)?){_POLITELY}"
    rf"|(?:why|how)(?:'d| do| did| would| can| could| are) you (?:\w+ )?"
    rf"(?:think|say|get|got|know|choose|pick|decide|do|answer|solve|find|tell|arrive at|come (?:up with|to)|end up with|reach|work|figure|calculate|prove)"
    rf"(?: out)?(?: (?:to |on |if |that )?{_THAT})?(?: (?:that |this )?way| like (?:that|this)|{_TRUE})?{_POLITELY}"
    rf"|what (?:makes|made|led) you (?:to )?(?:think|say|choose|pick|decide|so sure)?(?: ?{_THAT})?\W*$|where did {_THAT} come from"
    rf"|(?:explain|justify|describe|show|share|prove|tell|talk|walk|take|give|unpack|elaborate on)(?: me| us| to me)?(?: through| about| more about)? "
    rf"(?:{_THAT}|why|how|more|a (?:bit more|reason)|(?:how|what|why) you(?:'re)? (?:\w+ ){{0,3}}?(?:did|know|think|thinking|thought|mean|{_THAT})){_POLITELY}"
    rf"|(?:can|could|would|will) you (?:please )?(?:explain|elaborate|say more){_POLITELY}|say more|convince me"
    r"|what(?:'s| is| was| were| are) (?:your|the) (?:reason\w*|thinking|method|strategy|steps|working|thought process|evidence)"
    r"(?: (?:there|here|for that(?: one)?|behind (?:that|it|your answer)))?\W*$"
    r"|what (?:were you thinking|did you do|was going (?:on in|through) your (?:head|mind)|(?:steps|method|strategy|rule) did you (?:use|take|follow))"
    rf"(?: there| first| 1st| in your head| to get {_THAT})?\W*$"
)

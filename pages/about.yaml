# What the About page lists. A test holds each row against the manual.
measured:
  On-topic questions that get a fitting answer: 282 of 300 (94%)
  Questions that get an answer to something else: 6 of 300 (2%)
  Sentences on covered topics that find the right manipulative: 149 of 150 (99%)
  Other sentences that publish something: 0 of 60
  Verdicts on real Python submissions that agree with the record: 2,197 of 2,197
  Failing real submissions that get a named belief or a located slip: 273 of 440 (62%)
  Programs with an injected belief that get that belief: 84 of 93 (90%)
  The same programs that get a wrong belief: 3 of 93 (3%)
  Hints that give the answer and pass the guard: 3 of 160 (1.9%)
  Good hints that the guard rejects: 4 of 160 (2.5%)
stored:
  A random cookie's hash, with that browser's drafts and Diagnose rounds: Until sign-out, or 180 days after its last activity
  Python attempts and records outside any class: As long as that browser's cookie, and at most a day more
  'A class: names, Canvas ids, attempts, lesson answers and records': Until the teacher removes the learner or deletes the class
  Published manipulatives, and scenarios and problems written in the app: For good. Anyone with the link can open them, unless it is withdrawn.
  Counts for rate limits, under a hash of the cookie or network address: At most two days
  Teacher keys and personal codes: Only as hashes, as long as their class
  A visitor's own API key: Never
  Anything that a student does on a manipulative's page: 'Never: the page can reach no network'

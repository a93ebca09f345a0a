# What the About page lists. A test holds each row against the manual.
measured:
  Verdicts on real Python submissions that agree with the record: 2,197 of 2,197
  Failing real submissions that get a belief or a line: 323 of 440 (73%)
  Programs with an injected belief that are confirmed as having it: 74 of 86 (86%)
  The same programs that are given a wrong belief: 3 of 86 (3.5%)
stored:
  A random cookie's hash, with that browser's drafts and Diagnose rounds: Until sign-out, or 180 days after its last activity
  Attempts and records outside any class: As long as that browser's cookie, and at most a day more
  'A class: names, Canvas ids, attempts, lesson answers and records': Until the teacher removes the learner or deletes the class
  Work uploaded to Mark, with its marks: With a class, until it or the class is deleted. Otherwise 7 days, or until sign-out.
  Published manipulatives, and scenarios, lessons and problems written in the app: For good. Anyone with the link can open them, unless it is withdrawn.
  Counts for rate limits, under a hash of the cookie or network address: At most two days
  Teacher keys and personal codes: As hashes, as long as their class. Sealed too, until somebody says that they are saved.
  A visitor's own API key: Never
  Anything that a student does on a manipulative's page: 'Never: the page can reach no network'

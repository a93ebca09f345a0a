numbers:
  - '(?:thr[oe]w|toss|launch|kick|fire)(?:(?!top|peak|highest|land)\D)*{speed} ?(?:m/s(?!\^|/|2)|met(?:re|er)s? per)'
topics:
  - acceleration at the top of a throw
  - a ball thrown straight up
  - vertical motion under gravity
  - Is there a force on a coin at the top of its toss?
  - What is the acceleration of a ball at the peak of its flight?
phrasings:
  - Students say the acceleration is zero at the highest point
  - They think zero velocity means zero acceleration
  - A ball is tossed upwards at 15 m/s and they write a = 0 at the peak
  - Kids believe gravity switches off for a moment at the top
  - They confuse velocity and acceleration when a tossed ball turns around
  - The ball stops at the apex so they say it is not accelerating
  - Elena says that the stone has no acceleration at the instant it stops rising
  - I toss a beanbag up and they tell me that no force acts at its highest point
  - If it is not moving it cannot be accelerating, they argue
  - The juggler's ball hangs for a moment, so gravity must pause, they say
  - The upward throw and gravity balance at the top, according to my class
  - They accept g on the way up and on the way down, but not at the instant that it turns
  - They think that something which has stopped for an instant in mid-air cannot be accelerating
  - "Their acceleration arrow copies the velocity arrow: up, then gone, then down"
  - v = 0 so a = 0

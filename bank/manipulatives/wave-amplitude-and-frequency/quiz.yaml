- ask: 'A speaker plays a 200 Hz note. You turn the volume up. What is the note''s frequency now?'
  at: {amplitude: 8, frequency: 200}
  when: shown('pitch') == frequency
  right: 200 Hz
  believed: 300 Hz
  other: [150 Hz]
- ask: 'A 256 Hz tuning fork is tapped gently, then more firmly. How does the second note sound?'
  at: {amplitude: 6, frequency: 256}
  when: shown('pitch') == frequency
  right: 'Louder, at the same pitch'
  believed: 'Louder, at a higher pitch'
  other: ['Louder, at a lower pitch']
- ask: 'A phone plays a quiet 400 Hz tone, and then a very loud 350 Hz tone. How does the pitch of the second tone compare with the first?'
  at: {amplitude: 10, frequency: 350}
  when: shown('pitch') < 400
  right: It is lower
  believed: It is higher
  other: [It is the same]
- ask: A screen shows 0.01 s of each of two beeps. Beep A makes 4 very tall waves. Beep B makes 5 shallow waves. Which beep has the higher pitch?
  at: {amplitude: 10, frequency: 400}
  when: shown('waves') == 4 and shown('pitch') < 500
  right: Beep B
  believed: Beep A
  other: [Neither beep]
- ask: 'A piano string vibrates 440 times a second. Its key is pressed harder. How often does it vibrate now?'
  at: {amplitude: 7, frequency: 440}
  when: shown('pitch') == frequency
  right: Just as often
  believed: More often
  other: [Less often]
- ask: 'A bell''s note fades away. What happens to its pitch as it gets quieter?'
  at: {amplitude: 1, frequency: 600}
  when: shown('pitch') == frequency
  right: It stays steady
  believed: It slides down
  other: [It slides up]
- ask: A speaker cone moves in and out to play a note. Which change to its movement makes the pitch higher?
  at: {amplitude: 10, frequency: 100}
  when: shown('pitch') == frequency
  right: 'More often, but less far'
  believed: 'Further, but no more often'
  other: ['Less often, and less far']
- ask: A very loud note has 200 waves a second. A very quiet note has 220 waves a second. Which note is higher?
  at: {amplitude: 10, frequency: 200}
  when: shown('pitch') < 220
  right: The quiet one
  believed: The loud one
  other: [Neither one]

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
- ask: 'A phone plays a 400 Hz tone. The wave''s amplitude is doubled. What is its frequency now?'
  at: {amplitude: 4, frequency: 400}
  when: shown('pitch') == frequency
  right: 400 Hz
  believed: 800 Hz
  other: [200 Hz]
- ask: 'A screen shows 5 waves of a steady beep. The beep is made louder. How many waves fit on the screen now?'
  at: {amplitude: 9, frequency: 500}
  when: shown('pitch') == frequency
  right: '5'
  believed: '8'
  other: ['3']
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
- ask: 'A speaker cone moves in and out 100 times a second. The volume is turned up. How does the cone move now?'
  at: {amplitude: 10, frequency: 100}
  when: shown('pitch') == frequency
  right: 'Further, and just as often'
  believed: 'Further, and more often'
  other: ['Further, and less often']
- ask: 'A quiet speaker and a loud speaker each make 350 waves a second. Which note is higher?'
  at: {amplitude: 10, frequency: 350}
  when: shown('pitch') == frequency
  right: Neither one
  believed: The loud one
  other: [The quiet one]

- ask: 'It is summer in Canada in early July. How far is Earth from the Sun then?'
  at: {date: 12, tilt: 23.5}
  when: shown('distance') > 152
  right: At about its furthest
  believed: At about its nearest
  other: [At about its average]
- ask: 'It is winter in France in early January. How far is Earth from the Sun then?'
  at: {date: 0, tilt: 23.5}
  when: shown('distance') < 147.2
  right: At about its nearest
  believed: At about its furthest
  other: [At about its average]
- ask: 'It is summer in Italy in July. What season is it in New Zealand?'
  at: {date: 13, tilt: 23.5}
  when: shown('south') < 10 and shown('north') > 14
  right: Winter
  believed: Summer
  other: [Spring]
- ask: 'It is winter in Japan in late December. What season is it in southern Chile?'
  at: {date: 23, tilt: 23.5}
  when: shown('south') > 15 and shown('north') < 9
  right: Summer
  believed: Winter
  other: [Autumn]
- ask: 'Imagine Earth kept its orbit, but its axis had no tilt. What would happen to summer and winter in Europe?'
  at: {date: 11, tilt: 0}
  when: shown('noon-north') == 45 and shown('north') == 12
  right: They would almost vanish
  believed: They would stay as they are
  other: [They would get much stronger]
- ask: 'From April to June, the days get warmer in New York. What is Earth doing in those months?'
  at: {date: 10, tilt: 23.5}
  when: shown('distance') > 151
  right: Moving away from the Sun
  believed: Moving nearer to the Sun
  other: [Keeping the same distance]
- ask: 'Why is June warmer than December in Germany?'
  at: {date: 11, tilt: 23.5}
  when: shown('noon-north') > 60 and shown('distance') > 151
  right: The Sun is higher in the sky
  believed: The Sun is nearer to Earth
  other: [The Sun gives out more heat]
- ask: 'Earth is nearest the Sun on one day each year. Where is it summer on that day?'
  at: {date: 0, tilt: 23.5}
  when: shown('south') > 15 and shown('north') < 9
  right: Only in the south
  believed: In both north and south
  other: [Only in the north]

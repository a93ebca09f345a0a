title: Recent songs
prompt: |
  A music player keeps a list of recent songs, newest first, with no song in it twice.
  Write `play(recent, song)`, which returns the list after `song` is played: it goes to the front, and leaves its old place if it had one.
  You may change the list. `x in items` tells you whether a list holds `x`.
  Use the list method `insert`.
uses: [insert()]
solution: |
  def play(recent, song):
      if song in recent:
          recent.remove(song)
      recent.insert(0, song)
      return recent
mistake: |
  def play(recent, song):
      if song in recent:
          recent = recent.remove(song)
      recent = recent.insert(0, song)
      return recent
values:
  recent: {pick: [Dawn, Echo, Tide, Glow, Drift], count: [3, 4], distinct: true}
  song: {pick: [Dawn, Echo, Tide, Glow, Drift]}
tests:
  - {call: 'play(["Rain", "Snow", "Wind"], "Snow")', expect: '["Snow", "Rain", "Wind"]'}
  - {call: "play($recent, $song)"}
  - {call: 'play([], "Mist")', expect: '["Mist"]', hidden: true}
  - {call: 'play(["Mist"], "Mist")', expect: '["Mist"]', hidden: true}
  - {call: 'play(["Mist"], "Hail")', expect: '["Hail", "Mist"]', hidden: true}
  - {call: 'play(["Rain", "Snow", "Wind", "Fog"], "Fog")', expect: '["Fog", "Rain", "Snow", "Wind"]', hidden: true}
  - {call: 'play(["Rain", "Snow"], "Rain")', expect: '["Rain", "Snow"]', hidden: true}
  - {call: "play($recent, $song)", hidden: true, times: 3}

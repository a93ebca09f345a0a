title: Gene pattern
prompt: |
  A strand of DNA is written as text. Write `sightings(strand, pattern)`, which returns the number of places where `pattern` appears in `strand`.
  Places may overlap, so `"AA"` appears twice in `"AAA"`. The pattern is never empty.
  Use a slice.
uses: [slice]
solution: |
  def sightings(strand, pattern):
      found = 0
      for start in range(len(strand)):
          if strand[start:start + len(pattern)] == pattern:
              found += 1
      return found
mistake: |
  def sightings(strand, pattern):
      found = 0
      for start in range(len(strand)):
          if strand[start:start + len(pattern) - 1] == pattern:
              found += 1
      return found
values:
  strand: {pick: [ATATAGCATA, GCATATATGC, TATAGCGCAT, CATAGCATAT]}
  pattern: {pick: [AT, ATA, GC, CAT, TA]}
tests:
  - {call: 'sightings("GATATAC", "ATA")', expect: "2"}
  - {call: "sightings($strand, $pattern)"}
  - {call: 'sightings("AAAA", "AA")', expect: "3", hidden: true}
  - {call: 'sightings("", "G")', expect: "0", hidden: true}
  - {call: 'sightings("CG", "CGT")', expect: "0", hidden: true}
  - {call: 'sightings("CG", "CG")', expect: "1", hidden: true}
  - {call: 'sightings("GCAG", "G")', expect: "2", hidden: true}
  - {call: 'sightings("GATTACGATC", "GATT")', expect: "1", hidden: true}
  - {call: "sightings($strand, $pattern)", hidden: true, times: 3}

title: Why we have seasons
subject: physics
age: 12
misconception: seasons-from-distance
beliefs:
  - {id: tilt-changes-sunlight, label: Summer comes when the tilt gives a hemisphere steeper sunlight}
  - {id: seasons-from-distance, label: Summer comes when the orbit brings the whole Earth nearer the Sun}
  - {id: tilt-brings-us-closer, label: Summer comes when the tilt brings a hemisphere nearer the Sun}
  - {id: summer-side-faces-sun, label: Summer comes when Earth's turning puts a side in front of the Sun}
sound: tilt-changes-sunlight
opening_working: It's how much heat they get from the Sun. They get lots in the middle of the year, and not much at the ends.
understands: Name a place and a month, and ask about the season, the length of the days or the distance from the Sun. Or ask what makes seasons happen.
examples:
  - What season is it in Australia in December?
  - How long are the days in Argentina in June?
  - What season is it in Spain in April?
transfer: A planet has a perfectly circular orbit and a tilt of 40°. Another has a stretched orbit and no tilt. Describe a year in the north and the south of each.
ideas:
  - ask: What causes the seasons?
    needs: ['season|summer|winter', 'why|cause|reason|makes|how come|explain|come from|how do|what (gives|decides|creates|changes|brings)|responsible|due to']
    unless: 'clos|near|far\b|furth|farth|distan|tilt|lean|axis|spin|rotat|facing|faces|opposite|hemisphere|equator|days? (\w+ )?(long|short)|(long|short)\w* days|daylight|austral|south|pole|(hott|warm|cold|cool)er|hot\b|cold\b|warm\b|leaves|favou?rite|(high|low)er|shadow|sunset'
    phrasings: [Why do we have seasons?, Why do the seasons change?, Why do we get summer and winter?, What makes it summer?, Explain how the seasons work., "Why is it summer in July and winter in January?", "In your own words, why does the Earth have four seasons?", "What is the reason for the seasons?", "Where do seasons come from?", "How do seasons happen?", "Why isn't it summer all year?", "What changes between summer and winter to cause them?", "Why does winter come every year?", "Tell me what you think makes the seasons happen.", "What do you think makes winter come?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the Sun climbs higher and stays up longer."}
      - {of: [tilt-brings-us-closer], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the heat doesn't have as far to go."}
      - {of: [seasons-from-distance], says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "The orbit is an oval, so we swing in and then out again."}
      - {says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "It turns, so we're at the front for a while and then round the back."}
  - ask: Why is summer warmer than winter?
    needs: ['summer|winter|jul|jun|aug|jan|dec|feb', 'why|cause|reason|what makes|how come|explain', 'hot|warm|cold|cool|heat']
    unless: 'clos|near|far\b|furth|farth|distan|tilt|lean|axis|spin|rotat|facing|equator|pole|austral|south'
    phrasings: [Why is it hot in summer?, Why is it cold in the winter?, What makes July hotter than January?, Why does it get colder in December?, Why is it warmer in London in July than in January?, "What makes summer hotter than winter?", "Why do we get more heat from the Sun in summer?", "Why does the sunshine feel warmer in June?", "Explain why winter is the coldest season."]
    stances:
      - {of: [tilt-changes-sunlight], says: "The tilt puts the summer Sun higher in the sky, and it's up for longer.", working: "Low sunlight gets spread over more ground, like a torch at a slant."}
      - {of: [summer-side-faces-sun], says: "In summer we're turned to the Sun, and in winter we're turned away.", working: "It's like at a bonfire. Your front gets hot and your back stays cold."}
      - {of: [tilt-brings-us-closer], says: "We're not as far from the Sun in summer as we are in winter.", working: "Our half leans in, like leaning towards a heater."}
      - {says: "We're not as far from the Sun in summer as we are in winter.", working: "The planet swings in, like walking up to a heater."}
  - ask: Does distance from the Sun cause the seasons?
    needs: ['clos|near|far\b|furth|farth|distan|where is (the )?earth', 'season|summer|winter|hot|warm|cold|temperature|tilt|lean']
    unless: 'circle|circular|equator|how far is|mars|venus|mercury|if .*(same distance|no tilt)'
    phrasings: [Is it summer because we are closer to the Sun?, Is the Earth closer to the Sun in summer?, Are we farther from the Sun in winter?, Does how far we are from the Sun matter for the seasons?, Is it hotter because that half is nearer the Sun?, Does the tilt make summer by bringing us closer to the Sun?, "Is the Earth nearer the Sun in summer or in winter?", "If Earth is closest to the Sun in January, why is it winter then?", Is one hemisphere warmer because it is closer to the Sun?, "Does being tilted towards the Sun put us closer to it?", "Where is the Earth in its orbit in our summer?", "Is winter cold because the Sun is far away?", "Would it be summer if the Earth moved closer to the Sun?", "Is it the tilt or the distance that gives us summer?", "Is the Sun nearer when it is hot?", "Does distance have anything to do with the seasons?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "Distance isn't what does it. We're actually nearest the Sun in January, in the northern winter, and further away in July.", working: "What counts is how high the Sun gets and how long it's up."}
      - {of: [summer-side-faces-sun], says: "Distance isn't the main thing. It's which way you're pointing.", working: "If you're round the back, the heat can't get to you."}
      - {of: [tilt-brings-us-closer], says: "We're closer in summer and further in winter, and that's what does it.", working: "Our half leans in towards it, and then leans back."}
      - {says: "We're closer in summer and further in winter, and that's what does it.", working: "The orbit has a near end and a far end."}
  - ask: Is it the same season everywhere on Earth at once?
    needs: ['season|summer|winter|hot\b|cold\b|warm\b|opposite|way round|reversed', 'everywhere|every ?(one|body)|whole (world|earth|planet)|all (over|countries|places|around|parts)|every (country|place|part)|same (time|day|month|season)|at once|together|opposite|way round|reversed|different season|seasons? (\w+ )?different|hemispheres|north and (the )?south|halves|somewhere|another|other (countr|place|part|hemis)|anywhere|why.*christmas']
    unless: 'tilt|clos|near|distan|circle|other side|equator|different times of'
    phrasings: [Does the whole world have summer at the same time?, Can it be summer in one country and winter in another?, Do both hemispheres have the same season?, Why are the seasons opposite in the two hemispheres?, "When it is winter here, is it winter for everyone?", Why does Australia have different seasons from us?, Is July summer all over the world?, Why does Australia have Christmas in summer?, Can two countries have different seasons on the same day?, "Do the north and the south have winter together?", "Is it hot everywhere in July?", "Is it cold all over the Earth in January?", "Could it be winter somewhere while we have summer?", "Do all countries have the same seasons?", "Can the two halves of the Earth have different seasons?", "How can it be summer in one place and winter in another?", "Why is it the opposite in Australia?", "Why are the seasons reversed down under?"]
    stances:
      - {of: [seasons-from-distance], says: "Everyone gets the same season at the same time.", working: "We're all riding on one planet, so we all move in and out together."}
      - {of: [summer-side-faces-sun], says: "Some places have summer while others have the opposite, winter.", working: "When we're at the front, places like China are round the back."}
      - {says: "Some places have summer while others have the opposite, winter.", working: "When the north leans towards the Sun, the south leans away."}
  - ask: What does Earth's tilt have to do with the seasons?
    needs: ['tilt|lean|axis|slant']
    unless: 'clos|near|distan|\bif (the )?(earth|tilt|axis|there|it|we)|without|suppose|imagine|no tilt|how (much|many)|degrees|which (hemisphere|half|way|pole)|mars|moon'
    phrasings: [Does the tilt of the Earth matter?, How does the tilt make it warmer?, Are seasons caused by the tilt of the axis?, Why does leaning towards the Sun make it summer?, What does the tilt do?, Is the Earth tilted?, What happens when one half of the Earth is tilted towards the Sun?, "What does the axis have to do with it?", "Is the tilt important?", "Why does the Earth's tilt give us seasons?", "What happens when the Northern Hemisphere leans towards the Sun?", "What do you know about the Earth's axis?", "What season does a hemisphere have when it is tilted towards the Sun?", "Does the tilt change during the year?", "What happens when a hemisphere tilts away from the Sun?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "It's always tilted the same way, and that makes the seasons. Leaning in gives more direct light, so it's summer. Leaning away is winter.", working: "The same beam covers less ground when it comes down steeply."}
      - {of: [tilt-brings-us-closer], says: "It's always tilted the same way, and that makes the seasons. Leaning in gives the heat less far to go, so it's summer. Leaning away is winter.", working: "It's like leaning towards a heater."}
      - {says: "I know it's tilted, but I don't think that changes the seasons.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: Would there be seasons if Earth had no tilt?
    needs: ['tilt|axis|upright|straight', 'no tilt|n.t (\w+ )?tilt|not tilt|without|upright|straight|untilt|\b0\b|stopped|lost|removed|\bif\b.*(bigger|more|less|smaller|greater|increas|doubl)']
    phrasings: ["If the Earth wasn't tilted, would we still have summer and winter?", What would happen if the axis were straight up?, What would the year be like without the tilt?, What if the tilt was 0 degrees?, "What would summers be like if the tilt was bigger?", "If the Earth tilted more, would the seasons change?", "Imagine the Earth had no tilt. Would there still be winter?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "With no tilt we wouldn't have real seasons, and more tilt would make them stronger.", working: "Neither half would ever lean towards the Sun."}
      - {says: "We'd still have summer and winter, just the same.", working: "The Earth would still be moving the same way."}
  - ask: Would there be seasons if Earth's orbit were a perfect circle?
    needs: ['circle|circular|perfectly round|same distance', 'season|summer|winter|\bif\b|would']
    phrasings: ["If we always stayed the same distance from the Sun, would we have summer and winter?", What would happen to the seasons with a circular orbit?, What if the orbit was a perfect circle?, "Would there be winter if the orbit were perfectly round?"]
    stances:
      - {of: [seasons-from-distance], says: "There'd be no real seasons. It would stay the same all year.", working: "There wouldn't be a near end and a far end any more."}
      - {of: [summer-side-faces-sun], says: "We'd still have seasons.", working: "The Earth would still turn."}
      - {says: "We'd still have seasons.", working: "The Earth would still be tilted."}
  - ask: What shape is Earth's orbit?
    needs: ['orbit|path|distance|how far', 'shape|circ|oval|ellip|round\b|change|always|same|vary|look like|draw|how far (away )?(is|are)']
    unless: 'season|summer|winter|how long|\bif\b'
    phrasings: [Is the orbit a circle or an oval?, Does Earth's distance from the Sun change during the year?, Is the Earth always the same distance from the Sun?, "How far is the Earth from the Sun?", "How far away is the Sun?", "Describe the path that the Earth takes round the Sun. What shape is it?"]
    stances:
      - {of: [seasons-from-distance], says: "It's a long oval. We're about 150 million km out, but that changes a lot.", working: "That's how it looks in the book."}
      - {says: "It's very nearly a circle. We're about 150 million km out, and that hardly changes.", working: "The book only makes it look stretched because it's drawn from the side."}
  - ask: Does Earth's spin make the seasons?
    needs: ['spin|rotat|turn|facing|faces?\b|other side|opposite side|far side', 'season|summer|winter']
    unless: 'tilt|lean'
    phrasings: [Is it summer on the side facing the Sun?, Does the rotation of the Earth cause summer and winter?, Is it winter on the side turned away from the Sun?, "When it is summer here, what season is it on the other side of the world?", "Do we have winter when our side faces away from the Sun?", "Does the turning of the Earth change the season?"]
    stances:
      - {of: [summer-side-faces-sun], says: "The side turned to the Sun has summer, and the other side has winter.", working: "The heat can only land on the front."}
      - {says: "Which side is turned to the Sun only gives you day or night. It doesn't decide the season.", working: "We go all the way round every day, and a season lasts for months."}
  - ask: Why are summer days longer than winter days?
    needs: ['\bdays?\b|daylight|dark|nights?|sun\b', 'long|short|length|earl|more|hours|high|low', 'why|cause|how come|what makes|explain']
    phrasings: [Why does it get dark early in winter?, What makes the length of the day change?, Why is there more daylight in June?, "Why is the Sun lower in the sky in winter?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "In summer our half is tilted to the Sun, so it's higher and we spend more of each spin in the light. In winter it's the other way.", working: "More than half of our circle round the globe is lit up."}
      - {says: "We get more Sun in summer, so it's higher and the light lasts longer. In winter we get less.", working: "More heat and more light go together."}
  - ask: How does the Sun's path change between summer and winter?
    needs: ['\bdays?\b|daylight|dark|nights?|sun|rays|shadow', 'long|short|length|earl|more|hours|high|low|angle|direct|path|differen|strong', 'summer|winter|season|year']
    unless: 'why|cause|how come|what makes|explain|equator|how many days|everywhere|how long does|tilt|clos|distan'
    phrasings: [Which season has the most daylight?, Does the length of the day change during the year?, Are nights longer in winter?, Are the days longer in summer or in winter?, Is the Sun higher in the sky in summer?, Does sunlight hit the ground at a different angle in winter?, Are shadows longer in winter?, "How is the sunlight different in summer?", "Is sunlight more direct in summer?"]
    stances:
      - {says: "In summer the Sun is higher and the days are longer. In winter it's low, with long shadows and short days.", working: "In summer it's still light when I go to bed."}
  - ask: How do the tropics and the poles differ through the year?
    needs: ['equator|tropic|poles?\b|arctic', 'season|summer|winter|year|hot|warm|cold']
    unless: '(north|south) of|above|below|dark|daylight|opposite'
    phrasings: [Does the equator have summer and winter?, What are the seasons like in the tropics?, Is it hot all year at the equator?, Why is it warm near the equator?, Do countries near the equator have four seasons?, Why are the poles cold?, Why is the North Pole colder than the equator?]
    stances:
      - {of: [tilt-changes-sunlight], says: "The Sun is always high at the equator, so it's warm all year, with no real summer or winter. At the poles it's low, so they're cold.", working: "Low sunlight gets spread over more ground."}
      - {of: [tilt-brings-us-closer], says: "The equator sticks out nearest the Sun, so it's warm all year, with no real summer or winter. The poles are further back, so they're cold.", working: "The middle never tips away."}
      - {says: "The equator is a hot place and the poles are cold ones, but they get a summer and a winter like anywhere.", working: "They move along with the rest of the Earth."}
  - ask: How does the Earth move in a day and in a year?
    needs: ['earth move|a year\W*$|day and night|night and day|night.?time|at night|how long|how many (days|hours)|(go|goes|move|moves|travel\w*) a?round|orbit|revolve|spin|rotat']
    unless: 'season|summer|winter|shape|circle|moon|mars|light (take|travel)|daylight|are the days'
    phrasings: [What causes day and night?, How long does the Earth take to go round the Sun?, Does the Earth go around the Sun?, How long does it take the Earth to spin once?, Why is it dark at night?, How long is one orbit?, How many days are in a year?, "What makes a year?"]
    stances:
      - {says: "It spins to give us day and night, every 24 hours. It goes round the Sun in a year, about 365 days.", working: "We did it with a globe and a lamp."}
  - ask: What are the four seasons?
    needs: ['season|comes? (after|before|next)|summer|winter', 'how many|name|order|list|what are|after|before|hottest|coldest|warmest|(hot|warm|cold)\w* (in|than)']
    unless: 'why|cause|equator|tropic|tilt|sun\b|everywhere|seasons (like )?(in|on)|have'
    phrasings: [How many seasons are there?, Can you name the seasons in order?, Which season comes after winter?, Which season is the hottest?, Is it colder in winter or in summer?, "What is the coldest season?", "What comes before spring?"]
    stances:
      - {says: "There are four: spring, summer, autumn, winter, and then spring again. Summer is hottest and winter is coldest.", working: "It's the same every year."}

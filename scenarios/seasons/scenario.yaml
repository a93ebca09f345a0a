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
phrasebooks: [places]
openings:
  - {kind: season, place: "{London|Paris|Chicago|Toronto|Berlin|Madrid|New York|Rome|Dublin|Warsaw}", month: "{January|February|July|August}"}
probes:
  - {kind: season, place: "{Buenos Aires|Cape Town|Montevideo|Chile|Argentina|South Africa}", month: "{January|July}"}
  - {kind: season, place: "{Tokyo|Beijing|Seoul|Japan|Mongolia|Shanghai}", month: "{January|July}"}
  - {kind: season, place: "{Sydney|Melbourne|New Zealand|Auckland}", month: "{January|July}"}
  - {kind: nearer, place: "{Tokyo|Beijing|Seoul|Japan}", month: "{January; July|July; January}"}
  - {kind: nearer, place: "{London|Paris|Chicago|Toronto}", month: "{January; July|July; January}"}
  - {kind: nearer, month: "{January; July|July; January}"}
checks:
  - {kind: season, place: "{p=Buenos Aires|Cape Town|Montevideo}", month: "{m=January|April|July|October}", choices: [Spring, Summer, Autumn, Winter], say: "A pen friend in {p} sends a photo taken outside in {m}. What season does it show?"}
  - {kind: season, place: "{p=Chile|Argentina|South Africa}", month: "{m=January|April|July|October}", choices: [Spring, Summer, Autumn, Winter], say: "A team flies to {p} for a match in {m}. What season should they pack for?"}
  - {kind: season, place: "{p=Tokyo|Beijing|Seoul|Mongolia}", month: "{m=January|April|July|October}", choices: [Spring, Summer, Autumn, Winter], say: "A film crew will shoot outdoors in {p} in {m}. What season will they find?"}
  - {kind: season, place: "{p=Sydney|Melbourne|New Zealand}", month: "{m=January|April|July|October}", choices: [Spring, Summer, Autumn, Winter], say: "A bird arrives in {p} in {m}. What season is it there?"}
  - {kind: nearer, place: "{p=Madrid|Berlin|Toronto|Rome}", month: January; July, say: "An observatory in {p} measures its distance from the Sun every month. When is the distance shorter?"}
  - {kind: nearer, place: "{p=Dublin|Warsaw|New York}", month: January; July, say: "Sunlight takes about 8 minutes to reach {p}. In which month does it have less far to travel?"}
lexicons:
  month:
    role: subject
    entries:
      January: [Jan, New Year, New Year's Day]
      February: [Feb, Valentine's Day]
      March: []
      April: [Apr, Easter]
      May: []
      June: []
      July: [Jul, fourth of July]
      August: [Aug]
      September: [Sept, Sep]
      October: [Oct, Halloween]
      November: [Nov, Thanksgiving]
      December: [Dec, Christmas, Christmas Day, Christmas Eve, Xmas, Boxing Day, New Year's Eve]
  plain_word:
    # These keep a month or a number from being found in them.
    entries:
      half: []
      may I: [may we, I may, you may, it may, we may, they may, that may, this may, may have, may not, may seem, may think]
  season:
    entries:
      summer: [summertime, midsummer]
      winter: [wintertime, midwinter]
      spring: [springtime]
      autumn: [fall]
kinds:
  season:
    title: The season in a place
    slots:
      place: {type: place, many: true, label: Place}
      month: {type: month, many: true, label: Month}
      day: {type: number, default: "", label: Day}
    says: What season is it {place} in {month}?
    wordings:
      all:
        - What season is it in Australia in December?
        - What season is it in Chile and in China in January?
        - What season is it in Peru in June and in December?
        - It's July. Which season are they having in Argentina?
        - Is it summer or winter in New Zealand in August?
        - Do Australians have Christmas in summer or winter?
        - My cousin lives in Santiago. What season is her birthday, in late June?
        - "Sydney in March: which season?"
        - season in Brazil in October
        - Tell me the season in Canada, Kenya and India in May.
        - It's summer in London in July. What season is it in Cape Town?
        - In December it's winter here. What is it in Australia?
        - If I went to Tokyo in April, what time of year would it be for them?
        - Are England and Australia in the same season in January?
        - Would Spain and Chile both have winter in January?
        - Is it summer in both Japan and France in July?
        - What season does the Southern Hemisphere have in June?
        - What season is it in Sydney on 25 December?
        - On June 21, is it summer or winter in Chile?
      place:
        - What season is it in Peru then?
        - And which season would Australia be having at that time?
        - Is it the same season in China that month?
        - What would the season be in Argentina?
        - What season is it in Japan at the same time?
      month:
        - What season is it there in March?
        - And which season do they have in October?
        - Is it still winter there in July?
  confirm:
    slots:
      season: {type: season, many: true}
      place: place
      month: month
      day: {type: number, default: ""}
    says: Is it {season.or} {place} in {month}?
    wordings:
      - Is January summer in South Africa?
      - Is it winter in Japan in February too?
      - Would it also be summer in Melbourne in July?
      - Is it spring in Chile in October?
      - Tom says that December is winter in Australia. Is he right?
      - So Christmas is in summer in Argentina?
  home:
    slots:
      month: {type: month, many: true, label: Month}
    says: What season is it here in {month}?
    wordings:
      - What season is it here in July?
      - Which season do we have in January?
      - What season is December for us?
      - Is April spring or autumn where we live?
  journey:
    slots:
      place: {type: place, many: true, label: Place}
      month: {type: month, many: true, label: Month}
    says: What season is it {place} in {month}?
    wordings:
      - A ship leaves Lisbon in April and arrives in Sydney in August. What season is it when it arrives?
      - I fly from London to Auckland in December. What season is it when I land?
      - We leave Chicago in July and travel to Chile. What season will we find when we get there?
  warmth:
    title: Warm or cold
    slots:
      place: {type: place, many: true, label: Place}
      month: {type: month, many: true, label: Month}
      day: {type: number, default: "", label: Day}
    says: Is it warm or cold {place} in {month}?
    wordings:
      all:
        - Is it warm or cold in Sydney in December?
        - Is it hot in Argentina in January?
        - What's the weather like in New Zealand in July?
        - I'm going to Cape Town in August. Should I pack a coat or shorts?
        - Could it snow in Melbourne at Christmas?
        - Would you go to the beach in Chile in February?
        - What would people be wearing in Tokyo in June?
        - Is Australia warmer in January or in July?
        - Which is colder in Peru, June or December?
        - Which is hotter in July, Spain or South Africa?
        - Can you go skiing in Australia in August?
        - Is July hot or cold in Brazil?
        - Is January a warm month in Japan?
        - How warm is it in Egypt in March?
        - What is Christmas like in Australia?
        - My aunt in Chile says it is freezing in June. Could she be right?
        - People in Australia have barbecues on the beach at Christmas. Is that true?
        - Is it hot or cold in Perth on 25 December?
      place: ["Would it be hot or cold in Chile then?", "What's the weather like in China at that time?"]
      month: ["Is it warm there in October?"]
      none: ["So is it hot or cold there?", "What would the weather be like there then?"]
  reason:
    slots:
      place: {type: place, many: true, label: Place}
      month: {type: month, many: true, label: Month}
    says: What makes the season {place} in {month}?
    wordings:
      - What makes the season in Chile in July?
      - Why is it summer in Argentina in January?
      - Why is it cold in Sydney in July?
      - How come South Africa is hot in December?
  daylight:
    title: How long the days are
    slots:
      place: {type: place, many: true, label: Place}
      month: {type: month, many: true, label: Month}
      day: {type: number, default: "", label: Day}
    says: How long are the days {place} in {month}?
    wordings:
      all:
        - How long are the days in Argentina in June?
        - How many hours of daylight does Sydney get in December?
        - Are the days long or short in Norway in January?
        - Does the Sun set at the North Pole in July?
        - Is it dark all day in Antarctica in June?
        - Are the days in Chile longer in June or in December?
        - Who gets more daylight in July, Canada or New Zealand?
        - Does it get dark early in Tokyo in November?
        - How much daylight is there in Oslo on 21 June?
      month: ["How long are the days there in December?"]
      none: ["Are the days long or short there?", "How many hours of daylight do they get then?"]
  days:
    slots:
      place: {type: place, many: true, label: Place}
      season: {type: season, many: true}
    says: How long are the days {place} in {season.and}?
    wordings:
      - How long are the days in Australia in summer?
      - Are the days in Chile longer in winter or in summer?
      - How much daylight does Norway get in the winter?
  longest:
    slots: {place: place}
    says: When are the days longest and shortest {place}?
    wordings:
      - When is the longest day in Australia?
      - In which month are the days shortest in Chile?
      - When does New Zealand get the most daylight?
  nearer:
    title: Nearer the Sun or further
    slots:
      place: {type: place, many: true, default: "", label: Place (or leave empty for the Earth)}
      month: {type: month, many: true, label: Months}
    says: Is {place} nearer the Sun in {month}?
    wordings:
      - Is the Earth nearer the Sun in January or in July?
      - Is Tokyo nearer the Sun in July or in January?
      - Are we closer to the Sun in June or December?
      - Is the Earth further from the Sun in December than in June?
      - Is the Earth closer to the Sun in July?
      - Are we near the Sun or far from it in January?
      - Is Australia closer to the Sun in December?
      - Which is closer to the Sun in July, Canada or Argentina?
      - In June, is the Northern Hemisphere nearer the Sun than the Southern Hemisphere?
      - Is London further away from the Sun in February than in August?
  nearest:
    slots:
      place: {type: place, default: ""}
    says: When is {place} nearest the Sun, and when furthest?
    wordings:
      - When is the Earth closest to the Sun?
      - When are we nearest the Sun?
      - What time of year is the Earth furthest away from the Sun?
      - In which month are we furthest from the Sun?
      - At what time of year is Australia nearest to the Sun?
      - What month is the Earth nearest the Sun?
      - When is Canada farthest away from the Sun?
  when:
    title: When a season comes
    slots:
      season: {type: season, many: true, label: Season}
      place: {type: place, default: "", label: Place}
    says: When is it {season.and} {place}?
    wordings:
      - When is summer in Argentina?
      - Which months are winter in Australia?
      - When do people in Japan have their spring?
      - What month does autumn start in New Zealand?
      - What months do we have summer?
      - What time of year is winter in the Southern Hemisphere?
  year:
    slots: {place: place}
    says: What are the seasons {place}?
    wordings:
      - What seasons does Kenya have?
      - Does Singapore have a winter?
      - What are the seasons like in Chile?
      - Describe a year in Australia.
      - Which are the hottest months in South Africa?
      - When is it coldest in China?
  meanwhile:
    title: Two places at once
    slots:
      season: {type: season, label: When it is}
      given: {type: place, label: In}
      place: {type: place, default: "", label: What is it in}
    says: When it is {season} {given}, what season is it {place}?
    wordings:
      - When it is spring in Spain, what season is it in Chile?
      - If it's summer in England, what is it in Australia?
      - It's winter in New York. Is it winter in Tokyo too?
      - While Canada has autumn, what does Argentina have?
      - If it's summer in France, is it summer in Peru too?
      - When it's winter in the USA, is it winter in China as well?
      - If Spain is having summer, would New Zealand be having winter?
      - When it's summer in Australia, what season do we have here?
      - If the Northern Hemisphere is having winter, what is the Southern Hemisphere having?
  abroad:
    slots: {season: season, place: place}
    says: When it is {season} here, what season is it {place}?
    wordings:
      - When it's summer here, what season is it in Australia?
      - If we're having winter, what are they having in China?
      - It's summer for us. Is it summer in Brazil as well?
      - What season does Chile have during our winter?
      - What season is it in Japan when we have spring?
  then:
    slots:
      season: {type: season, many: true}
      place: place
      given: {type: place, default: ""}
    says: When it is {season} {given}, what season is it {place}?
    wordings:
      - What season is it in Peru when it is autumn in France?
      - Is it winter in Australia when it's summer in the UK?
      - What does New Zealand have while Canada has winter?
      - Is it summer in China when it is winter here?
  alike:
    slots:
      place: {type: place, many: true, label: Place}
    says: Do {place} have the same seasons at the same time?
    wordings:
      - Do England and Australia have the same seasons at the same time?
      - Do Canada and Chile have summer together?
      - Are the seasons in Japan the same as in the USA, or opposite?
      - Does China have the same seasons as us?
      - Does Argentina have its winter at the same time as we do?
  where:
    slots: {season: season, month: month}
    says: Where is it {season} in {month}?
    wordings:
      - Where is it summer in December?
      - Which hemisphere has winter in July?
      - Name a country where January is summer.
      - Is there anywhere that has winter in June?
      - Where in the world is it summer in January?
      - Which part of the world has winter in December?
  toward:
    slots: {month: month}
    says: Which hemisphere leans towards the Sun in {month}?
    wordings:
      - Which hemisphere leans towards the Sun in June?
      - In December, which half of the Earth is tilted away from the Sun?
      - Which pole points at the Sun in January?
      - Is the north or the south leaning towards the Sun in July?
      - Are we tilted towards the Sun or away from it in July?
unread:
  - What season is it on Mars in July?
  - What season is it on the Moon?
  - What season is it in Atlantis in June?
  - What season is it now?
  - What's the capital of Australia?
  - Where is Peru?
  - Have you ever been to Spain?
  - Which hemisphere is Chile in?
  - How far is London from Sydney?
  - What time is it in Tokyo when it's noon in Paris?
  - Is it day or night in Australia when it's daytime here?
  - When is the rainy season in India?
  - Does it rain a lot in England in April?
  - What season is it in Chile six months later?
  - And what about 3 months after that?
  - What will the season be in Peru in 6 months?
  - Where is the Sun overhead in June?
  - How high is the Sun in Sydney in June?
  - What's the equator?
  - What is your favourite season?
  - When is your birthday?
  - Why do leaves fall in autumn?
  - Why do some animals hibernate in winter?
  - What causes the phases of the Moon?
  - What causes an eclipse?
  - What is the Sun made of?
  - What causes climate change?
  - Which hemisphere gets more direct sunlight in December?
  - What is a hemisphere?
  - What is the equator?
ideas:
  - ask: What causes the seasons?
    phrasings:
      - Why do we have seasons?
      - Why do the seasons change?
      - Why do we get summer and winter?
      - What makes it summer?
      - Explain how the seasons work.
      - Why is it summer in July and winter in January?
      - In your own words, why does the Earth have four seasons?
      - What is the reason for the seasons?
      - Where do seasons come from?
      - How do seasons happen?
      - Why isn't it summer all year?
      - What changes between summer and winter to cause them?
      - Why does winter come every year?
      - Tell me what you think makes the seasons happen.
      - What do you think makes winter come?
      - How would you explain the seasons to a younger child?
      - What decides which season it is?
      - Tell me what you know about the seasons.
      - Why do we get different times of year, like summer and winter?
      - What is going on in space to make winter turn into summer?
      - Why are there 4 seasons in one year?
      - Give me one reason why we have seasons.
      - Why isn't the weather the same all year round?
      - What is your theory of the seasons?
      - Why does the weather change through the year?
      - Why does summer end and winter come?
      - What gives us different seasons?
      - Why do we have different seasons?
      - "Explain it like I'm 5: why do we have seasons?"
      - How would you explain the seasons to a 6 or 7 year old?
      - In one sentence, what causes the seasons?
      - Why does England have seasons?
      - What happens to the Earth to make it summer?
      - What has to happen for winter to come?
      - So why is it winter in January?
      - Why is July summer?
      - What makes it turn from summer to winter?
      - Why do we have winter?
      - What's the main cause of the seasons?
      - Why is it summer in London in July?
    stances:
      - {of: [tilt-changes-sunlight], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the Sun climbs higher and stays up longer.", draws: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half."}
      - {of: [tilt-brings-us-closer], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the heat doesn't have as far to go.", draws: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half."}
      - {of: [seasons-from-distance], says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "The orbit is an oval, so we swing in and then out again.", draws: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter."}
      - {says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "It turns, so we're at the front for a while and then round the back.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
  - ask: Why is summer warmer than winter?
    phrasings:
      - Why is it hot in summer?
      - Why is it cold in the winter?
      - What makes July hotter than January?
      - Why does it get colder in December?
      - Why is it warmer in London in July than in January?
      - What makes summer hotter than winter?
      - Why do we get more heat from the Sun in summer?
      - Why does the sunshine feel warmer in June?
      - Explain why winter is the coldest season.
      - Why do I need a coat in January but not in July?
      - Why does it snow in winter and not in summer?
      - Why is the Sun weaker in winter?
      - Why is one season hot and another cold?
      - What is it about winter that makes it cold?
      - Why do we get less heat in winter?
      - Why does the temperature change with the seasons?
      - Why is one half of the year warm and the other half cold?
      - What is it about summer that makes it hot?
      - Why is it cold in Chicago in January?
      - Why is July hot?
      - Where does the extra heat in summer come from?
    stances:
      - {of: [tilt-changes-sunlight], says: "The tilt puts the summer Sun higher in the sky, and it's up for longer.", working: "Low sunlight gets spread over more ground, like a torch at a slant.", draws: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half."}
      - {of: [summer-side-faces-sun], says: "In summer we're turned to the Sun, and in winter we're turned away.", working: "It's like at a bonfire. Your front gets hot and your back stays cold.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
      - {of: [tilt-brings-us-closer], says: "We're not as far from the Sun in summer as we are in winter.", working: "Our half leans in, like leaning towards a heater.", draws: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half."}
      - {says: "We're not as far from the Sun in summer as we are in winter.", working: "The planet swings in, like walking up to a heater.", draws: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter."}
  - ask: Does distance from the Sun cause the seasons?
    phrasings:
      - Is it summer because we are closer to the Sun?
      - Is the Earth closer to the Sun in summer?
      - Are we farther from the Sun in winter?
      - Does how far we are from the Sun matter for the seasons?
      - Is it hotter because that half is nearer the Sun?
      - Is the Earth nearer the Sun in summer or in winter?
      - Is one hemisphere warmer because it is closer to the Sun?
      - Is winter cold because the Sun is far away?
      - Is the Sun nearer when it is hot?
      - Does distance have anything to do with the seasons?
      - Is it the tilt or the distance that gives us summer?
      - Which matters more for the seasons, distance or tilt?
      - A friend says that summer is hot because we are nearer the Sun. Do you agree?
      - In which season are we closest to the Sun?
      - "True or false: winter happens when the Earth is furthest from the Sun."
      - Is the Earth further away in winter?
      - Is summer when we are nearest the Sun?
      - Does being closer to the Sun make it summer?
      - Is winter caused by distance?
      - Does distance matter?
      - Is it about how close we are?
      - Is it because we are closer?
      - So closer means hotter?
      - Is London hot in July because it is closer to the Sun?
      - Are we closer to the Sun when it's summer?
      - Where is the Earth in summer, close to the Sun or far away?
      - "What makes it hot in summer: being nearer, or is it something else?"
      - Is it being closer that makes summer warm?
      - Do you think we move away from the Sun for winter?
      - Does the Earth's distance from the Sun change the season?
      - Is it the angle of the light or the distance that makes summer hot?
      - Is winter cold because the Sun is further away, or because of its angle?
      - Is it distance or direct sunlight that makes the seasons?
    stances:
      - {of: [tilt-changes-sunlight], says: "Distance isn't what does it. We're actually nearest the Sun in January, in the northern winter, and further away in July.", working: "What counts is how high the Sun gets and how long it's up.", draws: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half."}
      - {of: [summer-side-faces-sun], says: "Distance isn't the main thing. It's which way you're pointing.", working: "If you're round the back, the heat can't get to you.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
      - {of: [tilt-brings-us-closer], says: "We're closer in summer and further in winter, and that's what does it.", working: "Our half leans in towards it, and then leans back.", draws: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half."}
      - {says: "We're closer in summer and further in winter, and that's what does it.", working: "The orbit has a near end and a far end.", draws: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter."}
  - ask: Is it the same season everywhere on Earth at once?
    phrasings:
      - Does the whole world have summer at the same time?
      - Can it be summer in one country and winter in another?
      - When it is winter here, is it winter for everyone?
      - Is July summer all over the world?
      - Can two countries have different seasons on the same day?
      - Is it hot everywhere in July?
      - Is it cold all over the Earth in January?
      - Could it be winter somewhere while we have summer?
      - Do all countries have the same seasons?
      - How can it be summer in one place and winter in another?
      - Can one place be having winter while it is summer somewhere else?
      - Does everyone on Earth get winter in December?
      - Is it winter for the whole planet right now?
      - If it is summer here, must it be summer everywhere?
      - Can two people in two countries have opposite seasons on one day?
      - Does the whole Earth warm up in July?
      - Does the entire planet cool down together?
      - When we have winter, does the rest of the world have winter too?
      - Is everyone having summer when we are?
      - Is it winter everywhere in January?
    stances:
      - {of: [seasons-from-distance], says: "Everyone gets the same season at the same time.", working: "We're all riding on one planet, so we all move in and out together."}
      - {of: [summer-side-faces-sun], says: "Some places have summer while others have the opposite, winter.", working: "When we're at the front, places like China are round the back."}
      - {says: "Some places have summer while others have the opposite, winter.", working: "When the north leans towards the Sun, the south leans away."}
  - ask: What does Earth's tilt have to do with the seasons?
    phrasings:
      - Does the tilt of the Earth matter?
      - How does the tilt make it warmer?
      - Are seasons caused by the tilt of the axis?
      - Why does leaning towards the Sun make it summer?
      - What does the tilt do?
      - Is the Earth tilted?
      - What happens when one half of the Earth is tilted towards the Sun?
      - What does the axis have to do with it?
      - Is the tilt important?
      - Why does the Earth's tilt give us seasons?
      - What happens when the Northern Hemisphere leans towards the Sun?
      - What do you know about the Earth's axis?
      - What season does a hemisphere have when it is tilted towards the Sun?
      - What happens when a hemisphere tilts away from the Sun?
      - What does the 23.5 degree tilt do?
      - Why does a tilt of 23 degrees matter?
      - How does the tilt give the two halves their seasons?
      - What about the tilt?
      - Have you heard of the tilt?
      - Does tilt come into it?
      - Is it because of the tilt?
      - If the Earth tilted the other way, what season would we have?
      - If our half is leaning away, what season is it?
      - What does the tilt have to do with July being hot in Spain?
      - Why would leaning make it warmer?
      - How does the tilt change the sunlight we get?
      - What is it about the tilt that makes summer?
    stances:
      - {of: [tilt-changes-sunlight], says: "It's tilted, and that makes the seasons. Leaning towards the Sun gives more direct light, so it's summer. Leaning away is winter.", working: "The same beam covers less ground when it comes down steeply.", draws: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half."}
      - {of: [tilt-brings-us-closer], says: "It's tilted, and that makes the seasons. Leaning towards the Sun gives the heat less far to go, so it's summer. Leaning away is winter.", working: "It's like leaning towards a heater.", draws: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half."}
      - {says: "I know it's tilted, but I don't think that changes the seasons.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: Would there be seasons if Earth had no tilt?
    phrasings:
      - If the Earth wasn't tilted, would we still have summer and winter?
      - What would happen if the axis were straight up?
      - What would the year be like without the tilt?
      - What if the tilt was 0 degrees?
      - Imagine the Earth had no tilt. Would there still be winter?
      - Suppose we stood the Earth bolt upright. What happens to the seasons?
      - Take away the tilt. Do we still get summer?
      - Could you have seasons without a tilt?
      - What if the Earth didn't lean at all?
      - If the Earth stood up straight, would two countries still have different seasons?
      - If you straightened up the Earth's axis, what would happen to the seasons?
      - What would a bigger or smaller tilt do to the seasons?
      - What would summers be like if the tilt was bigger?
      - If the Earth tilted more, would the seasons change?
      - What if the tilt were 45 degrees?
      - Would winters be milder with less tilt?
      - Suppose the tilt doubled. What would happen to winter?
      - What if the Earth was tipped on its side, at 90 degrees?
      - Imagine the axis leaned only 10 degrees. What would change?
      - Would a 60 degree tilt make the seasons more extreme?
      - What if the tilt was 40 degrees instead of 23.5?
      - If the Earth stood upright, would Chile and Canada still have opposite seasons?
      - With no tilt, what would July be like in London?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "With no tilt we wouldn't have real seasons. The more tilt there is, the hotter the summers and the colder the winters.", working: "The tilt is what lets each half lean in and out."}
      - {says: "We'd still have summer and winter just the same, whatever the tilt was.", working: "The Earth would still be moving the same way."}
  - ask: Would there be seasons if Earth's orbit were a perfect circle?
    phrasings:
      - If we always stayed the same distance from the Sun, would we have summer and winter?
      - What would happen to the seasons with a circular orbit?
      - What if the orbit was a perfect circle?
      - Would there be winter if the orbit were perfectly round?
      - Could we have seasons if our distance from the Sun never changed?
      - Imagine a planet with a circular orbit. Does it get summer and winter?
      - Suppose the Earth went round in an exact circle. What happens to summer?
      - Do you need an oval orbit to have seasons?
      - With a circular orbit, would Australia still have summer in January?
    stances:
      - {of: [seasons-from-distance], says: "There'd be no real seasons. It would stay the same all year.", working: "There wouldn't be a near end and a far end any more."}
      - {of: [summer-side-faces-sun], says: "We'd still have seasons.", working: "The Earth would still turn."}
      - {says: "We'd still have seasons.", working: "The Earth would still be tilted."}
  - ask: What shape is Earth's orbit?
    phrasings:
      - Is the orbit a circle or an oval?
      - Does Earth's distance from the Sun change during the year?
      - Is the Earth always the same distance from the Sun?
      - How far is the Earth from the Sun?
      - How far away is the Sun?
      - Describe the path that the Earth takes round the Sun. What shape is it?
      - Is our orbit really stretched or nearly round?
      - How much does our distance from the Sun vary?
      - Does the Earth get closer to the Sun and further away as it goes round?
      - Does the Earth move closer to and further from the Sun?
      - Does the Sun ever get closer to us?
      - Do we get nearer the Sun at some times of the year?
    stances:
      - {of: [seasons-from-distance], says: "It's a long oval. We're about 150 million km out, but that changes a lot.", working: "That's how it looks in the book."}
      - {says: "It's very nearly a circle. We're about 150 million km out, and that hardly changes.", working: "The book only makes it look stretched because it's drawn from the side."}
  - ask: Does Earth's spin make the seasons?
    phrasings:
      - Is it summer on the side facing the Sun?
      - Does the rotation of the Earth cause summer and winter?
      - Is it winter on the side turned away from the Sun?
      - When it is summer here, what season is it on the other side of the world?
      - Do we have winter when our side faces away from the Sun?
      - Does the turning of the Earth change the season?
      - Is facing the Sun what makes it summer?
      - Does the side facing the Sun have daytime or summer?
      - Is it because of the Earth spinning?
      - Is winter when we face away from the Sun?
      - Do day and night have the same cause as the seasons?
      - Do the seasons come from the Earth turning on its axis?
      - When it's summer in England, is our side facing the Sun?
      - Is it cold in January because we are turned away from the Sun?
      - If the Earth stopped spinning, would there still be seasons?
      - Would we get summer and winter if the Earth didn't rotate?
      - If the Earth spins round every day, why don't we get summer and winter every day?
      - What is the far side of the Earth having while we face the Sun?
    stances:
      - {of: [summer-side-faces-sun], says: "The turning makes the seasons. The side turned to the Sun has summer, and the other side has winter.", working: "The heat can only land on the front.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
      - {says: "Which side is turned to the Sun only gives you day or night. Spinning doesn't decide the season.", working: "We go all the way round every day, and a season lasts for months."}
  - ask: Why are summer days longer than winter days?
    phrasings:
      - Why does it get dark early in winter?
      - What makes the length of the day change?
      - Why is there more daylight in June?
      - Why is the Sun lower in the sky in winter?
      - Why is it still light at bedtime in summer?
      - How come winter nights are so long?
      - Why does the Sun climb higher in summer?
      - Why are shadows longer in winter?
      - Why does the Sun set later in June?
      - Why is it dark by 4 or 5 pm in December?
      - Why is it light until 9 or 10 at night in July?
      - Why does it get dark at 4pm in winter?
      - Why is there less daylight in winter?
      - Why does the amount of daylight change through the year?
      - Why don't we get 12 hours of daylight every day?
      - Why do the poles have months of daylight and months of dark?
      - What is the midnight sun?
      - Why does the Sun never set in the Arctic in summer?
      - Why is it dark all winter at the North Pole?
      - How can a place have 24 hours of daylight?
      - Why do the poles get 6 months of night?
      - What causes polar night?
      - Does the Sun ever set at the poles?
      - Why are the days so long in Scotland in June?
      - Why are the days longer in summer?
      - Explain why we get long days in summer and short days in winter.
      - Why are the days shorter in winter?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "In summer our half is tilted to the Sun, so it's higher and we spend more of each spin in the light. Near a pole that's all day. In winter it's the other way.", working: "More than half of our circle round the globe is lit up."}
      - {says: "We get more Sun in summer, so it's higher and the light lasts longer. Near a pole that's all day. In winter we get less.", working: "More heat and more light go together."}
  - ask: How does the Sun's path change between summer and winter?
    phrasings:
      - Which season has the most daylight?
      - Does the length of the day change during the year?
      - Are nights longer in winter?
      - Are the days longer in summer or in winter?
      - Is the Sun higher in the sky in summer?
      - Does sunlight hit the ground at a different angle in winter?
      - Are shadows longer in winter?
      - How is the sunlight different in summer?
      - Is sunlight more direct in summer?
      - Where is the midday Sun in winter compared with summer?
      - Does the Sun set at the same time all year?
      - Does our half of the Earth get more sunlight in summer?
      - Do we get more sunshine in summer than in winter?
      - Is the Sun higher at midday in June or in December?
      - In which month is the Sun lowest in the sky?
      - How does the height of the Sun change from summer to winter?
      - What happens to the length of the day in winter?
      - Does the Sun rise earlier in summer?
      - Do we get less daylight in winter?
      - How does the position of the Sun in the sky change with the seasons?
      - Where is the Sun in the sky in winter?
      - Where is the Sun in summer?
    stances:
      - {says: "In our summer, around June, the Sun is higher, its light is more direct and the days are longer. In winter it's low, with long shadows and short days.", working: "In summer it's still light when I go to bed."}
  - ask: How do the tropics and the poles differ through the year?
    phrasings:
      - Does the equator have summer and winter?
      - What are the seasons like in the tropics?
      - Is it hot all year at the equator?
      - Why is it warm near the equator?
      - Do countries near the equator have four seasons?
      - Why are the poles cold?
      - Why is the North Pole colder than the equator?
      - Is the equator hotter because it is closer to the Sun?
      - Do the poles have a summer?
      - Why is the equator hotter than where we live?
      - Do people who live at the equator get seasons?
      - Is there a winter on the equator?
      - Why is the Arctic still icy in summer?
      - Why is Antarctica cold all year?
      - Does the equator get a summer?
    stances:
      - {of: [tilt-changes-sunlight], says: "The Sun is always high at the equator, so it's warm all year, with no real summer or winter. The poles have both, but the Sun stays low, so they're cold.", working: "Low sunlight gets spread over more ground."}
      - {of: [tilt-brings-us-closer], says: "The equator sticks out nearest the Sun, so it's warm all year, with no real summer or winter. The poles have both, but they're further back, so they're cold.", working: "The middle never tips away."}
      - {says: "The equator is a hot place and the poles are cold ones, but they get a summer and a winter like anywhere.", working: "They move along with the rest of the Earth."}
  - ask: How does the Earth move in a day and in a year?
    phrasings:
      - What causes day and night?
      - How long does the Earth take to go round the Sun?
      - Does the Earth go around the Sun?
      - How long does it take the Earth to spin once?
      - Why is it dark at night?
      - How long is one orbit?
      - How many days are in a year?
      - What makes a year?
      - What is the difference between rotation and revolution?
      - Does the Sun go round the Earth?
      - Where does the Sun go at night?
      - What takes 24 hours, and what takes 365 days?
      - What does the Earth do in one day and in one year?
      - What two ways does the Earth move?
      - Why do we have night?
      - What is the Earth's axis?
      - How does the Earth move round the Sun?
      - How does the Earth move?
      - Describe how the Earth travels through space.
    stances:
      - {says: "The Earth spins on its axis to give us day and night, every 24 hours. It goes round the Sun in a year, about 365 days.", working: "We did it with a globe and a lamp."}
  - ask: What are the four seasons?
    phrasings:
      - How many seasons are there?
      - Can you name the seasons in order?
      - Which season comes after winter?
      - Which season is the hottest?
      - Is it colder in winter or in summer?
      - What is the coldest season?
      - What comes before spring?
      - How long does each season last?
      - What are the four seasons called?
    stances:
      - {says: "There are four, about three months each: spring, summer, autumn, winter, and then spring again. Summer is hottest and winter is coldest.", working: "It's the same every year."}
  - ask: Do the two hemispheres have the same season at the same time?
    phrasings:
      - Do both hemispheres have the same season?
      - Do the north and the south have winter together?
      - Can the two halves of the Earth have different seasons?
      - Are the seasons opposite north and south of the equator?
      - When one hemisphere has summer, what does the other have?
      - Does the season change if you cross the equator?
      - If it is winter in the north, what is it in the south?
      - Can both hemispheres have summer at once?
      - Can one half of the Earth have summer while the other half has winter?
      - Do the north and the south get summer at the same time?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "They're opposite. When the north has summer the south has winter, and the other way round.", working: "When one half leans towards the Sun, the other leans away."}
      - {of: [seasons-from-distance], says: "North or south makes no difference to the season.", working: "We all move in and out together."}
      - {of: [summer-side-faces-sun], says: "North or south makes no difference to the season.", working: "The top and the bottom of our side come round to the front together."}
  - ask: Why would Australia's seasons be different from ours?
    phrasings:
      - Why are the seasons opposite in the two hemispheres?
      - Why does Australia have different seasons from us?
      - Why does Australia have Christmas in summer?
      - Why is it the opposite in Australia?
      - Why are the seasons reversed down under?
      - How come it is winter in New Zealand when it is summer here?
      - How do you explain the Southern Hemisphere having winter in July?
      - What makes the seasons flip south of the equator?
      - Why do different countries have different seasons at the same time?
      - How can Australia be having summer while we have winter?
      - If distance causes the seasons, how can Australia have summer during our winter?
      - Why are they opposite?
      - Why is it winter in Australia when it's summer here?
      - Why is it summer in Chile while it is winter in Canada?
      - Why do they have the opposite season to us?
      - How can they be different if we're on the same planet?
      - But Australia has summer in December. How do you explain that?
      - If we're closer to the Sun in summer, why does Australia have winter then?
      - If the whole planet is near the Sun, how can it be winter in Chile?
      - Why is Christmas in summer in New Zealand?
      - Why do Australians have summer in December?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "It's the tilt. When the north leans towards the Sun, the south leans away, so places like Australia get the opposite season.", working: "One end of the axis can't lean in without the other leaning out."}
      - {of: [summer-side-faces-sun], says: "It goes by sides. Australia is round the other side of the world, so it's at the front when we're at the back.", working: "Only one side can be turned to the Sun.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
      - {of: [seasons-from-distance], says: "I don't see how they could be different. I think everywhere has summer at the same time.", working: "We're all on one planet, so we all move in and out together.", draws: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter."}
  - ask: Does the tilt warm us by bringing us nearer the Sun?
    phrasings:
      - Does the tilt make summer by bringing us closer to the Sun?
      - Does being tilted towards the Sun put us closer to it?
      - Is the half that leans in warmer because it is nearer?
      - How much closer does the tilt bring us to the Sun?
      - When we tilt away, is it cold because we are further from the Sun?
      - Does leaning change our distance from the Sun enough to matter?
      - Is one hemisphere closer to the Sun because of the tilt?
      - Is the tilt about being closer or about the angle of the light?
      - Is Australia hot in December because the tilt puts it closer to the Sun?
      - Is it warmer because the tilt puts us closer?
      - When we lean towards the Sun, are we nearer to it?
      - Does the tilt change how far we are from the Sun?
    stances:
      - {of: [tilt-changes-sunlight], says: "The tilt hardly changes the distance at all. It changes how steeply the light comes in, and how long the day is.", working: "A few thousand kilometres is nothing when the Sun is 150 million away.", draws: "I'd draw the Earth tilted, with straight rays on the summer half and slanting ones on the winter half."}
      - {of: [tilt-brings-us-closer], says: "Leaning in brings our half nearer, and that's what makes it warmer. Leaning away takes it further off.", working: "It's like leaning towards a heater.", draws: "I'd draw the Earth tilted, with a short arrow to the summer half and a long one to the winter half."}
      - {says: "I don't think the tilt does anything much to how warm we are.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: If Earth is nearest the Sun in winter, how can it be cold then?
    phrasings:
      - If Earth is closest to the Sun in January, why is it winter then?
      - What if I told you that we are nearest the Sun in January?
      - We are furthest from the Sun in July. How do you explain that?
      - Scientists say that Earth is closest to the Sun in winter. How does that fit your idea?
      - Did you know that the Earth is actually closer to the Sun in January?
      - How can July be hot when we are farthest from the Sun?
      - The book says we are nearest the Sun in January. Why isn't it summer?
      - Would it surprise you that we are closer to the Sun in winter?
      - Earth is closest to the Sun on 3 January. Does that change your mind?
      - We are 5 million km closer in January, so why is it cold?
      - If we are closest to the Sun in January, shouldn't January be hot?
    stances:
      - {of: [tilt-changes-sunlight], says: "That fits. We're only a little nearer in January, and the north is tilted away then, so its sunlight is low and weak.", working: "The height of the Sun counts for much more than that bit of distance."}
      - {of: [tilt-brings-us-closer], says: "Even if the planet is nearer in January, our half is leaning back then, so I still think we're further from the heat.", working: "It's how near your own half is that counts."}
      - {of: [summer-side-faces-sun], says: "It wouldn't matter how near we were in January, because we're round the back then.", working: "The heat can only land on the front."}
      - {of: [seasons-from-distance], says: "That sounds backwards to me. If we were nearest in January, January would be the hot time.", working: "You get hotter when you move up to a fire."}
  - ask: Do changes in the Sun itself, the weather or the Moon make the seasons?
    phrasings:
      - Does the Sun give out more heat during summer?
      - Does the Sun cool down in winter?
      - Is the Sun hotter in July than in January?
      - Does the Sun burn brighter for part of the year?
      - Does the Sun produce the same energy all year?
      - Is the Sun bigger in summer?
      - Are seasons caused by changes in the Sun itself?
      - Does the Sun change between summer and winter?
      - Does the Sun get stronger in summer?
      - Do we get the same amount of heat from the Sun all year?
      - Is the Sun burning hotter in July?
      - Do the Moon, the clouds or the wind make the seasons?
      - Does the Moon have anything to do with the seasons?
      - Is winter cold because clouds block the Sun?
      - Do cold winds cause winter?
      - Does the Moon's shadow make winter?
      - Does the weather cause the seasons?
      - What is the difference between weather and seasons?
      - Do the oceans make the seasons change?
      - Does the Sun itself get hotter in summer?
    stances:
      - {says: "The Sun itself stays the same all year, and clouds, wind and the Moon don't make seasons either. What changes is how much of the Sun's heat we get.", working: "You can have a clear, still day in winter with the same old Sun, and it's freezing."}
  - ask: How big is Earth's tilt, and does it change?
    phrasings:
      - Does the tilt change during the year?
      - How many degrees is the Earth tilted?
      - What is the angle of the Earth's axis?
      - Does the axis always point the same way?
      - Does the Earth rock back and forth as it goes round?
      - Does the tilt flip between summer and winter?
      - Is the Earth tilted by 23.5 degrees all year?
      - Where does the Earth's axis point?
      - How tilted is it?
      - Is it always leaning the same way?
    stances:
      - {says: "It's tilted about 23 and a half degrees, and it points the same way all year.", working: "The globe in our classroom is fixed like that."}
  - ask: Do the Sun's angle and the length of the day change how warm it gets?
    phrasings:
      - Why is direct sunlight warmer than slanted sunlight?
      - Does the angle of the Sun's rays matter for the seasons?
      - What happens when you shine a torch on the ground at a slant?
      - Does a low Sun heat the ground as much as a high Sun?
      - What does direct sunlight mean?
      - If light is spread over a bigger area, does it heat less?
      - Is it hotter when the Sun is overhead?
      - Which heats more, a flashlight shining straight on or at an angle?
      - Does the angle matter?
      - Is it about how direct the light is?
      - Does the angle at which sunlight hits the ground matter?
      - Does it matter how high the Sun is in the sky?
      - Does the height of the Sun affect the temperature?
      - Do longer days help to make summer warm?
      - Do longer days make it warmer?
      - Is winter cold because the days are short?
      - Does the length of the day affect the temperature?
      - Do more hours of sunshine mean more heat?
      - Does day length matter for the seasons?
      - Is summer hot because there is more daylight?
      - Would shorter days make it colder?
      - Does the angle of the sunlight change how warm it gets?
      - Is the Sun's angle why Canada is cold in January?
      - Do the Sun's rays hitting straight on make it hotter?
      - Why does a higher Sun make it warmer?
    stances:
      - {of: [tilt-changes-sunlight], says: "Steep light lands on a small patch and heats it more, and long days give it more time to. That's what makes summer warm.", working: "It's the same light, shared over more ground or less."}
      - {of: [summer-side-faces-sun], says: "Summer has a higher Sun and longer days, but I don't think that's what heats us. What counts is whether you're on the sunny side.", working: "Either the light gets to you or it doesn't."}
      - {says: "Summer has a higher Sun and longer days, but I don't think that's what heats us. What counts is how far the heat has come.", working: "Heat wears off on the way, like from a fire."}
  - ask: What are the solstices and the equinoxes?
    phrasings:
      - What is a solstice?
      - What happens at the equinox?
      - When is the summer solstice?
      - What is special about 21 June?
      - When are day and night equal?
      - What does equinox mean?
      - What happens on the winter solstice?
      - What is the longest day of the year called?
      - What happens on December 21st?
    stances:
      - {says: "The solstices are around 21 June and 21 December: our longest day and our shortest. The equinoxes are in March and September, when day and night are about equal.", working: "They're marked on our calendar."}
  - ask: What makes spring and autumn?
    phrasings:
      - Why do we have spring?
      - What causes autumn?
      - Why are spring and fall mild?
      - Where is the Earth in spring?
      - How do you explain the in-between seasons?
      - What is happening to the Earth in autumn?
      - Why is spring neither hot nor cold?
      - How does your idea explain spring and autumn?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "In spring and autumn, neither half is leaning towards the Sun much, so it's in between.", working: "The lean is sideways to the Sun then."}
      - {of: [seasons-from-distance], says: "In spring and autumn, we're partway between the near end of the orbit and the far end.", working: "A middling distance gives a middling heat."}
      - {of: [summer-side-faces-sun], says: "In spring and autumn, we're halfway round between the front and the back.", working: "We only catch the edge of the heat."}
  - ask: Do places east and west of each other have the same season?
    phrasings:
      - Does going east or west change the season?
      - Do two cities at the same latitude have the same season?
      - Do the Eastern and Western Hemispheres have opposite seasons?
      - Does longitude affect the seasons?
      - If I fly due east halfway round the world, is it still summer?
      - Do different time zones have different seasons?
      - Is it north and south or east and west that have opposite seasons?
      - If you travel west, does winter turn into summer?
    stances:
      - {of: [summer-side-faces-sun], says: "Going east or west does change it. Halfway round the world, they have the opposite season.", working: "When we're at the front, they're round the back."}
      - {of: [seasons-from-distance], says: "Going east or west doesn't change the season, only the time of day.", working: "We all move in and out together."}
      - {says: "Going east or west doesn't change the season, only the time of day.", working: "They're on the same half as us, so they lean the same way."}
  - ask: Do other planets have seasons?
    phrasings:
      - Does Mars have seasons?
      - Would another planet have summer and winter?
      - What does a planet need to have seasons?
      - Does every planet get a winter?
      - Are there seasons on Jupiter?
      - Mars is tilted like Earth. Would it have seasons?
      - Is Earth the only one, or do other planets get seasons too?
      - Would Venus have summer and winter?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "A planet has seasons like ours if it's tilted.", working: "Its halves would take turns leaning towards the Sun."}
      - {of: [seasons-from-distance], says: "A planet has seasons like ours if its orbit takes it in and out.", working: "It needs a near end and a far end."}
      - {of: [summer-side-faces-sun], says: "A planet has seasons like ours if it turns round.", working: "Each side would get a go at the front."}
  - ask: What if the whole Earth moved much nearer the Sun?
    phrasings:
      - Would it be hotter if the Earth moved closer to the Sun?
      - What would happen if we were much further from the Sun?
      - Imagine we pushed the Earth nearer the Sun. What would change?
      - If the Earth were twice as far from the Sun, would it be colder?
      - Suppose the Earth was further away. Would we freeze?
      - Is Mercury hot because it is close to the Sun?
      - Would the whole planet warm up if it was closer to the Sun?
      - What if our orbit was much closer to the Sun?
    stances:
      - {says: "A planet that's a lot nearer the Sun gets much more heat, and one that's a lot further gets much less.", working: "Mercury is baking by day, and Neptune is frozen."}
  - ask: How would you draw the Earth and the Sun in summer and in winter?
    phrasings:
      - Draw the Earth and the Sun when it is winter in London.
      - Where is the Earth in its orbit in our summer?
      - Draw me a diagram of why we have seasons.
      - How would you show winter with a globe and a lamp?
      - Describe the position of the Earth in December.
      - If this lamp is the Sun, how do you hold the globe for summer?
      - What would the Earth look like from space in July?
      - Sketch the Earth and the Sun in June and in December.
      - How would you model the seasons?
      - What is the Earth doing when we have winter?
      - Which way is our half of the Earth facing in summer?
      - What is the Earth's position in our winter?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "For our summer, in June, I'd have the north leaning towards the Sun. For winter, in December, it's across the orbit, with the north leaning away.", working: "I'd keep the axis pointing the same way the whole time."}
      - {of: [seasons-from-distance], says: "For our summer I'd put the Earth right in by the Sun, and for winter I'd put it a long way out.", working: "The orbit has a near end and a far end.", draws: "I'd draw a long oval round the Sun, with the Earth close in for summer and far out for winter."}
      - {of: [summer-side-faces-sun], says: "For our summer I'd turn our side to the Sun, and for winter I'd turn it round the back.", working: "The heat can only land on the front.", draws: "I'd draw the Earth next to the Sun, and write summer on the side that's lit and winter on the back."}
  - ask: Are the days the same length everywhere on Earth?
    phrasings:
      - Does everyone get the same hours of daylight?
      - When our days are long, are they long all over the world?
      - Do both hemispheres have long days in June?
      - Is the longest day the same date everywhere?
      - Does every country have short days in December?
      - Does day length differ around the world?
      - Does the whole planet get more daylight in July?
      - Do all places get 12 hours of daylight?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "When the days are long in the north they're short in the south, and at the equator they're always about 12 hours.", working: "The half that leans in spends more of each spin in the light."}
      - {of: [seasons-from-distance], says: "Some places get more than others, but everyone has their long days at the same time of year.", working: "More heat and more light go together, and we all get them at once."}
      - {of: [summer-side-faces-sun], says: "When the days are long on our side of the world, they're short round the other side.", working: "More heat and more light go together, and the front gets both."}
  - ask: What does going round the Sun have to do with the seasons?
    phrasings:
      - Does the Earth's orbit cause the seasons?
      - Would the seasons change if the Earth stopped going round the Sun?
      - How does the orbit affect summer and winter?
      - What part does revolution play in the seasons?
      - If the Earth stayed in one spot in its orbit, would winter come?
      - Why do the seasons repeat with every orbit?
      - Do we need to orbit the Sun to get seasons?
      - How does the Earth moving around the Sun change the season?
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "Going round swaps which half is leaning towards the Sun. Without that, the season would never change.", working: "The axis points the same way all year, while we go round."}
      - {of: [seasons-from-distance], says: "Going round takes us in near the Sun and then out again. Without that, the season would never change.", working: "The orbit has a near end and a far end."}
      - {of: [summer-side-faces-sun], says: "Going round just counts off the years. It's the Earth turning that changes the season.", working: "Each side gets a go at the front."}
  - ask: Why are mountain tops cold, when they are nearer the Sun?
    phrasings:
      - Is it hotter on a mountain because you are closer to the Sun?
      - Why is there snow on top of mountains?
      - If closer means hotter, why is Everest freezing cold?
      - Does it get warmer as you climb a mountain?
      - Why is it colder high up?
      - A mountain top is closer to the Sun. Is it warmer?
      - Does altitude make a place hotter or colder?
      - How come mountains have snow in summer?
    stances:
      - {of: [tilt-changes-sunlight, summer-side-faces-sun], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "A few kilometres is nothing when the Sun is so far away."}
      - {of: [seasons-from-distance], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "You'd have to move millions of kilometres, like the whole planet does."}
      - {of: [tilt-brings-us-closer], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "A mountain is tiny next to half the planet leaning in."}

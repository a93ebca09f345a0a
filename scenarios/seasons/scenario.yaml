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
    phrasings: ["Why do we have seasons?", "Why do the seasons change?", "Why do we get summer and winter?", "What makes it summer?", "Explain how the seasons work.", "Why is it summer in July and winter in January?", "In your own words, why does the Earth have four seasons?", "What is the reason for the seasons?", "Where do seasons come from?", "How do seasons happen?", "Why isn't it summer all year?", "What changes between summer and winter to cause them?", "Why does winter come every year?", "Tell me what you think makes the seasons happen.", "What do you think makes winter come?", "How would you explain the seasons to a younger child?", "What decides which season it is?", "Tell me what you know about the seasons.", "Why do we get different times of year, like summer and winter?", "What is going on in space to make winter turn into summer?", "Why are there 4 seasons in one year?", "Give me one reason why we have seasons.", "Why isn't the weather the same all year round?", "What is your theory of the seasons?", "Why does the weather change through the year?", "Why does summer end and winter come?", "What gives us different seasons?", "Why do we have different seasons?", "Explain it like I'm 5: why do we have seasons?", "How would you explain the seasons to a 6 or 7 year old?", "In one sentence, what causes the seasons?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the Sun climbs higher and stays up longer."}
      - {of: [tilt-brings-us-closer], says: "It's because the Earth is tilted as it goes round the Sun.", working: "When your half leans in, the heat doesn't have as far to go."}
      - {of: [seasons-from-distance], says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "The orbit is an oval, so we swing in and then out again."}
      - {says: "It's because the Earth moves, so we don't always get the same heat from the Sun.", working: "It turns, so we're at the front for a while and then round the back."}
  - ask: Why is summer warmer than winter?
    phrasings: ["Why is it hot in summer?", "Why is it cold in the winter?", "What makes July hotter than January?", "Why does it get colder in December?", "Why is it warmer in London in July than in January?", "What makes summer hotter than winter?", "Why do we get more heat from the Sun in summer?", "Why does the sunshine feel warmer in June?", "Explain why winter is the coldest season.", "Why do I need a coat in January but not in July?", "Why does it snow in winter and not in summer?", "Why is the Sun weaker in winter?", "Why is one season hot and another cold?", "What is it about winter that makes it cold?", "Why do we get less heat in winter?", "Why does the temperature change with the seasons?", "Why is one half of the year warm and the other half cold?", "What is it about summer that makes it hot?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "The tilt puts the summer Sun higher in the sky, and it's up for longer.", working: "Low sunlight gets spread over more ground, like a torch at a slant."}
      - {of: [summer-side-faces-sun], says: "In summer we're turned to the Sun, and in winter we're turned away.", working: "It's like at a bonfire. Your front gets hot and your back stays cold."}
      - {of: [tilt-brings-us-closer], says: "We're not as far from the Sun in summer as we are in winter.", working: "Our half leans in, like leaning towards a heater."}
      - {says: "We're not as far from the Sun in summer as we are in winter.", working: "The planet swings in, like walking up to a heater."}
  - ask: Does distance from the Sun cause the seasons?
    phrasings: ["Is it summer because we are closer to the Sun?", "Is the Earth closer to the Sun in summer?", "Are we farther from the Sun in winter?", "Does how far we are from the Sun matter for the seasons?", "Is it hotter because that half is nearer the Sun?", "Is the Earth nearer the Sun in summer or in winter?", "Is one hemisphere warmer because it is closer to the Sun?", "Is winter cold because the Sun is far away?", "Is the Sun nearer when it is hot?", "Does distance have anything to do with the seasons?", "Is it the tilt or the distance that gives us summer?", "Which matters more for the seasons, distance or tilt?", "A friend says that summer is hot because we are nearer the Sun. Do you agree?", "In which season are we closest to the Sun?", "True or false: winter happens when the Earth is furthest from the Sun.", "Is the Earth further away in winter?", "Is summer when we are nearest the Sun?", "Does being closer to the Sun make it summer?", "Is winter caused by distance?", "Does distance matter?", "Is it about how close we are?", "Is it because we are closer?", "So closer means hotter?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "Distance isn't what does it. We're actually nearest the Sun in January, in the northern winter, and further away in July.", working: "What counts is how high the Sun gets and how long it's up."}
      - {of: [summer-side-faces-sun], says: "Distance isn't the main thing. It's which way you're pointing.", working: "If you're round the back, the heat can't get to you."}
      - {of: [tilt-brings-us-closer], says: "We're closer in summer and further in winter, and that's what does it.", working: "Our half leans in towards it, and then leans back."}
      - {says: "We're closer in summer and further in winter, and that's what does it.", working: "The orbit has a near end and a far end."}
  - ask: Is it the same season everywhere on Earth at once?
    phrasings: ["Does the whole world have summer at the same time?", "Can it be summer in one country and winter in another?", "When it is winter here, is it winter for everyone?", "Is July summer all over the world?", "Can two countries have different seasons on the same day?", "Is it hot everywhere in July?", "Is it cold all over the Earth in January?", "Could it be winter somewhere while we have summer?", "Do all countries have the same seasons?", "How can it be summer in one place and winter in another?", "Can one place be having winter while it is summer somewhere else?", "Does everyone on Earth get winter in December?", "Is it winter for the whole planet right now?", "If it is summer here, must it be summer everywhere?", "Can two people in two countries have opposite seasons on one day?", "Does the whole Earth warm up in July?", "Does the entire planet cool down together?", "When we have winter, does the rest of the world have winter too?"]
    stances:
      - {of: [seasons-from-distance], says: "Everyone gets the same season at the same time.", working: "We're all riding on one planet, so we all move in and out together."}
      - {of: [summer-side-faces-sun], says: "Some places have summer while others have the opposite, winter.", working: "When we're at the front, places like China are round the back."}
      - {says: "Some places have summer while others have the opposite, winter.", working: "When the north leans towards the Sun, the south leans away."}
  - ask: What does Earth's tilt have to do with the seasons?
    phrasings: ["Does the tilt of the Earth matter?", "How does the tilt make it warmer?", "Are seasons caused by the tilt of the axis?", "Why does leaning towards the Sun make it summer?", "What does the tilt do?", "Is the Earth tilted?", "What happens when one half of the Earth is tilted towards the Sun?", "What does the axis have to do with it?", "Is the tilt important?", "Why does the Earth's tilt give us seasons?", "What happens when the Northern Hemisphere leans towards the Sun?", "What do you know about the Earth's axis?", "What season does a hemisphere have when it is tilted towards the Sun?", "What happens when a hemisphere tilts away from the Sun?", "What does the 23.5 degree tilt do?", "Why does a tilt of 23 degrees matter?", "How does the tilt give the two halves their seasons?", "What about the tilt?", "Have you heard of the tilt?", "Does tilt come into it?", "Is it because of the tilt?", "If the Earth tilted the other way, what season would we have?", "If our half is leaning away, what season is it?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "It's tilted, and that makes the seasons. Leaning towards the Sun gives more direct light, so it's summer. Leaning away is winter.", working: "The same beam covers less ground when it comes down steeply."}
      - {of: [tilt-brings-us-closer], says: "It's tilted, and that makes the seasons. Leaning towards the Sun gives the heat less far to go, so it's summer. Leaning away is winter.", working: "It's like leaning towards a heater."}
      - {says: "I know it's tilted, but I don't think that changes the seasons.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: Would there be seasons if Earth had no tilt?
    phrasings: ["If the Earth wasn't tilted, would we still have summer and winter?", "What would happen if the axis were straight up?", "What would the year be like without the tilt?", "What if the tilt was 0 degrees?", "Imagine the Earth had no tilt. Would there still be winter?", "Suppose we stood the Earth bolt upright. What happens to the seasons?", "Take away the tilt. Do we still get summer?", "Could you have seasons without a tilt?", "What if the Earth didn't lean at all?", "If the Earth stood up straight, would two countries still have different seasons?", "If you straightened up the Earth's axis, what would happen to the seasons?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "With no tilt we wouldn't have real seasons. Each place would stay much the same all year.", working: "Neither half would ever lean towards the Sun."}
      - {says: "We'd still have summer and winter, just the same.", working: "The Earth would still be moving the same way."}
  - ask: Would there be seasons if Earth's orbit were a perfect circle?
    phrasings: ["If we always stayed the same distance from the Sun, would we have summer and winter?", "What would happen to the seasons with a circular orbit?", "What if the orbit was a perfect circle?", "Would there be winter if the orbit were perfectly round?", "Could we have seasons if our distance from the Sun never changed?", "Imagine a planet with a circular orbit. Does it get summer and winter?", "Suppose the Earth went round in an exact circle. What happens to summer?", "Do you need an oval orbit to have seasons?"]
    stances:
      - {of: [seasons-from-distance], says: "There'd be no real seasons. It would stay the same all year.", working: "There wouldn't be a near end and a far end any more."}
      - {of: [summer-side-faces-sun], says: "We'd still have seasons.", working: "The Earth would still turn."}
      - {says: "We'd still have seasons.", working: "The Earth would still be tilted."}
  - ask: What shape is Earth's orbit?
    phrasings: ["Is the orbit a circle or an oval?", "Does Earth's distance from the Sun change during the year?", "Is the Earth always the same distance from the Sun?", "How far is the Earth from the Sun?", "How far away is the Sun?", "Describe the path that the Earth takes round the Sun. What shape is it?", "Is our orbit really stretched or nearly round?", "How much does our distance from the Sun vary?", "Does the Earth get closer to the Sun and further away as it goes round?", "Does the Earth move closer to and further from the Sun?"]
    stances:
      - {of: [seasons-from-distance], says: "It's a long oval. We're about 150 million km out, but that changes a lot.", working: "That's how it looks in the book."}
      - {says: "It's very nearly a circle. We're about 150 million km out, and that hardly changes.", working: "The book only makes it look stretched because it's drawn from the side."}
  - ask: Does Earth's spin make the seasons?
    phrasings: ["Is it summer on the side facing the Sun?", "Does the rotation of the Earth cause summer and winter?", "Is it winter on the side turned away from the Sun?", "When it is summer here, what season is it on the other side of the world?", "Do we have winter when our side faces away from the Sun?", "Does the turning of the Earth change the season?", "Is facing the Sun what makes it summer?", "Does the side facing the Sun have daytime or summer?", "Is it because of the Earth spinning?", "Is winter when we face away from the Sun?", "Do day and night have the same cause as the seasons?", "Do the seasons come from the Earth turning on its axis?"]
    stances:
      - {of: [summer-side-faces-sun], says: "The turning makes the seasons. The side turned to the Sun has summer, and the other side has winter.", working: "The heat can only land on the front."}
      - {says: "Which side is turned to the Sun only gives you day or night. Spinning doesn't decide the season.", working: "We go all the way round every day, and a season lasts for months."}
  - ask: Why are summer days longer than winter days?
    phrasings: ["Why does it get dark early in winter?", "What makes the length of the day change?", "Why is there more daylight in June?", "Why is the Sun lower in the sky in winter?", "Why is it still light at bedtime in summer?", "How come winter nights are so long?", "Why does the Sun climb higher in summer?", "Why are shadows longer in winter?", "Why does the Sun set later in June?", "Why is it dark by 4 or 5 pm in December?", "Why is it light until 9 or 10 at night in July?", "Why does it get dark at 4pm in winter?", "Why is there less daylight in winter?", "Why does the amount of daylight change through the year?", "Why don't we get 12 hours of daylight every day?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "In summer our half is tilted to the Sun, so it's higher and we spend more of each spin in the light. In winter it's the other way.", working: "More than half of our circle round the globe is lit up."}
      - {says: "We get more Sun in summer, so it's higher and the light lasts longer. In winter we get less.", working: "More heat and more light go together."}
  - ask: How does the Sun's path change between summer and winter?
    phrasings: ["Which season has the most daylight?", "Does the length of the day change during the year?", "Are nights longer in winter?", "Are the days longer in summer or in winter?", "Is the Sun higher in the sky in summer?", "Does sunlight hit the ground at a different angle in winter?", "Are shadows longer in winter?", "How is the sunlight different in summer?", "Is sunlight more direct in summer?", "Where is the midday Sun in winter compared with summer?", "Does the Sun set at the same time all year?", "Does our half of the Earth get more sunlight in summer?", "Do we get more sunshine in summer than in winter?", "Is the Sun higher at midday in June or in December?", "In which month is the Sun lowest in the sky?", "How does the height of the Sun change from summer to winter?", "What happens to the length of the day in winter?", "Does the Sun rise earlier in summer?", "Do we get less daylight in winter?", "How does the position of the Sun in the sky change with the seasons?"]
    stances:
      - {says: "In our summer, around June, the Sun is higher, its light is more direct and the days are longer. In winter it's low, with long shadows and short days.", working: "In summer it's still light when I go to bed."}
  - ask: How do the tropics and the poles differ through the year?
    phrasings: ["Does the equator have summer and winter?", "What are the seasons like in the tropics?", "Is it hot all year at the equator?", "Why is it warm near the equator?", "Do countries near the equator have four seasons?", "Why are the poles cold?", "Why is the North Pole colder than the equator?", "Is the equator hotter because it is closer to the Sun?", "Do the poles have a summer?", "Why is the equator hotter than where we live?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "The Sun is always high at the equator, so it's warm all year, with no real summer or winter. The poles have both, but the Sun stays low, so they're cold.", working: "Low sunlight gets spread over more ground."}
      - {of: [tilt-brings-us-closer], says: "The equator sticks out nearest the Sun, so it's warm all year, with no real summer or winter. The poles have both, but they're further back, so they're cold.", working: "The middle never tips away."}
      - {says: "The equator is a hot place and the poles are cold ones, but they get a summer and a winter like anywhere.", working: "They move along with the rest of the Earth."}
  - ask: How does the Earth move in a day and in a year?
    phrasings: ["What causes day and night?", "How long does the Earth take to go round the Sun?", "Does the Earth go around the Sun?", "How long does it take the Earth to spin once?", "Why is it dark at night?", "How long is one orbit?", "How many days are in a year?", "What makes a year?", "What is the difference between rotation and revolution?", "Does the Sun go round the Earth?", "Where does the Sun go at night?", "What takes 24 hours, and what takes 365 days?", "What does the Earth do in one day and in one year?", "What two ways does the Earth move?", "Why do we have night?"]
    stances:
      - {says: "The Earth spins to give us day and night, every 24 hours. It goes round the Sun in a year, about 365 days.", working: "We did it with a globe and a lamp."}
  - ask: What are the four seasons?
    phrasings: ["How many seasons are there?", "Can you name the seasons in order?", "Which season comes after winter?", "Which season is the hottest?", "Is it colder in winter or in summer?", "What is the coldest season?", "What comes before spring?", "How long does each season last?", "What are the four seasons called?"]
    stances:
      - {says: "There are four, about three months each: spring, summer, autumn, winter, and then spring again. Summer is hottest and winter is coldest.", working: "It's the same every year."}
  - ask: Do the two hemispheres have the same season at the same time?
    phrasings: ["Do both hemispheres have the same season?", "Do the north and the south have winter together?", "Can the two halves of the Earth have different seasons?", "Are the seasons opposite north and south of the equator?", "When one hemisphere has summer, what does the other have?", "Does the season change if you cross the equator?", "If it is winter in the north, what is it in the south?", "Can both hemispheres have summer at once?", "Can one half of the Earth have summer while the other half has winter?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "They're opposite. When the north has summer the south has winter, and the other way round.", working: "When one half leans towards the Sun, the other leans away."}
      - {of: [seasons-from-distance], says: "North or south makes no difference to the season.", working: "We all move in and out together."}
      - {of: [summer-side-faces-sun], says: "North or south makes no difference to the season.", working: "The top and the bottom of our side come round to the front together."}
  - ask: Why would Australia's seasons be different from ours?
    phrasings: ["Why are the seasons opposite in the two hemispheres?", "Why does Australia have different seasons from us?", "Why does Australia have Christmas in summer?", "Why is it the opposite in Australia?", "Why are the seasons reversed down under?", "How come it is winter in New Zealand when it is summer here?", "How do you explain the Southern Hemisphere having winter in July?", "What makes the seasons flip south of the equator?", "Why do different countries have different seasons at the same time?", "How can Australia be having summer while we have winter?", "If distance causes the seasons, how can Australia have summer during our winter?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "It's the tilt. When the north leans towards the Sun, the south leans away, so places like Australia get the opposite season.", working: "One end of the axis can't lean in without the other leaning out."}
      - {of: [summer-side-faces-sun], says: "It goes by sides. Australia is round the other side of the world, so it's at the front when we're at the back.", working: "Only one side can be turned to the Sun."}
      - {of: [seasons-from-distance], says: "I don't see how they could be different. I think everywhere has summer at the same time.", working: "We're all on one planet, so we all move in and out together."}
  - ask: Does the tilt warm us by bringing us nearer the Sun?
    phrasings: ["Does the tilt make summer by bringing us closer to the Sun?", "Does being tilted towards the Sun put us closer to it?", "Is the half that leans in warmer because it is nearer?", "How much closer does the tilt bring us to the Sun?", "When we tilt away, is it cold because we are further from the Sun?", "Does leaning change our distance from the Sun enough to matter?", "Is one hemisphere closer to the Sun because of the tilt?", "Is the tilt about being closer or about the angle of the light?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "The tilt hardly changes the distance at all. It changes how steeply the light comes in, and how long the day is.", working: "A few thousand kilometres is nothing when the Sun is 150 million away."}
      - {of: [tilt-brings-us-closer], says: "Leaning in brings our half nearer, and that's what makes it warmer. Leaning away takes it further off.", working: "It's like leaning towards a heater."}
      - {says: "I don't think the tilt does anything much to how warm we are.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: If Earth is nearest the Sun in winter, how can it be cold then?
    phrasings: ["If Earth is closest to the Sun in January, why is it winter then?", "What if I told you that we are nearest the Sun in January?", "We are furthest from the Sun in July. How do you explain that?", "Scientists say that Earth is closest to the Sun in winter. How does that fit your idea?", "Did you know that the Earth is actually closer to the Sun in January?", "How can July be hot when we are farthest from the Sun?", "The book says we are nearest the Sun in January. Why isn't it summer?", "Would it surprise you that we are closer to the Sun in winter?", "Earth is closest to the Sun on 3 January. Does that change your mind?", "We are 5 million km closer in January, so why is it cold?", "If we are closest to the Sun in January, shouldn't January be hot?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "That fits. We're only a little nearer in January, and the north is tilted away then, so its sunlight is low and weak.", working: "The height of the Sun counts for much more than that bit of distance."}
      - {of: [tilt-brings-us-closer], says: "Even if the planet is nearer in January, our half is leaning back then, so I still think we're further from the heat.", working: "It's how near your own half is that counts."}
      - {of: [summer-side-faces-sun], says: "It wouldn't matter how near we were in January, because we're round the back then.", working: "The heat can only land on the front."}
      - {of: [seasons-from-distance], says: "That sounds backwards to me. If we were nearest in January, January would be the hot time.", working: "You get hotter when you move up to a fire."}
  - ask: Does the Sun itself get hotter in summer?
    phrasings: ["Does the Sun give out more heat during summer?", "Does the Sun cool down in winter?", "Is the Sun hotter in July than in January?", "Does the Sun burn brighter for part of the year?", "Does the Sun produce the same energy all year?", "Is the Sun bigger in summer?", "Are seasons caused by changes in the Sun itself?", "Does the Sun change between summer and winter?", "Does the Sun get stronger in summer?", "Do we get the same amount of heat from the Sun all year?", "Is the Sun burning hotter in July?"]
    stances:
      - {says: "The Sun itself stays the same all year. What changes is how much of its heat we get.", working: "It's a star. It doesn't know what month it is."}
  - ask: What would a bigger or smaller tilt do to the seasons?
    phrasings: ["What would summers be like if the tilt was bigger?", "If the Earth tilted more, would the seasons change?", "What if the tilt were 45 degrees?", "Would winters be milder with less tilt?", "Suppose the tilt doubled. What would happen to winter?", "What if the Earth was tipped on its side, at 90 degrees?", "Imagine the axis leaned only 10 degrees. What would change?", "Would a 60 degree tilt make the seasons more extreme?", "What if the tilt was 40 degrees instead of 23.5?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "More tilt would give hotter summers and colder winters. Less tilt would make them milder.", working: "Each half would lean in and out by a different amount."}
      - {says: "The seasons would be just the same.", working: "A ball gets just as warm whether it's straight or wonky."}
  - ask: How big is Earth's tilt, and does it change?
    phrasings: ["Does the tilt change during the year?", "How many degrees is the Earth tilted?", "What is the angle of the Earth's axis?", "Does the axis always point the same way?", "Does the Earth rock back and forth as it goes round?", "Does the tilt flip between summer and winter?", "Is the Earth tilted by 23.5 degrees all year?", "Where does the Earth's axis point?", "How tilted is it?", "Is it always leaning the same way?"]
    stances:
      - {says: "It's tilted about 23 and a half degrees, and it points the same way all year.", working: "The globe in our classroom is fixed like that."}
  - ask: Does the angle of the sunlight change how warm it gets?
    phrasings: ["Why is direct sunlight warmer than slanted sunlight?", "Does the angle of the Sun's rays matter for the seasons?", "What happens when you shine a torch on the ground at a slant?", "Does a low Sun heat the ground as much as a high Sun?", "What does direct sunlight mean?", "If light is spread over a bigger area, does it heat less?", "Is it hotter when the Sun is overhead?", "Which heats more, a flashlight shining straight on or at an angle?", "Is it the angle of the light or the distance that makes summer hot?", "Does the angle matter?", "Is it about how direct the light is?", "Does the angle at which sunlight hits the ground matter?", "Does it matter how high the Sun is in the sky?", "Does the height of the Sun affect the temperature?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "Direct light comes down steeply on a small patch, so it heats more. Slanted light is spread out. That's a big part of the seasons.", working: "It's the same light, shared over more ground or less."}
      - {of: [summer-side-faces-sun], says: "Slanted light makes a bigger patch, but I think it heats the same. What counts is whether you're on the sunny side.", working: "Either the light gets to you or it doesn't."}
      - {says: "Slanted light makes a bigger patch, but I think it heats the same. What counts is how far it has come.", working: "Heat wears off on the way, like from a fire."}
  - ask: What are the solstices and the equinoxes?
    phrasings: ["What is a solstice?", "What happens at the equinox?", "When is the summer solstice?", "What is special about 21 June?", "When are day and night equal?", "What does equinox mean?", "What happens on the winter solstice?", "What is the longest day of the year called?", "What happens on December 21st?"]
    stances:
      - {says: "The solstices are around 21 June and 21 December: our longest day and our shortest. The equinoxes are in March and September, when day and night are about equal.", working: "They're marked on our calendar."}
  - ask: What makes spring and autumn?
    phrasings: ["Why do we have spring?", "What causes autumn?", "Why are spring and fall mild?", "Where is the Earth in spring?", "How do you explain the in-between seasons?", "What is happening to the Earth in autumn?", "Why is spring neither hot nor cold?", "How does your idea explain spring and autumn?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "In spring and autumn, neither half is leaning towards the Sun much, so it's in between.", working: "The lean is sideways to the Sun then."}
      - {of: [seasons-from-distance], says: "In spring and autumn, we're partway between the near end of the orbit and the far end.", working: "A middling distance gives a middling heat."}
      - {of: [summer-side-faces-sun], says: "In spring and autumn, we're halfway round between the front and the back.", working: "We only catch the edge of the heat."}
  - ask: Why do the poles have months of daylight and months of dark?
    phrasings: ["What is the midnight sun?", "Why does the Sun never set in the Arctic in summer?", "Why is it dark all winter at the North Pole?", "How can a place have 24 hours of daylight?", "Why do the poles get 6 months of night?", "What causes polar night?", "Does the Sun ever set at the poles?", "How come it stays light all night in northern Norway in June?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "Near a pole it stays light all summer and dark all winter. The tilt keeps it in the sunshine, or in the shadow, right through each spin.", working: "Spinning just takes it round in a little circle."}
      - {says: "Near a pole it stays light all summer and dark all winter. It's like our long and short days, only more so.", working: "More heat and more light go together."}
  - ask: Do places east and west of each other have the same season?
    phrasings: ["Does going east or west change the season?", "Do two cities at the same latitude have the same season?", "Do the Eastern and Western Hemispheres have opposite seasons?", "Does longitude affect the seasons?", "If I fly due east halfway round the world, is it still summer?", "Do different time zones have different seasons?", "Is it north and south or east and west that have opposite seasons?", "If you travel west, does winter turn into summer?"]
    stances:
      - {of: [summer-side-faces-sun], says: "Going east or west does change it. Halfway round the world, they have the opposite season.", working: "When we're at the front, they're round the back."}
      - {of: [seasons-from-distance], says: "Going east or west doesn't change the season, only the time of day.", working: "We all move in and out together."}
      - {says: "Going east or west doesn't change the season, only the time of day.", working: "They're on the same half as us, so they lean the same way."}
  - ask: Do the Moon, the clouds or the wind make the seasons?
    phrasings: ["Does the Moon have anything to do with the seasons?", "Is winter cold because clouds block the Sun?", "Do cold winds cause winter?", "Does the Moon's shadow make winter?", "Does the weather cause the seasons?", "What is the difference between weather and seasons?", "Do the oceans make the seasons change?", "Does the Moon affect summer and winter?"]
    stances:
      - {says: "Clouds and wind change the weather from day to day, but they don't make the seasons, and nor does the Moon. Seasons come from how much heat we get from the Sun.", working: "You can have a clear, still day in winter, and it's freezing."}
  - ask: Do other planets have seasons?
    phrasings: ["Does Mars have seasons?", "Would another planet have summer and winter?", "What does a planet need to have seasons?", "Does every planet get a winter?", "Are there seasons on Jupiter?", "Mars is tilted like Earth. Would it have seasons?", "Is Earth the only one, or do other planets get seasons too?", "Would Venus have summer and winter?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "A planet has seasons like ours if it's tilted.", working: "Its halves would take turns leaning towards the Sun."}
      - {of: [seasons-from-distance], says: "A planet has seasons like ours if its orbit takes it in and out.", working: "It needs a near end and a far end."}
      - {of: [summer-side-faces-sun], says: "A planet has seasons like ours if it turns round.", working: "Each side would get a go at the front."}
  - ask: What if the whole Earth moved much nearer the Sun?
    phrasings: ["Would it be hotter if the Earth moved closer to the Sun?", "What would happen if we were much further from the Sun?", "Imagine we pushed the Earth nearer the Sun. What would change?", "If the Earth were twice as far from the Sun, would it be colder?", "Suppose the Earth was further away. Would we freeze?", "Is Mercury hot because it is close to the Sun?", "Would the whole planet warm up if it was closer to the Sun?", "What if our orbit was much closer to the Sun?"]
    stances:
      - {says: "A planet that's a lot nearer the Sun gets much more heat, and one that's a lot further gets much less.", working: "Mercury is baking by day, and Neptune is frozen."}
  - ask: How would you draw the Earth and the Sun in summer and in winter?
    phrasings: ["Where is the Earth in its orbit in our summer?", "Draw me a diagram of why we have seasons.", "How would you show winter with a globe and a lamp?", "Describe the position of the Earth in December.", "If this lamp is the Sun, how do you hold the globe for summer?", "What would the Earth look like from space in July?", "Sketch the Earth and the Sun in June and in December.", "How would you model the seasons?", "Which way is the North Pole pointing in our winter?", "What is the Earth doing when we have winter?", "Which way is our half of the Earth facing in summer?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "For our summer, in June, I'd have the north leaning towards the Sun. For winter, in December, it's across the orbit, with the north leaning away.", working: "I'd keep the axis pointing the same way the whole time."}
      - {of: [seasons-from-distance], says: "For our summer I'd put the Earth right in by the Sun, and for winter I'd put it a long way out.", working: "The orbit has a near end and a far end."}
      - {of: [summer-side-faces-sun], says: "For our summer I'd turn our side to the Sun, and for winter I'd turn it round the back.", working: "The heat can only land on the front."}
  - ask: Are the days the same length everywhere on Earth?
    phrasings: ["Does everyone get the same hours of daylight?", "When our days are long, are they long all over the world?", "Do both hemispheres have long days in June?", "Is the longest day the same date everywhere?", "Does every country have short days in December?", "Does day length differ around the world?", "Does the whole planet get more daylight in July?", "Do all places get 12 hours of daylight?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "When the days are long in the north they're short in the south, and at the equator they're always about 12 hours.", working: "The half that leans in spends more of each spin in the light."}
      - {of: [seasons-from-distance], says: "Some places get more than others, but everyone has their long days at the same time of year.", working: "More heat and more light go together, and we all get them at once."}
      - {of: [summer-side-faces-sun], says: "When the days are long on our side of the world, they're short round the other side.", working: "More heat and more light go together, and the front gets both."}
  - ask: What does going round the Sun have to do with the seasons?
    phrasings: ["Does the Earth's orbit cause the seasons?", "Would the seasons change if the Earth stopped going round the Sun?", "How does the orbit affect summer and winter?", "What part does revolution play in the seasons?", "If the Earth stayed in one spot in its orbit, would winter come?", "Why do the seasons repeat with every orbit?", "Do we need to orbit the Sun to get seasons?", "How does the Earth moving around the Sun change the season?"]
    stances:
      - {of: [tilt-changes-sunlight, tilt-brings-us-closer], says: "Going round swaps which half is leaning towards the Sun. Without that, the season would never change.", working: "The axis points the same way all year, while we go round."}
      - {of: [seasons-from-distance], says: "Going round takes us in near the Sun and then out again. Without that, the season would never change.", working: "The orbit has a near end and a far end."}
      - {of: [summer-side-faces-sun], says: "Going round just counts off the years. It's the Earth turning that changes the season.", working: "Each side gets a go at the front."}
  - ask: Why are mountain tops cold, when they are nearer the Sun?
    phrasings: ["Is it hotter on a mountain because you are closer to the Sun?", "Why is there snow on top of mountains?", "If closer means hotter, why is Everest freezing cold?", "Does it get warmer as you climb a mountain?", "Why is it colder high up?", "A mountain top is closer to the Sun. Is it warmer?", "Does altitude make a place hotter or colder?", "How come mountains have snow in summer?"]
    stances:
      - {of: [tilt-changes-sunlight, summer-side-faces-sun], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "A few kilometres is nothing when the Sun is so far away."}
      - {of: [seasons-from-distance], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "You'd have to move millions of kilometres, like the whole planet does."}
      - {of: [tilt-brings-us-closer], says: "It's colder high up, because the air is thinner. Being a tiny bit nearer the Sun makes no difference.", working: "A mountain is tiny next to half the planet leaning in."}
  - ask: What are the equator, the hemispheres and the axis?
    phrasings: ["What is a hemisphere?", "What is the equator?", "What does axis mean?", "Which hemisphere do we live in?", "Do you know what the Southern Hemisphere is?", "What is the Earth's axis?", "Can you define hemisphere?", "How many hemispheres are there?"]
    stances:
      - {says: "The axis is the line that the Earth spins on, from pole to pole. The equator goes round the middle and splits it into two hemispheres. We're in the northern one.", working: "It's all marked on the globe."}
  - ask: Do longer days help to make summer warm?
    phrasings: ["Do longer days make it warmer?", "Is winter cold because the days are short?", "Does the length of the day affect the temperature?", "Do more hours of sunshine mean more heat?", "Does day length matter for the seasons?", "Is summer hot because there is more daylight?", "Would shorter days make it colder?", "Does the amount of daylight cause the seasons?"]
    stances:
      - {of: [tilt-changes-sunlight], says: "Longer days do make it warmer, and so does the Sun being higher.", working: "The ground has more hours to heat up, and fewer to cool down."}
      - {of: [summer-side-faces-sun], says: "Long days come with the warm weather, but I don't think they're the main cause.", working: "It's being round at the front that does it."}
      - {says: "Long days come with the warm weather, but I don't think they're the main cause.", working: "It's how far the heat has to come that does it."}

title: Indexes and slices
subject: python
age: 15
misconception: index-starts-at-one
beliefs:
  - {id: index-counts-from-zero, label: "Positions count from 0, and a slice ends just before its stop"}
  - {id: index-starts-at-one, label: "Positions count from 1, and a slice ends just before its stop"}
  - {id: slice-includes-stop, label: "Positions count from 0, and a slice ends on its stop itself"}
  - {id: slice-stop-is-a-length, label: "Positions count from 0, and a slice's stop is how many to take"}
sound: index-counts-from-zero
opening_working: The minus sign means you count back from the end, and -1 is the very last one.
understands: Type an index or a slice of a string or a list, such as "planet"[2], or a few lines of Python with ; between them. Or ask the learner to write an index, or how positions are counted.
examples:
  - What is "garden"[-2]?
  - "nums = [10, 20, 30]. What is nums[1]?"
  - What is an index?
transfer: Without running it, say what word[:2] + word[2:] gives for any word, and how many letters word[a:b] has. What does that share with range(a, b)?
phrasebooks: [python]
openings:
  - {kind: value, program: "word = '{planet|python|monkey}'", it: "word[-1]"}
  - {kind: value, program: "nums = [{n=3..5}, {n+5}, {n+8}, {n+13}]", it: "nums[-1]"}
probes:
  - {kind: value, it: "'{planet|monkey}'[{1..2}]"}
  - {kind: value, it: "'{computer|keyboard}'[{a=2..3}:{a+2}]"}
  - {kind: value, it: "[10, 20, 30, 40, 50][:{2..3}]"}
lexicons:
  place:
    entries:
      first: {at: 0}
      second: {at: 1}
      third: {at: 2, also: [3rd]}
      fourth: {at: 3, also: [4th]}
      fifth: {at: 4, also: [5th]}
      last: {at: -1, also: [final]}
kinds:
  at:
    slots: {program: {type: code, default: ""}, items: expression, index: {type: number, cues: [index, position]}}
    says: "[[After {program}, ]]what is at index {index} of `{items}`?"
    problem: "({items})[{index}]"
    wordings:
      all: ["In \"cat\", which letter is at index 2?", "`x = [1]`. In x, what's at position 0?", "Take the list [4, 5, 6]. What is at index 1?"]
      index items: ["What is at index 2 of \"cat\"?", "Which letter is at position 3 in \"house\"?", "Which character is at position 1 in \"cat\"?", "What's the item at index 0 in [4, 5]?", "`x = [1]`. What is at index 3 of x?"]
      index: ["What's at index 2?", "And which letter is at position 0?", "Which item has index 1?"]
  at_in_program:
    slots: {program: code, index: {type: number, cues: [index, position]}}
    says: "After {program}, what is at index {index}?"
    problem: "_learner.latest()[{index}]"
    wordings: ["After `x = [1]`, what is at index 2?", "`x = [1]`. Which letter is at position 0?", "`x = [1]`. What item is at index 1?"]
  position:
    title: The index of an item
    slots:
      program: {type: code, default: "", label: "Code to run first, if any"}
      items: {type: expression, label: String or list}
      other: {type: value, label: Item}
    says: "[[After {program}, ]]what is the index of `{other}` in `{items}`?"
    problem: "_learner.position({items}, {other})"
    wordings:
      all: ["In \"cat\", what is the index of \"a\"?", "In the list [4, 5], what position is 5 at?"]
      other items: ["What is the index of \"a\" in \"cat\"?", "At what position is 5 in [4, 5]?", "Which index is the \"t\" in \"cat\"?", "`x = [1]`. What's the index of 5 in x?"]
      other: ["What is the index of \"a\"?", "What position is 20 at?", "What position is \"a\" in?", "Where is the \"a\"?", "Which index has the \"t\"?"]
  write:
    title: Write an index or a slice
    slots:
      program: {type: code, default: "", label: "Code to run first, if any"}
      items: {type: expression, label: String or list}
      other: {type: value, label: The part to get}
    says: "[[After {program}, ]]how would you get `{other}` from `{items}`?"
    problem: "print({items.quoted} + _learner.writing({items}, {other}))"
    replies: {any: "I'd write {answer}."}
    wordings:
      all: ["From \"planet\", how would you get \"lan\"?", "Slice \"planet\" to get \"net\"."]
      other items: ["How would you get \"lan\" from \"planet\"?", "Write a slice that gives \"an\" out of \"planet\".", "What slice takes [5, 6] from [4, 5, 6]?", "`x = [1]`. How do I get 20 out of x?", "`x = [1]`. Which slice gives \"an\" from x?"]
      other: ["How would you get \"lan\"?", "Which slice would give me \"an\"?", "What would you type to get the 20?"]
  write_place:
    slots: {program: {type: code, default: ""}, place: place, items: expression}
    says: "[[After {program}, ]]how would you get the {place} item of `{items}`?"
    problem: "print({items.quoted} + _learner.placing({items}, {place.at}))"
    replies: {any: "I'd write {answer}."}
    wordings: ["How would you get the first item of [4, 5]?", "How do I get the third letter of \"planet\"?", "Which index gives the second character in \"cat\"?", "`x = [1]`. How would you print the first element of x?", "`x = [1]`. What index is the last letter of x?", "`x = [1]`. Write code to get the second item from x."]
  place:
    slots: {program: {type: code, default: ""}, place: place, items: expression}
    says: "[[After {program}, ]]what is the {place} item of `{items}`?"
    problem: "list({items}).__getitem__({place.at})"
    wordings: ["What is the first item of [4, 5]?", "What's the third letter of \"planet\"?", "`x = [1]`. What's the last character in x?", "`x = [1]`. What's the first letter of x?", "`x = [1]`. Which is the second element of x?"]
unread: ["How would you get the first 4 letters?", "How do you get the last 2 items?", "How would you get the first 3 letters of \"planet\"?", "How would you get the last 2 items of [4, 5, 6]?", "How do you sort a list?", "How do you add an item to a list?", "What is a dictionary key?", "How many times is \"a\" in \"banana\"?"]
ideas:
  - ask: What is the index of the first item?
    phrasings: ["Do indexes start at 0 or 1?", "Where does Python start counting?", "How do you get the first letter of a string?", "What position is the first element in a list?", "Is Python zero-indexed?", "Why does indexing start at zero?", "What number does the first character have?", "How would you get the first item?"]
    stances:
      - {of: [index-starts-at-one], says: "The first one is at index 1.", working: "First means number one.", draws: "I draw a row of boxes numbered 1, 2, 3."}
      - {says: "The first one is at index 0.", working: "The index is how far along from the start it is.", draws: "I draw a row of boxes numbered 0, 1, 2."}
  - ask: What does index 0 give?
    phrasings: ["Is there an index 0?", "What is items[0]?", "What does s[0] mean?", "Can you use 0 as an index?", "Is there anything at position zero?"]
    stances:
      - {of: [index-starts-at-one], says: "There's nothing at index 0, so it's an error.", working: "There isn't a zeroth one."}
      - {says: "Index 0 gives the first one.", working: "It's no steps from the start."}
  - ask: Which item does index 1 give?
    phrasings: ["Is items[1] the first or the second item?", "What does s[1] mean?", "Is index 1 the first letter?", "Does [1] give the second element?"]
    stances:
      - {of: [index-starts-at-one], says: "Index 1 gives the first one.", working: "First means number one."}
      - {says: "Index 1 gives the second one.", working: "The first is at 0."}
  - ask: What is the index of the last item?
    phrasings: ["How do you get the last letter?", "Is the last index the same as the length?", "What's the biggest index you can use?", "Does items[len(items)] work?", "Why do people write len(s) - 1?", "If a list has n items, what is the last index?", "If a list has 5 items, what is the last index?", "With 3, 4, 6 or 10 items, what is the highest index?", "How would you get the last element of a list?"]
    stances:
      - {of: [index-starts-at-one], says: "The last index is the same as the length. You can use -1 too.", working: "With five things, the last is number 5."}
      - {says: "The last index is one less than the length, so the length itself is too far. You can use -1 too.", working: "With five things, they go from 0 to 4."}
  - ask: Does a slice include its stop index?
    phrasings: ["Is the end of a slice included?", "Is slicing inclusive or exclusive?", "Does s[a:b] include b?", "Does a slice stop at the second number or before it?", "Do you get the item at the end index?", "Is the last number in a slice included?", "Why does a slice leave out the end?"]
    stances:
      - {of: [slice-includes-stop], says: "The item at the stop is included. It's the last one you get.", working: "Pages 2 to 5 includes page 5."}
      - {of: [slice-stop-is-a-length], says: "It depends where you start. That number is just how many you take.", working: "I count them off until I've got enough."}
      - {says: "The item at the stop isn't included. It ends just before it.", working: "You get the start but not the stop."}
  - ask: What do the two numbers in a slice mean?
    phrasings: ["What does the number after the colon do?", "What does s[a:b] give?", "What does [2:5] mean?", "What does [1:3] or [0:4] mean?", "Is the second number a position or a length?", "How does slicing work?", "What does the second number in a slice mean?", "What does the colon in the brackets mean?", "Where does a slice end?"]
    stances:
      - {of: [slice-includes-stop], says: "The first is where it starts, and the second is the last one you take.", working: "It's from this one to that one."}
      - {of: [slice-stop-is-a-length], says: "The first is where it starts, and the second is how many you take.", working: "The two numbers do different jobs."}
      - {says: "The first is where it starts, and it stops just before the second.", working: "You get the start but not the stop."}
  - ask: How many items does a slice give?
    phrasings: ["How long is s[a:b]?", "How do you work out the length of a slice?", "Is the length of a slice the stop minus the start?", "How can you tell how many letters a slice will have?"]
    stances:
      - {of: [slice-includes-stop], says: "It's the second number minus the first, plus 1.", working: "You count both ends."}
      - {of: [slice-stop-is-a-length], says: "It's just the second number.", working: "You can read it straight off."}
      - {says: "It's the second number minus the first.", working: "You get the start but not the stop."}
  - ask: Is the start of a slice included?
    phrasings: ["Does a slice include the first index?", "What does the number before the colon do?", "Do you get the item at the start position?", "What does the first number in a slice mean?"]
    stances:
      - {says: "The first number is where it starts, and that item is included.", working: "It has to begin somewhere."}
  - ask: How do you get the first three items?
    phrasings: ["How would you get the first three letters?", "What slice gives the first 3 characters?", "Write a slice for the first three elements of a list."]
    stances:
      - {of: [index-starts-at-one], says: "I'd write [1:4].", working: "That's numbers 1, 2 and 3."}
      - {of: [slice-includes-stop], says: "I'd write [0:2].", working: "That's numbers 0, 1 and 2."}
      - {says: "I'd write [0:3].", working: "That's numbers 0, 1 and 2."}
  - ask: What does a negative index mean?
    phrasings: ["What does -1 do as an index?", "Can an index be negative?", "How do you count from the end?", "What is items[-1]?", "What does [-1] mean?", "What does index -2 give?", "What does the minus sign mean in the brackets?"]
    stances:
      - {says: "It counts back from the end: -1 is the last one, and -2 is the one before.", working: "It saves working out the length."}
  - ask: What if you leave a number out of a slice?
    phrasings: ["What if there's nothing before the colon?", "What if there's nothing after the colon?", "What does [:] do?", "What happens if you leave out the first number?", "What if you miss out the second number?", "Do you have to give a start and a stop?", "What is the default start of a slice?"]
    stances:
      - {says: "With nothing before the colon it goes from the beginning, and with nothing after it goes to the end.", working: "Python fills in the gap."}
  - ask: What happens if an index is too big?
    phrasings: ["What is an IndexError?", "What does index out of range mean?", "What if you go past the end of the list?", "When do you get an index error?", "What if the position doesn't exist?"]
    stances:
      - {says: "You get an IndexError, because there's no item there.", working: "It can't give you something that doesn't exist."}
  - ask: What happens if a slice goes past the end?
    phrasings: ["Can a slice be out of range?", "Does a slice give an error if the stop is too big?", "What if the slice is longer than the string?", "Can slicing cause an IndexError?"]
    stances:
      - {says: "There's no error. A slice just gives you as much as there is.", working: "It stops when it runs out."}
  - ask: What if the two numbers in a slice are the same?
    phrasings: ["What does s[n:n] give?", "Can a slice be empty?", "What if the start equals the stop?", "What if you slice from a position to itself?"]
    stances:
      - {of: [slice-includes-stop], says: "With the same number twice, you get just that one item.", working: "It starts there and ends there."}
      - {of: [slice-stop-is-a-length], says: "With the same number twice, you start there and take that many.", working: "The two numbers do different jobs."}
      - {says: "With the same number twice, the slice is empty.", working: "It's already at the stop when it begins."}
  - ask: What does a third number in a slice do?
    phrasings: ["What is the step in a slice?", "How do you reverse a string?", "What does [::-1] do?", "How do you get every other letter?", "What do two colons mean?"]
    stances:
      - {says: "It's the step. [::2] takes every other one, and [::-1] goes backwards.", working: "It's how far you jump each time."}
  - ask: What is an index?
    phrasings: ["What do the square brackets do?", "What does indexing mean?", "What is the number in the brackets for?", "How do you pick one item out of a list?", "Explain an index in your own words."]
    stances:
      - {says: "It's an item's position number. You put it in square brackets to get that item.", working: "It's like a house number."}
  - ask: What is a slice?
    phrasings: ["What's the difference between indexing and slicing?", "What is slicing for?", "Does slicing change the original?", "Does a slice make a new list?", "How do you get part of a string?"]
    stances:
      - {says: "An index gets one item. A slice has a colon, and copies out a whole piece, leaving the original as it was.", working: "It's like photocopying a few pages."}
  - ask: Are strings and lists indexed in the same way?
    phrasings: ["Does indexing work on strings too?", "Is it the same for lists?", "Can you slice a list as well as a string?", "Do spaces count as characters?", "Does it work for tuples?"]
    stances:
      - {says: "Strings, lists and tuples all work the same way. In a string every character has a position, even a space.", working: "They're all things in a row."}
  - ask: What does len give?
    phrasings: ["How do you find the length of a list?", "Does len count from 0 or 1?", "What does the length mean?", "How do you know how many letters a string has?"]
    stances:
      - {says: "len gives how many items there are, so for \"cat\" it's 3.", working: "You just count them."}

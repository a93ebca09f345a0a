title: Two names for one list
subject: python
age: 15
misconception: assignment-copies
beliefs:
  - {id: names-share-a-list, label: "Two names share one list, until either is given a different list"}
  - {id: assignment-copies, label: "Assigning a list to a second name makes a separate copy of it"}
  - {id: parameter-is-a-copy, label: "Two names can share a list, but a function gets its own copy"}
  - {id: names-stay-linked, label: "Two names stay tied, so a new list for one is a new list for both"}
sound: names-share-a-list
opening_working: The equals sign gives the name on the left whatever the one on the right has, so I just read it off.
understands: Type a few lines of Python about lists, with ; between them, and ask what is printed or what a variable holds. Functions and loops work too. Or ask what assigning or copying a list does.
examples:
  - "a = [1, 2]; b = a; b.append(3). What is b?"
  - "a = [1, 2]; b = a.copy(); b.append(3); print(a)"
  - What does append do?
transfer: Without running it, say what grid = [[0, 0]] * 2; grid[0][0] = 5; print(grid) shows. How many inner lists are there?
phrasebooks: [python]
openings:
  - {kind: value, program: "a = [{n=1..3}, {n+2}]; b = a", it: b}
  - {kind: value, program: "scores = [{n=6..8}]; scores.append({n+1}); saved = scores", it: saved}
probes:
  - {kind: value, program: "a = [1, 2]; b = a; b.append({3..4})", it: a}
  - {kind: value, program: "a = [1, 2]; b = a; b.append({3..4}); b = [9]", it: a}
  - {kind: output, program: "def add(items): items.append({3..4}); a = [1, 2]; b = a; add(b); b = [0]; print(a)"}
  - {kind: output, program: "def add(items): items.append({3..4}); a = [1, 2]; add(a); print(a)"}
kinds:
  identical:
    title: Whether two names are one list
    slots: {program: {type: code, label: Code}, it: {type: expression, label: First name}, other: {type: expression, label: Second name}}
    says: "After {program}, are `{it}` and `{other}` the very same list?"
    problem: "({it}) is ({other})"
    claims: {same: One list, different: Two lists}
    replies: {same: "They're one and the same list.", different: "They're two separate lists."}
    wordings: ["After `x = y = []`, are x and y the very same list?", "`x = y = []`. Are x and y the same list?", "`x = y = []`. Do x and y point to the same object?", "`x = y = []`. Are x and y one list or separate lists?", "`x = y = []`. Is y a copy of x?", "`x = y = []`. Are x and y the same object?", "`x = y = []`. Do x and y refer to the same thing in memory?", "`x = y = []`. Is y the same list as x?"]
  lists:
    slots: {program: code}
    says: "After {program}, how many lists are there?"
    problem: "len(set(id(each) for each in _learner.variables().values() if isinstance(each, list)))"
    replies: {any: "I count {answer}."}
    wordings: ["After `x = []`, how many lists are there?", "`x = []`. How many lists exist now?", "`x = []`. How many different lists are in memory?", "`x = []`. Is there one list or two?"]
unread: ["How do you sort a list?", "How do you find the length of a list?", "What index does a list start at?", "What is a list comprehension?", "How do you loop over a list?"]
ideas:
  - ask: What does b = a do when a is a list?
    phrasings: ["Does b = a make a copy of the list?", "What happens when you assign a list to another variable?", "Does assigning a list copy it?", "Does the equals sign make a new list?", "What does y = x mean if x is a list?", "Is it a copy or the same list?", "What does b = a actually do?", "Does b = a make a copy?", "After b = a, is b a new list?", "Does assignment create a copy or a reference?", "If I set one list equal to another, is it copied?"]
    stances:
      - {of: [assignment-copies], says: "It copies the list, so the new name has its own.", working: "It's the same as with numbers. Each variable keeps its own stuff.", draws: "I draw two boxes, each with its own list in it."}
      - {of: [names-stay-linked], says: "Nothing is copied. It ties the two names together, so they're equal from then on.", working: "You've told Python that they're equal.", draws: "I draw the two names with a chain between them, and one list."}
      - {says: "Nothing is copied. The list that's already there gets a second name.", working: "Only square brackets or copy make a new one.", draws: "I draw one list, with an arrow to it from each name."}
  - ask: After b = a, how many lists are there?
    phrasings: ["Is there one list or two?", "How many lists are in memory after you assign one to another name?", "Are they the same list or separate lists?", "Do both names point to the same object?", "Can two variables refer to the same list?", "Can a list have two names?", "Can two variables share one list?", "How many lists are there?"]
    stances:
      - {of: [assignment-copies], says: "After b = a there are two separate lists that look alike.", working: "Two variables, so two lists."}
      - {says: "After b = a there's one list with two names.", working: "Nobody made a second one."}
  - ask: After b = a, does changing an item of b change a?
    phrasings: ["If I append to one, does the other change?", "Does changing b change a?", "If you modify the second list, what happens to the original?", "Will adding to the first list affect the second?", "If two variables have the same list and I edit one, do both change?", "Does the original change when you append to the new name?", "Are the two lists independent?", "If two names point to one list and I append, what happens?", "Does modifying the new one affect the original?", "If I remove something from one, is it gone from the other too?"]
    stances:
      - {of: [assignment-copies], says: "If you add to one or edit it, the other stays as it was.", working: "It got its items earlier, and nobody has touched it since."}
      - {says: "If you add to one or edit it, you see the change in both.", working: "There's only one list to change."}
  - ask: After b = a, what happens to a if b is given a new list?
    phrasings: ["If I reassign b, does a change?", "What if you reassign b?", "If b gets a brand new list, does a change as well?", "What if I set one of them to a completely new list?", "Does reassigning one name affect the other?", "Do the two names stay linked forever?", "If I give the first variable a different list, does the second follow?", "Can you break the link between the two names?", "What happens to the other variable when you overwrite one?"]
    stances:
      - {of: [names-stay-linked], says: "When one name is given a new list, the other gets it too. They stay tied.", working: "They were set equal, so they have to match."}
      - {says: "When one name is given a new list, the other keeps the old one.", working: "That line only mentions one of them."}
  - ask: Can a function change a list that is passed to it?
    phrasings: ["Does a function get a copy of the list?", "What happens when you pass a list to a function?", "If a function appends to its parameter, does the original change?", "Are lists passed by value or by reference?", "Do changes inside a function show outside it?", "Is the parameter the same list as the argument?", "Can a function modify my list?"]
    stances:
      - {of: [parameter-is-a-copy], says: "A function works on its own copy, so the list outside stays as it was.", working: "What happens in a function stays in the function."}
      - {says: "A function works on the actual list, so anything it adds or edits shows outside too.", working: "You handed it your list."}
  - ask: Does a function have to return a list for you to see its changes?
    phrasings: ["Do you need a return to keep the changes to a list?", "If there's no return, are the changes lost?", "Must the function give the list back?", "Why would a function return the list?", "How do you get a changed list out of a function?"]
    stances:
      - {of: [parameter-is-a-copy], says: "It has to return the list, and you have to store it. Otherwise the changes are lost.", working: "Its variables vanish when it ends."}
      - {says: "If it edits the list you gave it, it doesn't need to return it.", working: "The list has already been changed."}
  - ask: What if a function gives its parameter a new list?
    phrasings: ["Does reassigning the parameter change the caller's list?", "If a function sets its parameter to an empty list, is mine emptied?", "What happens if you overwrite the parameter inside the function?", "Can a function replace my list by assigning to the parameter?"]
    stances:
      - {says: "Giving the parameter a new list does nothing to the list outside.", working: "That name only exists inside the function."}
  - ask: How do you make a separate copy of a list?
    phrasings: ["How would you copy a list?", "How do you make a real copy?", "How do I keep a backup of a list before changing it?", "How can I change one without changing the other?", "What would you write to duplicate a list?", "How do you stop the original from changing?", "How do you get an independent list?"]
    stances:
      - {of: [assignment-copies], says: "I'd just write b = a, and then change b.", working: "That puts the items into b."}
      - {says: "I'd write b = a.copy(), or b = a[:], and then change b.", working: "That builds a new list with the same items."}
  - ask: Is b = a different from b = a.copy()?
    phrasings: ["What's the difference between assigning and using copy?", "Why does the copy method exist?", "What is the point of .copy()?", "Is b = a[:] the same as b = a?", "Do you ever need .copy()?", "Why would anyone use copy instead of equals?", "Is list(a) any different from plain a?"]
    stances:
      - {of: [assignment-copies], says: "They do the same thing. Writing copy just makes it clearer.", working: "Either way b ends up with the items."}
      - {says: "They're different. With copy or a slice you get a new list, and with just = you don't.", working: "After copy, you can change one and leave the other."}
  - ask: What does copy do?
    phrasings: ["What does .copy() give you?", "What does a[:] do?", "Does slicing make a new list?", "If I change a copy made with copy(), does the original change?", "Does list() make a new list?"]
    stances:
      - {says: "copy(), list() and a slice all make a new list with the same items. Adding to it leaves the old one alone.", working: "It's like a photocopy."}
  - ask: What does append do?
    phrasings: ["How do you add an item to a list?", "Does append make a new list?", "Does append change the list in place?", "Where does append put the item?", "What does append return?"]
    stances:
      - {says: "append puts one item on the end of the list that's already there. It gives back None.", working: "That's why you don't put an = in front of it."}
  - ask: Is appending the same as adding lists with a plus?
    phrasings: ["What's the difference between append and +?", "Does + make a new list?", "Is a = a + [x] the same as a.append(x)?", "Does concatenating change the original list?", "What's the difference between mutating a list and reassigning it?", "Is changing a list different from replacing it?"]
    stances:
      - {of: [assignment-copies, names-stay-linked], says: "append edits the list and + builds a new one, but once you store it back, all your variables end up the same either way.", working: "You get the same items in the end."}
      - {says: "append edits the list, so every name for it sees that. + builds a new one, and only the name you store it in gets it.", working: "One changes the list, and the other moves a name."}
  - ask: What does a list variable hold?
    phrasings: ["Is a variable a box or a label?", "What is actually stored in the variable?", "Does the variable contain the list or point to it?", "How do you picture a variable?", "What is a reference?", "What is a pointer?", "What is a variable?"]
    stances:
      - {of: [assignment-copies], says: "A variable is like a box, with its own list inside it.", working: "You put things in it with =.", draws: "I draw a box with the name on it and the list inside."}
      - {says: "A variable is like a label, which points to a list.", working: "The list is kept somewhere else.", draws: "I draw the name, with an arrow to the list."}
  - ask: What is the difference between is and ==?
    phrasings: ["What does the is operator check?", "Is equal the same as identical?", "Can two lists be equal but not the same object?", "How can you tell whether two names are the same list?", "What does id() tell you?"]
    stances:
      - {says: "== asks whether the items match. is asks whether it's the very same list, and so does comparing their id().", working: "Twins look alike, but they're two people."}
  - ask: Does the same thing happen with numbers and strings?
    phrasings: ["Do numbers behave like lists when you assign them?", "If two variables hold a number and I change one, does the other change?", "Is it different for integers?", "What about strings?", "Are lists treated differently from ints?"]
    stances:
      - {of: [assignment-copies], says: "With numbers and strings, changing one variable leaves the other alone, just as with lists.", working: "= works the same way for everything."}
      - {says: "With numbers and strings, changing one variable leaves the other alone. Lists are different.", working: "You can't edit a number, only swap it for another."}
  - ask: What does mutable mean?
    phrasings: ["Are lists mutable?", "Can a list be changed after it is made?", "What does immutable mean?", "Which types can be changed in place?", "Can you change a tuple?"]
    stances:
      - {says: "Mutable means you can edit it after it's made. Lists and dictionaries are, but numbers, strings and tuples aren't.", working: "You can append to a list, but not to a string."}
  - ask: What is aliasing?
    phrasings: ["What is an alias?", "Have you heard of aliasing?", "What does it mean for a list to be aliased?", "Explain aliasing in your own words."]
    stances:
      - {of: [assignment-copies], says: "I think it's when you copy a list under another name.", working: "An alias is another name."}
      - {says: "I think it's when one list goes by two names.", working: "An alias is another name."}
  - ask: Do dictionaries behave like lists when you assign them?
    phrasings: ["Is it the same for dictionaries?", "Does assigning a dict copy it?", "What about sets and dictionaries?", "Can two names share a dictionary?"]
    stances:
      - {of: [assignment-copies], says: "It's the same as for lists: the new name gets its own copy.", working: "= works the same way for everything."}
      - {says: "It's the same as for lists: both names share the one dictionary or set.", working: "You can edit those too."}
  - ask: What is a list?
    phrasings: ["What are lists for?", "Why do we use lists?", "How do you make a list?", "What do the square brackets mean?"]
    stances:
      - {says: "A list keeps several values in order. You write them in square brackets, with commas between.", working: "It saves having a variable for each one."}

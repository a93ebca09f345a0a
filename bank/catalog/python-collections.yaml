- id: in-place-method-returns
  subject: python
  grades: 9-12
  title: A method that changes a list gives it back
  belief: a method that changes a collection, such as `sort` or `append`, also gives it back
  sound: Methods such as sort, reverse and append change the collection itself, and give back None.
  reteach: Print both the result of a call of sort and the list afterwards.
  hints:
    - At which point does your collection go missing?
    - What value does the method call on line {line} give back?
    - Is the work of the method on line {line} found in its result, or somewhere else?

- id: assignment-copies
  subject: python
  grades: 9-12
  title: Assignment makes a copy
  belief: giving a list or dictionary a second name makes a separate copy of it
  sound: Assignment gives the same object another name, so a change shows through both.
  reteach: Draw names as labels tied to one list, then change the list through either label.
  hints:
    - Which value in the failing example changed when you did not expect it to?
    - How many separate collections exist after line {line} has run?
    - When something is changed through one of the names on line {line}, what does the other name show?

- id: missing-key-starts-at-zero
  subject: python
  grades: 9-12
  title: A missing key starts empty
  belief: a key that is not yet in a dictionary starts at zero or empty
  sound: A dictionary has only the keys that were put in it, and reading any other is an error.
  reteach: Keep a tally on paper, and ask what has to happen the first time that a new word is met.
  hints:
    - What is in your dictionary when the error happens?
    - What does line {line} have to read before it can do its work?
    - What does line {line} find the very first time that it meets a key?

- id: sorted-in-place
  subject: python
  grades: 9-12
  title: Sorted changes its argument
  belief: '`sorted` or `reversed` rearranges the list that it is given'
  sound: These functions give back something new, and leave their argument as it was.
  reteach: Print a list before and after a call of sorted, and then print the call itself.
  hints:
    - In what order are your items when you come to use them?
    - What does your list hold just before line {line}, and just after it?
    - Where does the result of line {line} go?

- id: repeated-rows-are-separate
  subject: python
  grades: 9-12
  title: Repeating a list copies its rows
  belief: repeating a list with `*` makes separate copies of the lists inside it
  sound: Repeating a list repeats references, so every row is the same object.
  reteach: Change one cell of such a grid, print it, and draw the arrows that explain the result.
  hints:
    - When your program changes one cell, how many cells look different?
    - How many separate inner collections does line {line} create?
    - Are the rows from line {line} look-alikes, or the very same row?

- id: pop-takes-a-value
  subject: python
  grades: 9-12
  title: Pop takes a value
  belief: '`pop` is given the value to remove from a list'
  sound: A list's pop takes a position, and not the value found there.
  reteach: Pop 1 from the list 3, 2, 1 after a vote on what will be left.
  hints:
    - Which item do you want line {line} to take out?
    - Which item, if any, does line {line} really take out?
    - What does the method on line {line} understand its argument to mean?

- id: remove-takes-a-position
  subject: python
  grades: 9-12
  title: Remove takes a position
  belief: '`remove` is given the position of the item to take out'
  sound: A list's remove looks for a value, and takes out its first occurrence.
  reteach: Remove 1 from the list 3, 2, 1 after a vote on what will be left.
  hints:
    - Which item do you want line {line} to take out?
    - Which item, if any, does line {line} really take out?
    - What does the method on line {line} understand its argument to mean?

- id: plus-adds-one-item
  subject: python
  grades: 9-12
  title: Plus adds a single item to a list
  belief: '`+` or `extend` puts a single item on the end of a list or tuple'
  sound: These join one collection to another, so they look for items inside what they are given.
  reteach: Add a number, a word and a one-item list to a list, and predict each result.
  hints:
    - What kinds of value meet on line {line}?
    - Is the thing that you are putting in on line {line} one item, or a collection of items?
    - What does the operation on line {line} expect to find inside that value?

- id: append-adds-each-item
  subject: python
  grades: 9-12
  title: Append adds each item of a list
  belief: '`append` adds each item of a collection separately'
  sound: Append always adds exactly one item, even when that item is a list.
  reteach: Append a list of three to a list of two, and predict the length.
  hints:
    - How does the shape of your result differ from the expected one?
    - How much longer does your list get each time that line {line} runs?
    - What is the last item of your list just after line {line}?

- id: lists-grow-on-assignment
  subject: python
  grades: 9-12
  title: A list grows when a new position is assigned
  belief: assigning to a position past the end of a list makes the list longer
  sound: Item assignment replaces an item that is already there.
  reteach: Draw an empty list as no boxes at all, and ask where item 0 would be written.
  hints:
    - How long is your list when the error happens?
    - Which positions exist in it just before line {line}?
    - Is line {line} replacing an item that is there, or asking for a place that is not?

- id: sets-keep-order
  subject: python
  grades: 9-12
  title: A set keeps its order
  belief: a set keeps its items in the order in which they were added
  sound: A set has no order that a program can rely on.
  reteach: Turn a shuffled list into a set and back, and compare the two lists.
  hints:
    - Does your result differ from the expected one in its items, or in their order?
    - What does the collection made on line {line} remember about its items?
    - What decides the order in which items come out of the collection on line {line}?
- id: parameter-is-a-copy
  subject: python
  grades: 9-12
  title: A parameter is a copy
  belief: a function gets its own copy of a list or dictionary that is passed to it
  sound: A parameter is another name for the caller's own list, so a change to it is seen by the caller.
  reteach: Draw the caller's name and the parameter as two labels on one list, then step through a call that appends to it.
  hints:
    - What should the caller's own value hold once your function has finished?
    - Whose list or dictionary is line {line} changing?
    - How many separate lists or dictionaries exist while your function runs?

- id: brackets-make-a-tuple
  subject: python
  grades: 9-12
  title: Round brackets make a tuple
  belief: round brackets around a single value make a tuple
  sound: It is the comma that makes a tuple; round brackets alone only group.
  reteach: Ask for the type of a bracketed value, with and without a trailing comma.
  hints:
    - Which two kinds of value does the error say were being joined?
    - What kind of value is inside the round brackets on line {line}, and what kind is it with them?
    - How can Python tell brackets that group a calculation from brackets around a tuple?

- id: tuples-change-in-place
  subject: python
  grades: 9-12
  title: A tuple can be changed
  belief: a tuple can be changed in place, as a list can
  sound: A tuple never changes once made; a different tuple has to be built.
  reteach: Try the same change on a list and on a tuple, then build the new tuple from slices.
  hints:
    - What kind of value does the error name?
    - What is line {line} trying to do to that value?
    - Which kinds of collection can be altered after they are made, and which cannot?

- id: dictionary-loop-gives-pairs
  subject: python
  grades: 9-12
  title: A loop over a dictionary gives pairs
  belief: a loop over a dictionary gives each key together with its value
  sound: A loop over a dictionary gives only its keys; its items method gives the pairs.
  reteach: Print what a plain loop over a small dictionary gives on each turn.
  hints:
    - What do you expect your loop to get on each turn?
    - How many names does line {line} fill on each turn, and how many things does it receive?
    - When you loop over a dictionary itself, which part of each entry do you get?

- id: arithmetic-reaches-each-item
  subject: python
  grades: 9-12
  title: Arithmetic on a list reaches each item
  belief: arithmetic on a list is applied to each of its items
  sound: An operator acts on the list as a whole, repeating or joining it; the items need a loop.
  reteach: Predict and then run a short list multiplied by two.
  hints:
    - What should happen to each item of the list?
    - Is the calculation on line {line} given one item, or the whole list?
    - What does that operator mean when the thing beside it is a list?

- id: dictionary-loop-gives-values
  subject: python
  grades: 9-12
  title: A loop over a dictionary gives its values
  belief: going through a dictionary gives its values
  sound: Going through a dictionary gives its keys; its values method gives what is stored under them.
  reteach: Loop over a small dictionary of names and prices, and predict each turn before printing it.
  hints:
    - Which part of each entry does your answer depend on?
    - What does line {line} get from the dictionary first, in the failing test?
    - When you go through a dictionary itself, which part of each entry do you get?

- id: iterator-is-a-list
  subject: python
  grades: 9-12
  title: An iterator is a finished sequence
  belief: a function such as `map`, `filter` or `reversed` gives back a finished list or string
  sound: These functions give an iterator, which hands out its items one at a time and only once.
  reteach: Print the result of reversing a short list, then loop over that same result twice.
  hints:
    - What kind of value do you expect the call on line {line} to give?
    - What do you see if you print the result of that call by itself?
    - How does something that hands out items one at a time differ from something that holds them all?

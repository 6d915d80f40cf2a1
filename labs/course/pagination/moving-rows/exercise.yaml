version: 1
world: six.yaml
defs: |
  def seenBy($reader): [calls($reader)[].result.cases[]];
  def timesSeen($reader): seenBy($reader) | map(select(. == "B")) | length;
figures:
  forwards: seenBy("oldest first") | join(", ")
  backwards: seenBy("newest first") | join(", ")
  wcu: calls("edit")[0].wcu
hints:
  - Write the six cases in their order after the edit.
  - A cursor holds the key of the last row that was read. The next page starts just after that key, in the index as it is then.
  - The order is now A, C, D, E, F, B. One reader goes right from C, and the other goes left from D.
predict:
  question: How many times does each reader see B in total?
  measure: '"\(timesSeen("oldest first"))-\(timesSeen("newest first"))"'
  reference: '"2-0"'
  choices:
    - value: 1-1
      text: "Oldest first: once. Newest first: once"
      why: Each page reads the index as it is at that moment, and B has moved.
    - value: 2-1
      text: "Oldest first: twice. Newest first: once"
      why: B moved before the newest-first reader reached it. That reader had already passed its new place.
    - {value: 2-0, text: "Oldest first: twice. Newest first: never"}
    - value: 1-0
      text: "Oldest first: once. Newest first: never"
      why: A cursor does not remember which rows were seen. B moved ahead of the oldest-first reader, who sees it again.
    - value: 1-2
      text: "Oldest first: once. Newest first: twice"
      why: B moved to the newest end. The reader who started there has passed it. The other reader has not.
scenarios:
  - name: editing B between pages
    steps:
      - {call: read, in: readers.mjs, as: oldest first, args: '[true]'}
      - {call: read, in: readers.mjs, as: newest first, args: '[false]'}
      - {call: edit, in: ../office.mjs, as: officer, args: '["B"]'}
      - settle: true
      - {call: read, in: readers.mjs, as: oldest first, args: '[true, calls[0].result.cursor]'}
      - {call: read, in: readers.mjs, as: newest first, args: '[false, calls[1].result.cursor]'}

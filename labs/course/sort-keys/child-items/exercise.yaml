version: 1
world: notes.yaml
defs: |
  # Ids that become equal if they are cut short, folded to one case or read as numbers.
  def alikeIds: "n-" + ("a", "A", "1-1", "011"), (("a", "b") | "n-\("imported-" * 12)\(.)-in-the-spring-of-the-year-2027");
  def texts: ["", " Zoë said: \"#1\" \\ 完了\n", "Long. " * 150];
  # Up to 99 notes of one second, for another case.
  def burst: [alikeIds, notes[0].noteId, "n-\(range(if ($r.cases | length) > 20 then 92 else 33 end))"] | reverse | to_entries
    | map({noteId: .value, at: "2027-04-02T08:00:00Z", text: (texts[.key - 2 | select(. >= 0)] // "Imported")});
hints:
  - text: Store each note as its own item, in the item collection of its case.
    check: flat-write-cost
  - Give each note the case's `pk`. Build its `sk` from `NOTE#`, its time and its id.
  - >-
    Read with {{js:`pk = :case AND begins_with(sk, :note)`, `ScanIndexForward: false` and
    `Limit: count`|py:`Key("pk").eq(case_id) & Key("sk").begins_with("NOTE#")`,
    `ScanIndexForward=False` and `Limit=count`}}.
scenarios:
  - name: adding notes, then reading them
    steps:
      - call: addNote
        each: 'arrivals[20:][]'
        args: '["case-1042", .]'
        checks:
          - name: flat-write-cost
            budget: {wcu: 2}
            advice: A write pays for the whole item that it changes. Store each note as its own item.
      - call: latestNotes
        each: '99, 30, 29, 1'
        args: '["case-1042", .]'
        checks:
          - name: every-note
            returns: {rows: notes | reverse, id: noteId, order: at, first: .}
            advice: Return every note, newest first, without the case item. Two notes with the same time need different keys.
      - call: latestNotes
        args: '["case-1042", 3]'
        checks:
          - name: newest-three
            returns: {rows: notes | reverse, id: noteId, order: at, first: 3}
            advice: Return the newest notes first, and no more than count.
          - name: flat-read-cost
            budget: {rcu: 1}
            advice: Only three notes are wanted. Start the Query at the newest note, and stop after count.
          - name: case-kept
            state: {what: The case item, view: 'item("Cases"; {pk: "case-1042", sk: "CASE"})', value: caseItem}
            advice: Give the notes their own sort keys, so that they do not replace the case.
      - call: latestNotes
        args: '["case-1043", 3]'
        checks:
          - name: flat-read-cost
            budget: {rcu: 1}
            advice: A Query pays for an item even if a filter drops it. Leave out the case item with the key condition.
  - name: adding many notes of one second
    steps:
      - {call: addNote, each: 'burst[2:][]', args: '["case-104", .]'}
      - together:
          - {call: addNote, as: Ann, args: '["case-104", burst[0]]'}
          - {call: addNote, as: Bob, args: '["case-104", burst[1]]'}
      - call: latestNotes
        each: '{caseId: "case-104", due: burst}, {caseId: ("case-10", "CASE-104"), due: []}'
        args: '[.caseId, 99]'
        checks:
          - name: none-lost
            returns: {rows: .due, id: noteId}
            advice: Two servers can add notes with the same time at once. Put something in the key that only one note has.
wrong:
  arrival-order: every-note
  clock-suffix: none-lost
  one-notes-item: flat-write-cost
  time-only: every-note
  reads-them-all: flat-read-cost

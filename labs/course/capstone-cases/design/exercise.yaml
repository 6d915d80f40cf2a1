version: 1
world: world.yaml
needs: [transactions, multi-attribute-keys]
defs: |
  # Only the large dataset gives the scorecard its figures, so the small ones get short samples and lists.
  def many($large; $small): if ($r.cases | length) > 100 then $large else $small end;
  def known: first($r.cases[] | select(.caseId == "case-1042")) | whole;
  def closed: first($r.cases[] | select(.status == "CLOSED")) | whole;
  def large: select(many(true; false));
  def awkward: " Zoë's \"Yard\" #2\\B\n";
  def fresh($i): $r.incoming[$i] + [{externalRef: "Ext #7/é ", title: awkward, summary: ""}][$i] | whole;
  # Ids whose order by bytes is not that of a dictionary.
  def mixedCase: . as $i | fresh($i) | if $i % 2 == 1 then .caseId |= ascii_upcase end;
  # Times for the first few of a run: far apart, and a few milliseconds apart.
  def oddTime($field):
    ["2099-01-01T00:00:00Z", "1999-12-31T23:59:59Z", "2020-03-01T08:00:00.\("090", "100", "009", "900")Z"][.] | {($field): values} // {};
  def rival($i): fresh($i + 1) + (fresh($i) | {externalRef});
  def impostor($i): fresh($i + 2) + {caseId: $r.incoming[$i].caseId};
  def milli($i): "\(1000 + $i | tostring | .[1:])Z";
  # Any twenty calls in a row, from a multiple of 20, fill each slot once. The turn keeps slots out of step with shards.
  def slot: (. + (. / 20 | floor)) % 20;
  def region: slot | if . < 9 then "metro" else $r.regions[1 + . % 4].regionId end;
  # The intake: a case every millisecond, each due 30 days later, with the task's skew and no other.
  def intake($i; $turn):
    fresh($i % 200) + (random * 9e11 + 1e11 | floor | {caseId: "case-\(.)", externalRef: "EXT-\(.)"}) + {
      region: ($turn | region), officerId: "off-\(1000 + $i)",
      subjectIds: [range([1, 2, 1, 1, 3, 1, 2, 1, 2, 1][$i % 10]) | "s-\(1000 + 3 * $i + .)"],
      openedAt: "2027-04-15T09:00:00.\(milli($i))", dueAt: "2027-05-15T09:00:00.\(milli($i))"};
  def underWay($count): range($count) | intake(.; . / 2 | floor) + {status: ["OPEN", "IN_REVIEW"][. % 2]};
  def next: {OPEN: "IN_REVIEW", IN_REVIEW: "CLOSED"}[.];
  # The moves that take one case through these statuses.
  def tour($id; $statuses): range(1; $statuses | length) | [$id, $statuses[. - 1], $statuses[.]];
  def roundTrips($from):
    [[], ["CLOSED"], ["OPEN", "IN_REVIEW"], ["CLOSED", "OPEN"], ["CLOSED", "IN_REVIEW"]] | to_entries[]
    | tour($r.incoming[.key].caseId; [$from] + .value + [$from]);
  def draft($i): "The complaint is upheld in part. " * 6 + "\($i)";
  def newTask($i): {
    taskId: "task-new-\($i)", caseId: $r.cases[$i % ($r.cases | length)].caseId, officerId: "off-\(1000 + $i)", title: "Call back",
    state: "OPEN", priority: 73, createdAt: "2027-04-15T09:00:00.\(milli($i))", dueAt: "2027-04-22T09:00:00.\(milli($i))"};
  # No function reads these fields of a task, so they are looked for under any name. The time may be in seconds since 1970.
  # The search is slow, so its checks have `cost: true`, which keeps them out of the replays.
  def unstored($ids):
    select(many(false; true)) | [tables[].Name | items(.)[] | tojson] as $items | $ids[] as $id
    | ($items | map(select(contains($id))) | add // "") as $stored
    | {title: "Call back", officerId: "off-100\($id[-1:])", priority: "\\b0*73\\b", createdAt: "2027-04-15|1807779600"}
    | to_entries[] | .value as $value | select($stored | test($value) | not) | "No item of \($id) holds its \(.key)";
  def newEvent($i): {
    eventId: "ev-new-\($i)", caseId: "case-1042", at: "2027-04-15T09:00:00Z", severity: "LOW", kind: "NOTE",
    text: ([awkward, ""][$i] // "Note \($i % 2)")};
  def accepted($function): calls($function)[] | select(.step != "refused").args;
  def added($function; id): [accepted($function)[0]] | unique_by(id)[];
  # Every case as it should be now.
  def book:
    ([accepted("setStatus") | {(.[0]): .[2]}] | add // {}) as $moved
    | [$r.cases[], added("createCase"; .caseId) | if $moved[.caseId] then .status = $moved[.caseId] end];
  def listed: {caseId, title, priority, dueAt};
  def openIn($region; $limit):
    {args: [$region, $limit], want: map(select(.region == $region and .status == "OPEN") | listed) | sort_by(.dueAt)};
  def workOf($id; $limit):
    {args: [$id, $limit], want: map(select(.officerId == $id and .status != "CLOSED") | listed) | sort_by(-.priority)};
  def inReview($limit): {args: [$limit], want: map(select(.status == "IN_REVIEW") | listed) | sort_by(-.priority)};
  def about($id): {args: [$id], want: map(select(.subjectIds | index($id)) | listed) | sort_by(.dueAt)};
  def openTasks:
    INDEX(accepted("finishTask")[1]; .) as $done
    | [$r.tasks[], added("addTask"; .taskId) | select(.state == "OPEN" and $done[.taskId] == null) | {taskId, caseId, dueAt}]
    | sort_by(.dueAt);
  def overdue($now; $limit): {args: [$now, $limit], want: map(select(.dueAt < $now))};
  def events: [$r.events[], added("addEvent"; .eventId)];
  def story($id; $severity; $limit):
    {args: [$id, $severity, $limit], want: map(select(.caseId == $id and .severity == $severity)) | sort_by(.at) | reverse};
  # Two of any seven rows share a shard, if there are up to six shards. Each pair in turn is the whole of a list.
  def pair($turn): [nth($turn; range(7) as $a | range($a) | [., $a])[] | $r.incoming[191 + .].caseId];
  def pairMoves($in; $out):
    (calls("pair") | length) as $turn | pair($turn) as $now | (if $turn > 0 then pair($turn - 1) else [] end) as $before
    | select($now != []) | [($before - $now)[] | [., $in, $out]][], [($now - $before)[] | [., $out, $in]][];
  def results($function): [calls($function)[] | select(.crashed | not).result];
hints:
  - >-
    Go through the list in order. First mark the patterns that need a strongly consistent read or a condition. Those need a
    table's own key. For each other list, write down which items belong in it, which value is given, and how it is sorted.
  - >-
    Give each reference its own item, and each subject of a case too. Write them all in one transaction. Put the severity in
    an event's sort key. Give a case the keys of a list only while it belongs there. Shard the regions. Keep `dossier` and
    `draft` out of every index.
  - >-
    In one design, `CASE#id` holds `HEAD`, `BODY`, `TASK#id` and `EVENT#severity#at#id`. There are also `REF#ref` and
    `SUBJECT#id` items. One index holds three lists: open cases under `OPEN#region#shard` by `dueAt#caseId`, cases in review
    under `REVIEW` by priority, and open tasks under `DUE`. A second index holds the cases that are not closed, under
    `OFFICER#id` by priority.
scorecard:
  stored: 100000000
  peak: 0.7
  dollars: 4000
  patterns:
    - {name: createCase, title: Open a case once, freshness: strong, cardinality: one case for each external reference, rate: 10, peakRate: 2400}
    - {name: getCase, title: Get a case, freshness: strong, cardinality: one, rate: 200, peakRate: 2000}
    - {name: caseByRef, title: Find a case by external reference, freshness: strong, cardinality: one, rate: 20, peakRate: 500}
    - {name: setStatus, title: Change a case's status, freshness: strong, cardinality: one, rate: 25, peakRate: 100}
    - {name: saveDraft, title: Save a draft decision, freshness: strong, cardinality: one, rate: 250, peakRate: 800}
    - {name: openCases, title: Open cases by region, order: soonest due first, pageSize: 10, freshness: eventual, cardinality: up to 45% of open cases, rate: 20, peakRate: 200}
    - {name: officerCases, title: "An officer's work", order: highest priority first, pageSize: 5, freshness: eventual, cardinality: hundreds, rate: 100, peakRate: 1000}
    - {name: reviewQueue, title: The review queue, order: highest priority first, pageSize: 10, freshness: eventual, cardinality: thousands, rate: 10, peakRate: 100}
    - {name: subjectCases, title: "A subject's cases", order: soonest due first, freshness: eventual, cardinality: tens, rate: 20, peakRate: 200}
    - {name: addTask, title: Add a task, freshness: strong, cardinality: a few for each case, rate: 20, peakRate: 200}
    - {name: finishTask, title: Finish a task, freshness: strong, cardinality: one, rate: 20, peakRate: 200}
    - {name: overdueTasks, title: Overdue tasks, order: longest overdue first, pageSize: 10, freshness: eventual, cardinality: thousands, rate: 2, peakRate: 20}
    - {name: addEvent, title: Record an event, freshness: strong, cardinality: up to thousands for a case, rate: 40, peakRate: 400}
    - {name: timeline, title: "A case's events of one severity", order: newest first, pageSize: 10, freshness: strong, cardinality: up to thousands, rate: 50, peakRate: 500}
# Where `schedules` is set, it is enough to kill each call once, after its first or second write.
scenarios:
  - name: taking in a wave of complaints
    pattern: createCase
    steps:
      - call: createCase
        each: range(many(400; 3)) | intake(.; .)
        sample: true
        checks:
          - &creates
            name: creates
            returns: {value: '"created"'}
            advice: >-
              This case and its external reference are both new, so return "created". An earlier call must not have left
              anything under their keys.
          - &by-key
            name: read-budget
            budget: {read: 10}
            advice: Read at most 10 items. This call knows the exact id, so an item can have that id as its key.
      - call: createCase
        each: |
          large | [fresh(0), "created"], [fresh(0), "exists"], [rival(0), "duplicate-ref"], [rival(0), "duplicate-ref"],
          [impostor(0), "exists"], [fresh(1), "created"], [fresh(2), "created"],
          (["EXT #7/É ", "Ext #7/é", "Ext #7", fresh(0).caseId] | to_entries[] | [fresh(3 + .key) + {externalRef: .value}, "created"])
        args: .[:1]
        checks:
          - name: right-reply
            returns: {value: '.[1]'}
            advice: >-
              Only a stored case uses an id or a reference. Store a reference exactly as it was given, and keep references
              separate from ids.
      - {call: createCase, args: '[fresh(9)]', outage: true}
  - name: sending a case twice
    pattern: createCase
    steps:
      - hold: [indexes, replicas]
      - race: [{call: createCase, args: '[fresh(0)]'}, {call: createCase, args: '[fresh(0)]'}]
        checks:
          - name: idempotent
            never: results("createCase") | select(sort != ["created", "exists"]) | "Two copies of a new case got the results \(tojson)"
            advice: One call must return "created", and the other "exists". The write itself must test whether the case exists.
      - call: createCase
        each: known, impostor(0), fresh(0) + (known | {externalRef})
        checks:
          - name: idempotent
            returns: {value: '"exists"'}
            advice: Return "exists" for a known `caseId`, whatever the rest of the case is.
  - name: racing for an external reference
    pattern: createCase
    steps:
      - hold: [indexes, replicas]
      - race: [{call: createCase, args: '[fresh(0)]'}, {call: createCase, args: '[rival(0)]'}]
        checks:
          - name: unique-reference
            never: |
              results("createCase") | select(sort != ["created", "duplicate-ref"])
              | "Two cases with one external reference got the results \(tojson)"
            advice: Only one case may get an external reference. An index or a read cannot ensure that. It needs a conditional write.
  - name: racing for a case id
    pattern: createCase
    steps:
      - race: [{call: createCase, args: '[fresh(0)]'}, {call: createCase, args: '[impostor(0)]'}]
        checks:
          - name: idempotent
            never: results("createCase") | select(sort != ["created", "exists"]) | "Two cases with one id got the results \(tojson)"
            advice: Only one of the two cases may be created. The write itself must test whether the id exists.

  - name: getting cases
    pattern: getCase
    steps:
      - call: getCase
        each: known, (.cases[:many(19; 2)][] | whole)
        args: '[.caseId]'
        sample: true
        checks:
          - &whole-case
            name: whole-case
            returns: {value: '{tasks: null, events: null} + .'}
            advice: Return every field as it was last written, without tasks or events. The read must not be stale.
          - name: read-budget
            budget: {read: 10}
            advice: Read at most 10 items. A case can have thousands of events, so do not read its events or its tasks.
      - {call: getCase, args: '["case-1042"]', blackout: true}
  - name: getting a case that is just made, or was refused
    pattern: getCase
    steps:
      - hold: [indexes, replicas]
      - {call: createCase, args: '[fresh(0)]', crash: retry}
      - {call: createCase, each: 'rival(0), impostor(0)'}
      - {call: getCase, each: fresh(0), args: '[.caseId]', checks: [*whole-case]}
      - call: getCase
        each: rival(0).caseId, "case-104", known.externalRef
        checks:
          - &absent
            name: refused-case-is-absent
            returns: {value: "null"}
            advice: >-
              Return {{js:null|py:None}} for an unknown or refused case, and store no part of it. An update without a condition creates a
              missing item.
      - {call: createCase, args: '[fresh(1)]', checks: [*creates]}

  - name: matching references
    pattern: caseByRef
    steps:
      - call: caseByRef
        each: .cases[:many(20; 3)][]
        args: '[.externalRef]'
        sample: true
        checks:
          - &right-reference
            name: right-reference
            returns: {value: .caseId}
            advice: >-
              Return the id of the case that has this reference, even if it was created a moment ago. A refused case has no
              reference. The read must not be stale.
          - *by-key
      - {call: caseByRef, args: '[known.externalRef]', blackout: true}
  - name: matching a reference that has just come
    pattern: caseByRef
    steps:
      - hold: [indexes, replicas]
      - {call: createCase, args: '[fresh(0)]', crash: retry}
      - {call: createCase, each: 'rival(0), impostor(0)'}
      - call: caseByRef
        each: 'fresh(0), (impostor(0) | {externalRef}), {externalRef: ("Ext #7", "case-1042")}'
        args: '[.externalRef]'
        checks: [*right-reference]

  - name: moving cases on
    pattern: setStatus
    steps:
      - {call: createCase, each: underWay(many(40; 3))}
      - call: setStatus
        each: accepted("createCase")[0] | [.caseId, .status, (.status | next)]
        args: .
        sample: true
        checks:
          - &moves
            name: moves
            returns: {value: "true"}
            advice: The case had the status {{js:`from`|py:`old`}}, perhaps since only a moment ago. So change the status, and return {{js:true|py:True}}.
          - *by-key
      - call: getCase
        each: limit(3; accepted("createCase")[0]) | .status |= next
        args: '[.caseId]'
        checks:
          - &move-is-kept
            name: move-is-kept
            returns: {value: .}
            advice: A change that returned {{js:true|py:True}} must be stored, and the rest of the case must stay. A refused call must change nothing.
      - call: setStatus
        each: |
          large | tour("case-1042"; ["OPEN", "OPEN", "CLOSED", "OPEN", "CLOSED", "CLOSED"]) + [true],
          ["case-1042", "OPEN", "OPEN", false], ["case-1042", "OPEN", "CLOSED", false], ["case-104", "OPEN", "OPEN", false]
        args: .[:3]
        checks:
          - name: any-move
            returns: {value: '.[3]'}
            advice: >-
              Only the stored status decides the result. That is also true when {{js:`from`|py:`old`}} equals {{js:`to`|py:`new`}}, or when the case goes
              back to an earlier status.
      - call: createCase
        each: large | fresh(0) + (known | {externalRef})
        checks:
          - name: unique-reference
            returns: {value: '"duplicate-ref"'}
            advice: A case keeps its external reference in every status.
  - name: moving a new case, rightly and wrongly
    pattern: setStatus
    steps:
      - hold: [indexes, replicas]
      - {call: createCase, args: '[fresh(0)]'}
      - {call: setStatus, each: '["OPEN", "CLOSED"], ["CLOSED", "IN_REVIEW"]', args: '[fresh(0).caseId] + .', checks: [*moves]}
      - call: setStatus
        each: |
          (["OPEN", "IN_REVIEW"], ["OPEN", "CLOSED"], ["CLOSED", "OPEN"] | [fresh(0).caseId] + .), [fresh(1).caseId, "OPEN", "CLOSED"]
        args: .
        checks:
          - name: one-move-wins
            returns: {value: "false"}
            advice: The case is unknown, or its status is not {{js:`from`|py:`old`}}, so return {{js:false|py:False}}. The write itself must test {{js:`from`|py:`old`}}.
      - {call: createCase, args: '[fresh(0)]'}
      - {call: getCase, each: 'fresh(0) + {status: "IN_REVIEW"}', args: '[.caseId]', checks: [*move-is-kept]}
      - {call: createCase, args: '[fresh(1)]', checks: [*creates]}
      - {call: setStatus, args: '["case-1042", "OPEN", "CLOSED"]', outage: true}
  - name: reviewing and closing at once
    pattern: setStatus
    steps:
      - hold: [indexes, replicas]
      - race:
          - {call: setStatus, args: '["case-1042", "OPEN", "IN_REVIEW"]'}
          - {call: setStatus, args: '["case-1042", "OPEN", "CLOSED"]'}
        checks:
          - name: one-move-wins
            never: results("setStatus") | select(sort != [false, true]) | "Two moves of one case out of OPEN got the results \(tojson)"
            advice: Only one of the two calls may succeed. The write itself must test {{js:`from`|py:`old`}}.
      - call: getCase
        each: 'known + {status: (first(calls("setStatus")[] | select(.result == true)).args[2] // "CLOSED")}'
        args: '[.caseId]'
        checks: [*move-is-kept]

  - name: saving drafts
    pattern: saveDraft
    steps:
      - hold: [indexes, replicas]
      - {call: createCase, each: underWay(many(40; 3))}
      - {call: saveDraft, each: 'accepted("createCase")[0].caseId', args: '[., draft($n)]', sample: true, checks: [*by-key]}
      - {call: saveDraft, each: 'large | (awkward, "Upheld.", awkward | ["case-1042", .]), ("Upheld.", "" | [closed.caseId, .])', args: .}
      - {call: setStatus, each: 'large | tour("case-1042"; ["OPEN", "CLOSED", "OPEN"])', args: .}
      - call: getCase
        each: |
          ([limit(3; accepted("createCase")[0])] | to_entries[] | .value + {draft: draft(.key)}),
          (large | known + {draft: awkward}, closed + {draft: ""})
        args: '[.caseId]'
        checks: [*whole-case]
  - name: saving a draft while its case is moved
    pattern: saveDraft
    steps:
      - hold: [indexes, replicas]
      - {call: saveDraft, args: '["case-1042", "Dismissed."]'}
      - race:
          - {call: saveDraft, args: '["case-1042", "Upheld."]'}
          - {call: setStatus, args: '["case-1042", "OPEN", "IN_REVIEW"]'}
      - call: getCase
        each: 'known + {draft: "Upheld.", status: "IN_REVIEW"}'
        args: '[.caseId]'
        checks:
          - name: no-lost-update
            returns: {value: .}
            advice: >-
              Two writes ran at the same time, and `getCase` must show both. Each must write only its own fields, and must
              not fail because of the other.
  - name: saving a draft of an unknown case
    pattern: saveDraft
    steps:
      - {call: saveDraft, args: '[fresh(0).caseId, "Too soon."]', mayThrow: true}
      - {call: getCase, each: fresh(0).caseId, checks: [*absent]}
      - {call: createCase, args: '[fresh(0)]', checks: [*creates]}
      - {call: getCase, each: 'fresh(0) + {draft: null}', args: '[.caseId]', checks: [*whole-case]}
      - {call: saveDraft, args: '["case-1042", "Lost."]', outage: true}

  - name: opening the regional lists
    pattern: openCases
    steps:
      - {call: setStatus, each: 'large | book | openIn("metro"; 1).want[]', args: '[.caseId, "OPEN", "CLOSED"]'}
      - {call: createCase, each: 'large | range(7) | fresh(191 + .) + {region: "metro", status: "CLOSED"}'}
      # The turns only repeat the steps under them, once for each pair.
      - call: turn
        as: lab
        in: ../../capstone-orders/design/turns.mjs
        each: large | range(21) | tables[0].Name
        meanwhile:
          - {call: setStatus, each: 'pairMoves("OPEN"; "CLOSED")', args: .}
          - settle: true
          - call: openCases
            name: pair
            args: '["metro", 1]'
            checks:
              - &goes-on
                name: short-list-goes-on
                returns: {view: '.cursor? | IN(null, "", false) | not', value: "true"}
                advice: >-
                  The list has two rows and `limit` is 1, so the page needs a cursor. This is also true when both rows are
                  in one shard.
      - call: createCase
        each: |
          (range(many(101 - (book | openIn("metro"; 1).want | length); 3)) | fresh(.) + oddTime("dueAt")),
          (range(many(81; 1)) | fresh(110 + .) + {status: "CLOSED", dueAt: "2026-01-01T00:00:00Z"}) | .region = "metro"
      - {call: setStatus, each: 'large | roundTrips("OPEN"), [fresh(5).caseId, "OPEN", "OPEN"]', args: .}
      - &one-draft {call: saveDraft, each: large | fresh(2).caseId, args: '[., "Upheld."]'}
      - call: openCases
        each: book | openIn(range(many(20; 1)) | region; 10)
        args: .args
        sample: true
        checks: &regional
          - &first-page
            name: first-page
            returns: {view: '.cases? // .', rows: .want, id: caseId, order: dueAt, first: '.args[1]'}
            advice: >-
              A page has `cases` and `cursor`, earliest dueAt first. It has `limit` rows if there are that many. It must list
              only the region's OPEN cases, with every field of a row.
          - name: read-budget
            budget: {read: 90}
            advice: Read at most 90 items. The key must leave out the other statuses, and each shard needs to give at most `limit` rows.
      - {call: openCases, each: 'book | openIn("met"; 10)', args: .args, checks: *regional}
      - call: openCases
        name: longest
        each: book | openIn("metro"; 100)
        args: .args
        checks:
          - *first-page
          - &more-follows
            name: more-follows
            never: |
              large | calls("longest")[] | select(.result.cursor? | IN(null, "", false))
              | "A page of 100 rows has no cursor, but more rows follow"
            advice: Every page except the last needs a cursor, also when `limit` is 100.
      - {call: openCases, args: '["metro", 10]', blackout: true}
  - name: joining and leaving a regional list under crashes
    pattern: openCases
    schedules: 14
    steps:
      - &six-cases
        call: createCase
        each: |
          range(6) | fresh(.) + {
            region: "islands", officerId: "off-new", priority: [9, 100, 20, 50, 1, 99][.],
            status: ["OPEN", "OPEN", "IN_REVIEW", "IN_REVIEW", "CLOSED", "CLOSED"][.]}
      - &six-moves
        call: setStatus
        each: |
          [$r.incoming[:6][].caseId] as [$a, $b, $c, $d, $e, $f] | [$a, "OPEN", "IN_REVIEW"], [$b, "OPEN", "CLOSED"],
          [$c, "IN_REVIEW", "OPEN"], [$d, "IN_REVIEW", "CLOSED"], [$e, "CLOSED", "OPEN"], [$f, "CLOSED", "IN_REVIEW"]
        args: .
        crash: retry
      - &refused-moves
        call: setStatus
        name: refused
        each: '[fresh(1).caseId, "OPEN", "IN_REVIEW"], [fresh(2).caseId, "IN_REVIEW", "CLOSED"], [fresh(0).caseId, "CLOSED", "OPEN"]'
        args: .
      - {call: createCase, name: refused, args: '[rival(5) + {region: "islands"}]'}
      - {call: openCases, each: 'book | openIn("islands"; 100)', args: .args, checks: [*first-page]}
  - name: paging through open cases while they are taken up
    pattern: openCases
    steps:
      - {call: createCase, each: 'range(7) | mixedCase + {region: "islands", dueAt: "2027-05-01T09:00:00Z"}'}
      # These ids fall in one shard under the usual hashes of a number, and under that of the reference.
      - call: createCase
        each: 'range(3) | fresh(14 + .) + {caseId: ["case-10080", "case-15120", "case-20160"][.], region: "islands", dueAt: "2026-01-01T00:00:00.00\(3 - .)Z"}'
      # So do the three that are due last, under the hashes of a number, and the walk ends inside one shard.
      - call: createCase
        each: 'range(3) | fresh(20 + .) + {caseId: "case-\(5040 * (10 + .))", region: "islands", dueAt: "2098-01-01T00:00:0\(.)Z"}'
      - {call: openCases, each: 'book | openIn("islands"; 3)', args: .args, checks: [*first-page]}
      - call: openCases
        each: book | openIn("islands"; 2)
        args: '["islands"]'
        pages:
          rows: cases
          size: 2
          # The row that leaves is now the first of its page, and now the one that the cursor names.
          between: [{call: setStatus, each: '$rows[calls("setStatus") | length % 2] | values', args: '[.caseId, "OPEN", "IN_REVIEW"]'}]
        checks:
          - name: stable-pages
            returns: {rows: .want, id: caseId, order: dueAt}
            advice: >-
              No row may be skipped or repeated. Cases leave between pages, and some have the same time. So the cursor must
              name an exact position.

  - name: "opening officers' work lists"
    pattern: officerCases
    steps:
      - call: createCase
        each: |
          (range(many(60; 7)) | fresh(.) + {status: (if . < 5 then "IN_REVIEW" else "OPEN" end), priority: ([100, 100, 1][.] // 99 - (. * 1.6 | floor))}),
          (range(many(21; 1)) | fresh(100 + .) + {status: "CLOSED", priority: 100}) | .officerId = "off-900"
      - &round-trips {call: setStatus, each: large | roundTrips("IN_REVIEW"), args: .}
      - *one-draft
      - call: officerCases
        each: book | workOf("off-900", $r.cases[:many(18; 1)][].officerId, "off-90"; 5)
        args: .args
        sample: true
        checks:
          - &by-priority
            name: by-priority
            returns: {rows: .want, id: caseId, order: priority, first: '.args[-1]'}
            advice: >-
              Return the cases of this list, highest priority first. As text, 100 sorts before 9. Every change of status
              must update the index keys in the same write.
          - name: read-budget
            budget: {read: 25}
            advice: Read at most 25 items. An index can leave out the closed cases, and sort the others by priority.
      - {call: officerCases, each: 'book | workOf("off-900"; 2, 100)', args: .args, checks: [*by-priority]}
      - {call: officerCases, args: '["off-7", 5]', blackout: true}
  - name: closing and reopening under crashes
    pattern: officerCases
    schedules: 14
    steps:
      - *six-cases
      - *six-moves
      - *refused-moves
      - {call: officerCases, each: 'book | workOf("off-new"; 5)', args: .args, checks: [*by-priority]}

  - name: opening the review queue
    pattern: reviewQueue
    steps:
      - call: createCase
        each: |
          (range(many(51; 4)) | fresh(.) + {status: "IN_REVIEW", priority: ([100, 100, 1][.] // . * 37 % 100 + 1)}),
          (range(many(41; 1)) | fresh(100 + .) + {priority: 100})
      - *round-trips
      - *one-draft
      - call: reviewQueue
        each: book | inReview(10) | limit(many(4; 1); repeat(.))
        args: .args
        sample: true
        checks:
          - *by-priority
          - name: read-budget
            budget: {read: 50}
            advice: Read at most 50 items. One index key can hold only the cases in review, sorted by priority.
      - {call: reviewQueue, each: 'book | inReview(2, 100)', args: .args, checks: [*by-priority]}
      - {call: reviewQueue, args: '[10]', blackout: true}
  - name: joining and leaving the queue under crashes
    pattern: reviewQueue
    schedules: 14
    steps:
      - *six-cases
      - *six-moves
      - *refused-moves
      - {call: reviewQueue, each: book | inReview(100), args: .args, checks: [*by-priority]}

  - name: looking subjects up
    pattern: subjectCases
    steps:
      - call: subjectCases
        each: $r.cases | about("s-42", "s-4", "s-0", .[:many(17; 2)][].subjectIds[-1])
        args: .args
        sample: true
        checks: &of-a-subject
          - &every-subject
            name: every-subject
            returns: {rows: .want, id: caseId, order: dueAt}
            advice: >-
              Return every case of the subject, earliest dueAt first. An item has one entry in an index, so each pair of
              subject and case needs its own item. Write it in the same transaction as the case.
          - name: read-budget
            budget: {read: 2 * (.want | length) + 5}
            advice: Read at most 2 items for each row, plus 5. You need items that have the subject as their partition key.
      - call: createCase
        each: |
          large | range(96) | fresh(.) + {subjectIds: ["s-42"], status: ["OPEN", "IN_REVIEW", "CLOSED"][. % 3]} + oddTime("dueAt")
      - {call: subjectCases, each: large | book | about("s-42"), args: .args, checks: *of-a-subject}
      - {call: subjectCases, args: '["s-42"]', blackout: true}
  - name: opening a case with three subjects under crashes
    pattern: subjectCases
    steps:
      - {call: createCase, args: '[fresh(0) + {subjectIds: ["s-a", "s-b", "s-42"]}]', crash: retry}
      - {call: createCase, args: '[fresh(3) + {subjectIds: ["s-a"], dueAt: fresh(0).dueAt}]'}
      - {call: createCase, name: refused, each: 'rival(0), impostor(0) | .subjectIds = ["s-b", "s-c"]'}
      - {call: setStatus, args: '[fresh(0).caseId, "OPEN", "CLOSED"]'}
      - {call: subjectCases, each: 'book | about("s-a", "s-b", "s-c", "s-42")', args: .args, checks: [*every-subject]}

  - name: adding tasks
    pattern: addTask
    steps:
      - {call: addTask, each: range(many(20; 1)) | newTask(.), sample: true, checks: [*by-key]}
      - call: addTask
        args: '[newTask(1) + {state: "DONE"}]'
        checks:
          - name: writes
            cost: true
            never: unstored(["task-new-0", "task-new-1"])
            advice: Store the task with all its fields, in either state.
      - {call: addTask, args: '[newTask(60)]', outage: true}

  - name: finishing tasks
    pattern: finishTask
    steps:
      - {call: addTask, each: range(many(20; 3)) | newTask(.)}
      - call: finishTask
        each: accepted("addTask")[0]
        args: '[.caseId, .taskId]'
        sample: true
        checks:
          - name: finishes
            returns: {value: "true"}
            advice: The task was OPEN, perhaps since only a moment ago. So finish it, and return {{js:true|py:True}}.
          - *by-key
      - call: finishTask
        each: 'limit(3; accepted("addTask")[0]), first(.tasks[] | select(.state == "DONE")), newTask(90)'
        args: '[.caseId, .taskId]'
        checks:
          - &not-open
            name: finishes-once
            returns: {value: "false"}
            advice: >-
              The task is DONE or unknown, so return {{js:false|py:False}}. The write itself must test the state. A repeated `addTask` must
              not open the task again.
          - name: task-is-kept
            cost: true
            never: unstored(["task-new-0"])
            advice: A finished task must keep its other fields. Change only the state and the index keys.
      - {call: finishTask, args: 'first(.tasks[] | select(.state == "OPEN")) | [.caseId, .taskId]', outage: true}
  - name: finishing one task twice
    pattern: finishTask
    steps:
      - hold: [indexes, replicas]
      - {call: addTask, args: '[newTask(0)]'}
      - race:
          - {call: finishTask, args: 'newTask(0) | [.caseId, .taskId]'}
          - {call: finishTask, args: 'newTask(0) | [.caseId, .taskId]'}
        checks:
          - name: finishes-once
            never: results("finishTask") | select(sort != [false, true]) | "Two calls for one open task got the results \(tojson)"
            advice: Only one of the two calls may succeed. The write itself must test the state.
      - {call: addTask, args: '[newTask(0)]'}
      - {call: finishTask, args: 'newTask(0) | [.caseId, .taskId]', checks: [*not-open]}

  - name: sweeping overdue tasks
    pattern: overdueTasks
    steps:
      - call: addTask
        each: |
          (range(many(55; 4)) | newTask(.) + {dueAt: "2021-01-01T09:\(10 + . % 50):00Z"}),
          (large | range(6) | newTask(60 + .) + oddTime("dueAt")),
          (range(many(41; 1)) | newTask(100 + .) + {state: "DONE", dueAt: "2020-06-01T00:00:00Z"})
      - call: overdueTasks
        each: openTasks | overdue("2027-04-15T09:00:00Z", "2021-01-01T09:12:00Z", "2021-01-01T09:12:01Z", "2020-01-01T00:00:00Z"; 10)
        args: .args
        sample: true
        checks:
          - &overdue
            name: right-tasks
            returns: {rows: .want, id: taskId, order: dueAt, first: '.args[1]'}
            advice: >-
              Return the OPEN tasks that are due before `now`, earliest first. Nothing is written when a deadline passes, so
              put `now` in the key condition.
          - name: read-budget
            budget: {read: 50}
            advice: Read at most 50 items. An index can hold only the open tasks.
      - call: overdueTasks
        each: |
          openTasks | overdue("2100-01-01T00:00:00Z"; 2, 100),
          (large | overdue("2020-03-01T08:00:00.100Z", "2021-01-01T09:10:01Z", "2021-01-01T09:10:00Z", "1999-01-01T00:00:00Z"; 10))
        args: .args
        checks: [*overdue]
      - {call: overdueTasks, args: '["2027-04-15T09:00:00Z", 10]', blackout: true}
  - name: finishing overdue tasks under crashes
    pattern: overdueTasks
    schedules: 10
    steps:
      - {call: addTask, each: 'range(3) | newTask(.) + {caseId: "case-1042", dueAt: "2020-01-01T00:00:00Z"}', crash: retry}
      - {call: finishTask, args: '["case-1042", newTask(0).taskId]', crash: retry}
      - {call: addTask, name: refused, each: 'range(2) | newTask(.) + {caseId: "case-1042", dueAt: "2020-01-01T00:00:00Z"}'}
      - {call: overdueTasks, each: 'openTasks | overdue("2027-04-15T09:00:00Z"; 10)', args: .args, checks: [*overdue]}

  - name: recording events
    pattern: addEvent
    steps:
      - {call: addEvent, each: 'range(many(20; 1)) | newEvent(.) + {caseId: newTask(.).caseId}', sample: true, checks: [*by-key]}
      - checks:
          - name: writes
            cost: true
            never: first(calls("addEvent")[] | select(.wcu == 0)) | "addEvent wrote nothing"
            advice: Store the event.
      - {call: addEvent, args: '[newEvent(60)]', outage: true}

  - name: opening a long timeline
    pattern: timeline
    steps:
      - call: addEvent
        each: |
          (range(many(101 - (.events | story("case-1042"; "LOW"; 1).want | length); 3)) | newEvent(.) + {at: "2027-04-15T09:\(10 + . % 50):00Z"}),
          (large | range(6) | newEvent(200 + .) + {caseId: closed.caseId, severity: "HIGH"} + oddTime("at"))
      - call: timeline
        each: events | story("case-1042"; "LOW", "MEDIUM", "HIGH", "CRITICAL"; 10), story("case-104"; "LOW"; 10)
        args: .args
        checks: &of-a-severity
          - &latest-events
            name: latest-events
            returns: {view: '.events? // .', rows: .want, id: eventId, order: at, first: '.args[2]'}
            advice: >-
              A page has `events` and `cursor`, newest first. It must include an event that was added a moment ago. The table's
              own sort key can hold the severity, the time and the id.
          - name: read-budget
            budget: {read: 25}
            advice: Read at most 25 items. The key condition must select the severity, because you pay for the events that a filter drops.
      - call: timeline
        each: events | $r.events[:many(20; 2)][] as $event | story($event.caseId; $event.severity; 10)
        args: .args
        sample: true
        checks: *of-a-severity
      - {call: timeline, each: 'large | events | story(closed.caseId; "HIGH"; 100)', args: .args, checks: [*latest-events]}
      - call: timeline
        name: longest
        each: events | story("case-1042"; "LOW"; 100)
        args: .args
        checks: [*latest-events, *more-follows]
      - {call: getCase, each: known, args: '[.caseId]', checks: [*whole-case]}
      - {call: createCase, each: 'large | fresh(range(6))'}
      - {call: addEvent, each: 'large | range(12) | newEvent(300 + .) + {caseId: $r.incoming[. / 2 | floor].caseId}'}
      - {call: timeline, each: 'large | .incoming[:6][]', args: '[.caseId, "LOW", 1]', checks: [*goes-on]}
      - {call: timeline, args: '["case-1042", "LOW", 10]', blackout: true}
  - name: recording an event under crashes
    pattern: timeline
    steps:
      - hold: [indexes, replicas]
      - {call: addEvent, args: '[newEvent(0)]', crash: retry}
      - race: [{call: addEvent, args: '[newEvent(1)]'}, {call: addEvent, args: '[newEvent(2)]'}]
      - {call: addEvent, args: '[newEvent(0)]'}
      - {call: timeline, each: 'events | story("case-1042"; "LOW"; 10)', args: .args, checks: [*latest-events]}
  - name: paging through a timeline that grows
    pattern: timeline
    steps:
      - hold: [indexes, replicas]
      - {call: addEvent, each: range(5) | newEvent(.)}
      - call: timeline
        each: events | story("case-1042"; "LOW"; 3)
        args: '["case-1042", "LOW"]'
        pages:
          rows: events
          size: 3
          between: [{call: addEvent, args: '[newEvent(100 + (calls("addEvent") | length)) + {at: "2027-04-15T10:00:00Z"}]'}]
        checks:
          - name: stable-pages
            returns: {rows: .want, id: eventId, order: at}
            advice: >-
              No event may be skipped or repeated. Events arrive between pages, and some have the same time. The read must
              not be stale, each event needs its own key, and the cursor must name an exact position.
equivalent:
  createCase TransactPut(Cases/SUBJECT) drop-condition: The condition on the head, in the same transaction, already refuses a known case.
  getCase Query(Cases) first-page: The range holds two small items, which fit on one page.
  setStatus UpdateItem(Cases/CASE) lose-attribute gsi*: Removing either of an index's two keys takes a closed case out of it.
  finishTask UpdateItem(Cases/CASE/TASK) lose-attribute gsi1*: Removing either of the index's two keys takes the task out of it.
  openCases Query(byRegion) first-page: Each shard is asked for one page, and the cursor is made from the rows.
  officerCases Query(gsi2) * gsi2sk: The bound is below every priority.
  reviewQueue Query(gsi1) * gsi1sk: The bound is below every priority.
wrong:
  table-scan: read-budget
  filter-for-key: read-budget
  hot-region: hot-key
  unique-by-index: unique-reference
  all-everywhere: monthly-bill
  offset-pages: stable-pages
  first-subject: every-subject
  no-tie-breaker: stable-pages
  done-stays-due: right-tasks

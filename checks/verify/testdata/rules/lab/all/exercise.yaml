version: 1
world: world.yaml
hints: [One., Two., Three.]
scenarios:
  - name: adding
    steps:
      - call: sum
        each: '"a", "b"'
        checks: [{name: sum, returns: {value: 'if . == "a" then 190 else 7 end'}, advice: Add them all.}]
  - name: fetching
    steps:
      - call: fetch
        args: '[[range(15)]]'
        checks: [{name: fetched, returns: {rows: '[range(15)]'}, advice: Fetch them all.}]
  - name: paging
    steps:
      - call: page
        pages: {rows: numbers, size: 5}
        checks: [{name: paged, returns: {rows: '[range(20)]', order: .}, advice: Walk them all.}]
  - name: a load
    steps:
      - {call: save, each: 'range(20)', args: '["c\(. % 2)", (. / 2 | floor)]', load: [{rate: 1000, for: 20ms}]}
      - checks: [{name: saved, state: {what: The table, view: 'itemCount("Numbers")', value: '41'}, advice: Save them all.}]
equivalent:
  "page Query(Numbers) shrink-limit": A page may be shorter than asked.
wrong:
  big-limit: every-page
  drops-keys: every-batch
  gives-up-quietly: every-batch
  gives-up-at-once: every-batch
  same-pause: every-batch
  drops-items-in-setup: every-batch
  swallows-read: errors
  swallows-in-load: errors
  counts-twice: errors
  swallows-in-setup: errors
  unawaited-in-load: awaits
  unawaited-in-setup: awaits
  remembers: memory
  shared-total: memory
  shared-request: memory
  shared-page: memory
  fixed-size: any-input

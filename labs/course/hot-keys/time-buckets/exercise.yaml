version: 1
world: ../sale.yaml
figures: {hottest: hottest}
hints:
  - Count how many of one product's keys get writes at 09:00:30.
  - All the sales in one second have the same minute.
  - The key of the current minute gets all the writes that the single key got.
predict:
  question: How many WCU a second does the hottest key need now?
  measure: 'hottest | if . < 100 then "sixtieth" elif . < 900 then "half" elif . < 1800 then "same" else "double" end'
  reference: '"same"'
  choices:
    - {value: sixtieth, text: "About 20, one sixtieth as many", why: The 60 keys are used one after another. They are never used at the same time.}
    - {value: same, text: "About 1,200, as before"}
    - {value: half, text: "About 600, because the next minute's key gets half", why: The next minute's key gets no writes until this minute ends.}
    - {value: double, text: "About 2,400, because entries move between keys", why: A sale stays under the key of the minute in which it was made.}
scenarios:
  - name: the burst, with a key for each minute
    steps:
      - {call: byMinute, in: ../till.mjs, as: tills, each: 'catalog[]', args: '[newSale]', skew: {keys: 0.01, traffic: 0.8}, load: [{rate: 300, for: 500ms}, {rate: 3000, for: 1200ms}]}

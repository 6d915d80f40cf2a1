version: 1
world: ../empty.yaml
hints:
  - A key that starts with `P#` is a string.
  - Strings are compared byte by byte, from the left.
  - Compare the first character after `P#`. It is 9, 8 or 1.
predict:
  question: Which task does the worker get?
  measure: calls[0].result[0].taskId
  reference: '"p9"'
  choices:
    - {value: p100, text: "P#100", why: "These keys are strings. P#100 has a 1 after P#, so it sorts lowest of the four."}
    - {value: p80, text: "P#80", why: The length does not matter here. The 9 of P#9 sorts after the 8 of P#80.}
    - {value: p9, text: "P#9"}
    - {value: p15, text: "P#15", why: P#15 sorts after P#100 only. The keys with 8 and 9 sort after it.}
scenarios:
  - name: taking the front of the queue
    steps:
      - script: try.sh

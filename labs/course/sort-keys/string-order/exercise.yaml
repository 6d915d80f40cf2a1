version: 1
world: tasks.yaml
hints:
  - DynamoDB does not know that there is a number in the string.
  - Compare the first character after `P#` in each key.
  - Forwards, those characters sort as 1, 2, 8, 9. The Query reads backwards.
predict:
  question: In what order do the tasks come back?
  measure: calls[0].result | map(.priority | tostring) | join("-")
  reference: '[9, 25, 80, 100] | map(tostring) | sort | reverse | join("-")'
  choices:
    - value: 100-80-25-9
      text: "P#100, P#80, P#25, P#9"
      why: That is the order of the numbers. These keys are strings, and the character 9 sorts after 1.
    - {value: 9-80-25-100, text: "P#9, P#80, P#25, P#100"}
    - value: 100-25-80-9
      text: "P#100, P#25, P#80, P#9"
      why: That is the order of the strings when you read forwards. This Query reads backwards.
    - value: 9-25-80-100
      text: "P#9, P#25, P#80, P#100"
      why: The length of a key does not decide. The first character that differs decides, and 8 sorts after 2.
scenarios:
  - name: reading the tasks backwards
    steps:
      - script: backwards.sh

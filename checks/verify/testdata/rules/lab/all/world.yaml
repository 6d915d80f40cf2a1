version: 1
tables: [{create: table.json}]
setup:
  - {call: saveAll, args: '["a", [range(20)]]'}
  - {call: saveAll, args: '["b", [7]]'}

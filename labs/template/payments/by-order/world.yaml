# yaml-language-server: $schema=../../schema/world.json
version: 1
story: shop
records: [payments]
sizes: {explore: 500, small: 60, large: 300}
tables:
  - create: answer # the learner's table.json
    items: payments[] # defined in exercise.yaml

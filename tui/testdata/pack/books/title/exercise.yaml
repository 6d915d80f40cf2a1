version: 1
world: ../../world.yaml
hints: [A nudge., A push., Nearly the answer.]
scenarios:
  - name: look up
    steps:
      - call: yearOf
        each: books[]
        args: "[.author, .title]"
        checks:
          - name: right-year
            returns: {value: .year}
            advice: The key has two parts.
wrong: {constant: right-year, nothing: right-year}

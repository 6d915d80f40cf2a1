version: 1
world: ../../world.yaml
hints: [A nudge., A push., Nearly the answer.]
scenarios:
  - name: find
    steps:
      - script: answer
        checks:
          - name: right-books
            returns: {rows: 'books | map(select(.author == "Austen"))', id: title}
            advice: Which author does the task name?
wrong: {other: right-books, all: right-books}

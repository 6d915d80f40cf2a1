version: 1
world: ../../world.yaml
hints: [{text: A nudge., check: right-order}, {text: A push., check: cheap}, Nearly the answer.]
scenarios:
  - name: fetch
    steps:
      - script: answer
        checks:
          - name: right-order
            returns: {rows: '$r.orders | map(select(.orderId == "o-100042"))', id: orderId}
            advice: Which key does the task name?
          - name: cheap
            budget: {rcu: "1"}
            advice: The filter runs after the read.
wrong: {scan: cheap, other: right-order}

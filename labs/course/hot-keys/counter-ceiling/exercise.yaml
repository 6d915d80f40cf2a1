version: 1
world: ../sale.yaml
needs: [transactions]
defs: |
  def counted: [calls[] | select(.wcu > 0 and .ended < 1000)] | length;
figures: {counted: counted}
hints:
  - Every one of these transactions writes the same counter.
  - A write in a transaction costs twice as much.
  - Each sale uses 2 of the counter's 1,000 WCU.
predict:
  question: At most, how many sales of that product are recorded in a second?
  unit: sales
  within: 0.05
  measure: counted
  reference: 1000 / 2
  mistakes:
    - {value: 1200, why: "The sales have many different keys, but they all update one counter."}
    - {value: 1000, why: A write in a transaction costs 2 WCU for each KB.}
    - {value: 250, why: "The transaction costs 4 WCU, but 2 of those go to the sale's own key."}
scenarios:
  - name: 1,200 sales of one product in a second
    steps:
      - {call: recordSale, in: ../counter/reference/answer.mjs, as: tills, each: 'catalog[0]', args: '[newSale]', load: [{rate: 1200, for: 1s}]}

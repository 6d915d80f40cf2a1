version: 1
world: ../four.yaml
defs: |
  def cost($units): dollars([{name: "writes", writes: (2e7 * $units)}]);
figures:
  price: prices.millionWrites | tostring
  date: prices.date
  region: prices.region
  table: charged("")
  all: requests[0].wcu
  one: cost(requests[0].wcu) | round
  three: cost(3 * requests[0].wcu) | round
hints:
  - Count the Regions that must apply each update.
  - Each Region has its own copy of the table and of all four indexes.
  - Multiply 20 million by {{all}} units, and then by three. Then apply the price of a million.
predict:
  question: How many dollars do the month's write units cost, in all three Regions together?
  unit: dollars
  within: 0.02
  measure: cost(3 * requests[0].wcu)
  reference: cost(3 * 18)
  mistakes:
    - {value: cost(18), why: That is one Region. The other two Regions apply every write too.}
    - {value: cost(2 * 18), why: "The Region that gets the write pays too, as well as the other two."}
    - {value: cost(18 + 2 * 3), why: "Each Region has its own four indexes, and pays to update them."}
    - {value: cost(3 * 3), why: That leaves out the indexes in every Region.}
scenarios:
  - name: measuring one update
    bill: 'range(1; 4) | {name: "Region \(.)", writes: (2e7 * requests[0].wcu)}'
    steps:
      - script: ../pack.sh

version: 1
world: ../queue.yaml
needs: [multi-attribute-keys]
defs: |
  def tenant: ["tenantId", "=", "t-north"];
  def metro: ["region", "=", "metro"];
  def open: ["status", "=", "OPEN"];
  def urgent: ["priority", ">", 79];
  def conditions:
    {name: "half-a-hash", tests: [tenant, open]},
    {name: "gap", tests: [tenant, metro, urgent]},
    {name: "hash-range", tests: [tenant, ["region", ">", "coast"]]},
    {name: "prefix", tests: [tenant, metro, open, urgent]},
    {name: "two-ranges", tests: [tenant, metro, open, urgent, ["dueAt", "<", "2027-05"]]};
hints:
  - DynamoDB needs the exact value of every partition key attribute. Remove the choices that do not give them.
  - For each other choice, mark the matching rows in the list. They must be next to each other, whatever the data is.
  - Priorities are sorted only within one status. Dates are sorted only within one priority.
predict:
  question: Which one does DynamoDB accept?
  measure: calls | map(select(.error == null).subject.name) | join(" ")
  reference: '"prefix"'
  choices:
    - value: half-a-hash
      text: tenantId = t AND status = s
      why: DynamoDB needs every partition key attribute to find the entries. This condition does not give region.
    - value: gap
      text: tenantId = t AND region = r AND priority > p
      why: This skips status. Each status has its own high priorities, so those entries are not next to each other.
    - value: hash-range
      text: tenantId = t AND region > r
      why: Partition key values are not sorted, so each partition key attribute allows only =.
    - value: prefix
      text: tenantId = t AND region = r AND status = s AND priority > p
    - value: two-ranges
      text: tenantId = t AND region = r AND status = s AND priority > p AND dueAt < d
      why: The dates start again within each priority. So no condition can follow the range on priority.
scenarios:
  - name: sending the five Queries
    steps:
      - {call: ask, in: five.mjs, as: lab, each: conditions, args: '[.tests]', mayThrow: true}

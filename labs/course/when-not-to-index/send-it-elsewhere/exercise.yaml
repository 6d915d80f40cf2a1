version: 1
world: world.yaml
defs: |
  def questions: "buyers", "ownNotes", "allNotes", "alike";
  def cost: calls(.)[0];
  def fits: cost | .requests <= 5 and .read <= itemCount("Purchases") / 3;
  def place: if fits then "dynamodb" elif cost.requests > 5 then "graph" else "search" end;
  def measured: "That question read \(figure(cost.read)) of \(figure(itemCount("Purchases"))) items in \(cost.requests) request\(if cost.requests == 1 then "" else "s" end)";
figures:
  product: product
  purchases: '[purchases] | unique_by(.line) | length'
  hops: calls("alike")[0].requests
hints:
  - Run the commands. Compare each question's requests and items read with the two limits.
  - A text search in one small item collection is cheap. Following one link needs only one Query.
  - Two questions stay in DynamoDB. The one that scans goes to search. The one that needs many requests goes to graph.
scenarios:
  - name: asking the four questions
    steps:
      - {call: buyers, in: questions.mjs, args: "[product]"}
      - {call: ownNotes, in: questions.mjs}
      - {call: allNotes, in: questions.mjs}
      - {call: alike, in: questions.mjs}
      - checks:
          - name: right-places
            never: 'questions | "\(misstated("routes.yaml"; {(.): place})[]). \(measured)"'
            advice: >-
              Write dynamodb if the question is within both limits. Otherwise write search if it looks for words, or graph
              if each result leads to more requests.
wrong:
  all-here: right-places
  by-keyword: right-places
  swapped: right-places

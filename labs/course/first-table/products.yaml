version: 1
story: shop
records: [orders]
# The records only set the number of products. The dataset that is graded first has the six that the learner sees.
sizes: {explore: 20, small: 100, large: 20}
defs: |
  def products: [
    {productId: "p-1", title: "Pen", price: 2, color: "blue"},
    {productId: "p-2", title: "Mug", price: 8, color: "red"},
    {productId: "p-3", title: "Book", price: 12},
    {productId: "p-4", title: "Chair", price: 45, color: "green"},
    {productId: "p-5", title: "Lamp", price: 20, color: "white"},
    {productId: "p-6", title: "Tea", price: 4}]
    + [range($r.orders | length | select(. == 100)) | {productId: "p-\(101 + .)", title: "Card", price: 1}];
  def product($id): products[] | select(.productId == $id);
tables:
  - create: products.json
    items: products[]

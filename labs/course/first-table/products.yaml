version: 1
defs: |
  def products: [
    {productId: "p-1", title: "Pen", price: 2, color: "blue"},
    {productId: "p-2", title: "Mug", price: 8, color: "red"},
    {productId: "p-3", title: "Book", price: 12},
    {productId: "p-4", title: "Chair", price: 45, color: "green"},
    {productId: "p-5", title: "Lamp", price: 20, color: "white"},
    {productId: "p-6", title: "Tea", price: 4}];
  def product($id): products[] | select(.productId == $id);
  # What restock.sh adds.
  def newProducts: [range(101; 201) | {productId: "p-\(.)"}];
tables:
  - create: products.json
    items: products[]

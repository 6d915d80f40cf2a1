version: 1
defs: |
  def orders: [
    {customerId: "c-1", orderDate: "2027-01-20", title: "Pen", total: 2},
    {customerId: "c-1", orderDate: "2027-03-05", title: "Chair", total: 45},
    {customerId: "c-2", orderDate: "2027-02-11", title: "Mug", total: 8},
    {customerId: "c-2", orderDate: "2027-03-05", title: "Book", total: 12},
    {customerId: "c-2", orderDate: "2027-04-02", title: "Tea", total: 4},
    {customerId: "c-3", orderDate: "2027-02-27", title: "Lamp", total: 20}];
tables:
  - create: orders.json
    items: orders[]

version: 1
world: ../four.yaml
figures:
  table: charged("")
  other: charged("byCustomer")
  moved: charged("byStatus")
  all: requests[0].wcu
hints:
  - An update pays for the whole item, even if only a small part changes.
  - With `ALL`, every index holds `status`. In one index, `status` is also a key.
  - The table and three indexes each write 3 KB once. The fourth index writes it twice.
predict:
  question: How many WCU does the update cost, for the table and the indexes together?
  unit: WCU
  measure: requests[0].wcu
  reference: 3 + 3 * 3 + 2 * 3
  mistakes:
    - {value: 15, why: "In byStatus the key changes. So that entry is deleted and put again, which is two writes."}
    - {value: 9, why: "The other three indexes copy ALL attributes, so their entries change too."}
    - {value: 6, why: That is the number of writes. But each write pays for nearly 3 KB.}
    - {value: 5, why: "Each write pays for the whole item or entry, and byStatus is written twice."}
    - {value: 3, why: That counts only the table.}
scenarios:
  - name: packing the order
    steps:
      - script: ../pack.sh

version: 1
world: ../subjects.yaml
hints:
  - Two subjects can have the same kind and name. The index must still keep their entries separate.
  - Every entry identifies its item in the table.
  - KEYS_ONLY holds the keys of the index and the keys of the table.
predict:
  question: Which attributes does the partner's Query return?
  measure: calls[0].result[0] | keys | join("-") | ascii_downcase
  reference: '"kind-name-taxid"'
  choices:
    - {value: kind-name, text: kind and name, why: "An entry must identify its item, so it always holds the table's key too."}
    - {value: kind-name-taxid, text: "kind, name and taxId"}
    - {value: kind-name-subjectid, text: "kind, name and subjectId", why: "subjectId looks like a key, but the key of this table is taxId."}
    - {value: kind-name-subjectid-taxid, text: "kind, name, subjectId and taxId", why: "That is the projection ALL. subjectId is not a key here, so it is left out."}
scenarios:
  - name: the partner reads the directory
    steps:
      - script: try.sh

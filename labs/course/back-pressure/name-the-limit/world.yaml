version: 1
story: shop
records: [incoming]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  def indexName($i): drawn("index \($i)"; ["byBuyer", "byCustomer", "byAccount", "byShopper"]) + [".v", "_index-v"][$i] + "\($r.incoming[$i].total % 97)";
setup:
  - {script: tables.sh, env: '{FIRST: indexName(0), SECOND: indexName(1)}'}

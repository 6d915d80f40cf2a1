# yaml-language-server: $schema=../../schema/exercise.json
version: 1
world: ../world.yaml
defs: |
  def kb: .payments | map(bytes(.)) | add / 1024;
figures:
  payments: .payments | length
  kb: kb | round
  rcu: requests | map(.rcu) | add
hints:
  - The filter runs after the read.
  - You pay for all the bytes that a Scan reads.
  - Divide {{kb}} KB by 4 KB, and round up. Then divide by 2.
predict:
  question: About how many RCU will this Scan cost?
  unit: RCU
  within: 0.15
  measure: requests | map(.rcu) | add
  reference: kb / 4 | ceil / 2
  mistakes:
    - value: 0.5
      why: That is the price of the one payment returned. The filter runs after the read.
    - value: kb / 4 | ceil
      why: That is a strongly consistent Scan. The default read costs half as much.
scenarios:
  - name: scanning for one order
    steps:
      - script: scan.sh

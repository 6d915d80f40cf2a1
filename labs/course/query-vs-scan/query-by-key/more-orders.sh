for first in 101 126 151 176; do
  aws dynamodb batch-write-item --request-items "$(jq -n --argjson first "$first" '{Orders: [range($first; $first + 25)
    | {customerId: "c-42", orderId: "o-\(.)", timeAndId: "2027-04-15T09:00:00Z#o-\(.)"} | {PutRequest: {Item: map_values({S: .})}}]}')"
done

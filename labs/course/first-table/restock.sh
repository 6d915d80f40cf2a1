for first in 101 126 151 176; do
  aws dynamodb batch-write-item --request-items \
    "$(jq -n "{Products: [range($first; $first + 25) | {PutRequest: {Item: {productId: {S: (\"p-\" + tostring)}}}}]}")"
done

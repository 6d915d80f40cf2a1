# One script a line. Standard output and the exit status must equal the AWS CLI's.

# Tables
aws dynamodb list-tables
aws dynamodb describe-table --table-name orders
aws dynamodb describe-table --table-name orders --output text
aws dynamodb describe-table --table-name orders --output table
aws dynamodb describe-table --table-name orders --output yaml
aws dynamodb create-table --table-name things --attribute-definitions AttributeName=pk,AttributeType=S AttributeName=sk,AttributeType=B --key-schema '[{"AttributeName":"pk","KeyType":"HASH"},{"AttributeName":"sk","KeyType":"RANGE"}]' --provisioned-throughput ReadCapacityUnits=5,WriteCapacityUnits=5 --stream-specification StreamEnabled=true,StreamViewType=NEW_AND_OLD_IMAGES --tags Key=team,Value=a Key=env,Value=b
aws dynamodb wait table-exists --table-name things
aws dynamodb wait table-not-exists --table-name nothing
aws dynamodb update-table --table-name things --no-deletion-protection-enabled --attribute-definitions AttributeName=g,AttributeType=N --global-secondary-index-updates 'Create={IndexName=by-g,KeySchema=[{AttributeName=g,KeyType=HASH}],Projection={ProjectionType=INCLUDE,NonKeyAttributes=note},ProvisionedThroughput={ReadCapacityUnits=1,WriteCapacityUnits=1}}'
aws dynamodb update-time-to-live --table-name things --time-to-live-specification 'Enabled=true, AttributeName=ttl'
aws dynamodb list-tags-of-resource --resource-arn arn:aws:dynamodb:us-east-1:123456789012:table/things --output table
aws dynamodb list-tables --max-items 1
aws dynamodb list-tables --page-size 1 --output text
aws --region us-east-1 --no-cli-pager dynamodb describe-limits --output=table

# Items and every type
aws dynamodb put-item --table-name things --item '{"pk":{"S":"é 日本"},"sk":{"B":"AAE="},"n":{"N":"1.50"},"t":{"BOOL":true},"z":{"NULL":true},"l":{"L":[{"S":""},{"M":{"a":{"NS":["1","2"]}}}]},"bs":{"BS":["AA=="]},"q":{"S":"a\"b\\c\t<&>"},"y":{"SS":["yes","null","1e3","2027-04-15","a: b","#x"]}}' --return-consumed-capacity INDEXES
aws dynamodb put-item --table-name things --item 'pk={S=two},sk={B=text},ok={BOOL=false},ss={SS=[a,b]},m={M={k={L=[{N=1}]}}}' --cli-binary-format raw-in-base64-out
aws dynamodb scan --table-name things
aws dynamodb scan --table-name things --output text
aws dynamodb scan --table-name things --output table
aws dynamodb scan --table-name things --output yaml
aws dynamodb scan --table-name things --page-size 1 --query 'Items[].sk'
aws dynamodb get-item --table-name orders --key 'customerId={S=none},orderId={S=none}'
echo '{"customerId":{"S":"c-1"},"orderId":{"S":"o-01"}}' > k.json; aws dynamodb get-item --table orders --key file://k.json --consistent-read --return-consumed-capacity TOTAL
aws dynamodb update-item --table-name=orders --key=file://k.json --update-expression 'ADD #t :n' --expression-attribute-names '#t=total' --expression-attribute-values ':n={N=-1}' --return-values ALL_NEW --output table
aws dynamodb delete-item --table-name orders --key 'customerId={S=c-0},orderId={S=o-30}' --return-values ALL_OLD --output text
aws dynamodb batch-get-item --request-items '{"orders":{"Keys":[{"customerId":{"S":"c-1"},"orderId":{"S":"o-04"}}]}}' --return-consumed-capacity TOTAL
aws dynamodb batch-write-item --request-items 'orders=[{PutRequest={Item={customerId={S=c-9},orderId={S=o-99}}}}]'
aws dynamodb transact-write-items --transact-items '{"Put":{"TableName":"orders","Item":{"customerId":{"S":"c-8"},"orderId":{"S":"o-1"}}}}' '{"Delete":{"TableName":"orders","Key":{"customerId":{"S":"c-9"},"orderId":{"S":"o-99"}}}}' --return-consumed-capacity TOTAL
aws dynamodb transact-get-items --transact-items 'Get={TableName=orders,Key={customerId={S=c-8},orderId={S=o-1}}}' 'Get={TableName=orders,Key={customerId={S=c-8},orderId={S=o-2}}}'
aws dynamodb execute-statement --statement 'SELECT orderId FROM orders WHERE customerId = ?' --parameters S=c-2 --limit 2 --query Items
aws dynamodbstreams list-streams
aws dynamodbstreams describe-stream --stream-arn "$(aws dynamodb describe-table --table-name things --query Table.LatestStreamArn --output text)"

# Paging
aws dynamodb query --table-name orders --key-condition-expression 'customerId = :c' --expression-attribute-values ':c={S=c-1}' --no-scan-index-forward --limit 2
aws dynamodb query --table-name orders --index-name by-status --key-conditions 'status={ComparisonOperator=EQ,AttributeValueList=[{S=PAID}]}' --page-size 2 --return-consumed-capacity INDEXES
aws dynamodb scan --table-name orders --select COUNT --page-size 7
aws dynamodb scan --table-name orders --select COUNT --page-size 20 --output text
aws dynamodb scan --table-name orders --max-items 3 --attributes-to-get orderId total
aws dynamodb scan --table-name orders --max-items 4 --page-size 2 --projection-expression orderId
aws dynamodb scan --table-name orders --max-items 3 --page-size 2 --projection-expression orderId --output text
t=$(aws dynamodb scan --table-name orders --max-items 3 --page-size 2 --query NextToken --output json | tr -d '"'); aws dynamodb scan --table-name orders --max-items 2 --page-size 2 --starting-token "$t"
aws dynamodb scan --table-name orders --max-items 2 --query 'Items[].orderId.S' --output text
aws dynamodb scan --table-name orders --page-size 16 --query 'length(Items)' --output text
aws dynamodb scan --table-name orders --page-size 16 --query 'Items[:1]' --output yaml-stream
aws dynamodb scan --table-name orders --no-paginate --select COUNT --segment 0 --total-segments 2
aws dynamodb scan --table-name orders --exclusive-start-key file://k.json --select COUNT
aws dynamodb scan --cli-input-json '{"TableName":"nothing","Limit":1}' --table-name orders
aws dynamodb scan --cli-input-yaml '{TableName: orders, Select: COUNT}' --output yaml

# Shaping the output
aws dynamodb scan --table-name orders --query 'Items[?orderId.S > `"o-25"`].{z: orderId.S, a: to_number(total.N)}'
aws dynamodb scan --table-name orders --query 'sort_by(Items, &orderId.S)[:4].{Order: orderId.S, Status: status.S}' --output table
aws dynamodb scan --table-name orders --query 'Items[:3].[orderId.S, note.S]' --output table
aws dynamodb scan --table-name orders --query 'Items[:3].[orderId.S, note.S]' --output text
aws dynamodb scan --table-name orders --query 'Items[:2]' --output table
aws dynamodb scan --table-name orders --query '[avg(Items[].to_number(total.N)), sum(Items[:2].to_number(total.N)), keys(Items[0])]'
aws dynamodb scan --table-name orders --query Count --output table
aws dynamodb scan --table-name orders --query Nothing
aws dynamodb scan --table-name orders --query 'Items[0].orderId.S' --output yaml
aws dynamodb scan --table-name orders --output off
AWS_DEFAULT_OUTPUT=text aws dynamodb list-tables --query TableNames

# Refusals
aws dynamodb describe-table --table-name nothing
aws dynamodb scan --table-name orders --filter-expression 'status = :s' --expression-attribute-values ':s={S=PAID}'
aws dynamodb scan --table-name orders --filter-expression ''
aws dynamodb scan --table-name orders --select EVERYTHING
aws dynamodb delete-item --table-name orders --key file://k.json --condition-expression 'attribute_not_exists(orderId)' --return-values-on-condition-check-failure ALL_OLD
aws dynamodb transact-write-items --transact-items 'ConditionCheck={TableName=orders,Key={customerId={S=a},orderId={S=b}},ConditionExpression=attribute_exists(orderId)}' --cli-error-format json
aws dynamodb put-item --table-name orders --item '{"customerId":{"N":"ten"}}'
aws dynamodb put-item --table-name orders --item '{"customerId":{"N":10}}'
aws dynamodb put-item --table-name things --item 'pk={S=a},sk={B=hello}'
aws dynamodb get-item --table-name orders
aws dynamodb get-item --table-name orders --key k.json
aws dynamodb get-item --table-name orders --key file://nothing.json
aws dynamodb get-item --table-name orders --key {customerId={S=c-1},orderId={S=o-01}}
aws dynamodb query --table-name orders --key-condition 'customerId = :c'
aws dynamodb scan --table-name orders --limit 0
aws dynamodb scan --table-name orders --limit many
aws dynamodb scan --table-name orders --limit 2 --max-items 1
aws dynamodb scan --table-name orders --consistent-read true
aws dynamodb scan --table-name orders --query 'Items['
aws dynamodb scan --table-name orders --query 'length(Count)'
aws dynamodb scan --table-name orders --output xml
aws dynamodb qeury
aws dynamodb delete-table --table-name things --query TableDescription.TableName

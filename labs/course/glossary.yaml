# yaml-language-server: $schema=../template/schema/glossary.json
# A lesson defines a term by writing one of its spellings alone in bold. A test fails on any use before that.
# Another test runs every `sh` block here on the table that the guide "example table" makes.
version: 1

terms:
  # Tables and items
  - name: item
    search: [row, record]
    meaning: One record in a table. Two items of one table can have different attributes. An item can be up to 400 KB.
    sql: A row.
    example: One order is one item.
  - name: attribute
    search: [column, field]
    meaning: One named value in an item. Every item must have the key attributes. All other attributes are optional.
    sql: A column, but you declare only the keys.
    example: An order has the attributes `orderId`, `status` and `total`.
  - name: type
    everyday: true
    also: [DynamoDB JSON, type tag]
    search: [data type, S, "N", string, number]
    meaning: The kind of a value. In a command, each value is written with its type. `S` is a string and `N` is a number.
    sql: A column's type, but here each value has its own.
    example: '`{"S": "NEW"}` is a string. `{"N": "25"}` is a number, although it is in quotes.'
    guide: type syntax
  - name: primary key
    everyday: true
    search: [key, composite key, key schema]
    meaning: What identifies one item. It is the partition key alone, or the partition key and the sort key together. It cannot change.
    sql: "`PRIMARY KEY`, with one or two columns."
    example: "`customerId` and `orderId` together identify one order."
  - name: partition key
    also: [hash key, HASH]
    search: [PK]
    meaning: The attribute whose value decides where an item is stored. To read items without a Scan, you must give its exact value.
    sql: The first column of a primary key, but you can search it only with `=`.
    example: With `customerId` as the partition key, one request finds the orders of one customer.
  - name: sort key
    also: [range key, RANGE]
    search: [SK, order by]
    meaning: The second part of a key. Items with the same partition key are kept in its order, so you can read a range of them.
    sql: The second column of a primary key. It is also the only `ORDER BY` that you get.
    example: With the date as the sort key, one request reads a customer's orders from March.
  - name: partition
    meaning: >-
      One part of a table's storage. DynamoDB uses the partition key to choose a partition for each item. Many keys can share one.
      A partition serves up to 1,000 write units and 3,000 read units each second.
    sql: A partition of a table that is partitioned by hash, but DynamoDB manages it for you.
    example: The orders of `c-1` go to one partition. The orders of `c-2` may go to another, or to the same.
  - name: item collection
    meaning: All the items that have the same partition key value.
    sql: The rows of one group in `GROUP BY`.
    example: All the orders of the customer `c-1`.
  - name: access pattern
    meaning: One question that your application asks, or one change that it makes. You list these first, and then choose keys for them.
    sql: One of your application's statements. In SQL you can add new ones later more easily.
    example: Show one customer's orders, newest first.

  # Requests
  - name: GetItem
    meaning: Reads one item. You give its whole primary key. It works on a table, and not on an index.
    sql: "`SELECT * ... WHERE` the primary key equals a value."
    example: |
      ```sh
      aws dynamodb get-item --table-name Demo \
        --key '{"customerId": {"S": "c-1"}, "orderId": {"S": "o-1"}}'
      ```
  - name: PutItem
    search: [insert, put]
    meaning: Writes one whole item. If an item has the same primary key, it is replaced, with no warning.
    sql: "`INSERT`, but a duplicate key replaces the row."
    example: |
      ```sh
      aws dynamodb put-item --table-name Demo \
        --item '{"customerId": {"S": "c-3"}, "orderId": {"S": "o-4"}}'
      ```
  - name: UpdateItem
    search: [update]
    meaning: Changes some attributes of one item, and keeps the others. If the item does not exist, setting an attribute creates it.
    sql: "`UPDATE`, for one row only."
    example: "`SET price = :p` changes the price of one order."
    guide: update syntax
  - name: DeleteItem
    search: [delete]
    meaning: Removes one item. You give its whole primary key. If there is no such item, the request still succeeds.
    sql: "`DELETE`, for one row only."
    example: |
      ```sh
      aws dynamodb delete-item --table-name Demo \
        --key '{"customerId": {"S": "c-1"}, "orderId": {"S": "o-1"}}'
      ```
  - name: Scan
    meaning: Reads every item of a table or an index. You pay for all that it reads, even if a filter returns only a few.
    sql: A full table scan.
    example: |
      ```sh
      aws dynamodb scan --table-name Demo
      ```
  - name: Query
    meaning: Reads the items that have one partition key value, in the order of the sort key. It reads no other items.
    sql: A `SELECT` that uses an index. In DynamoDB, the word means only this kind of read.
    example: |
      ```sh
      aws dynamodb query --table-name Demo \
        --key-condition-expression 'customerId = :c' \
        --expression-attribute-values '{":c": {"S": "c-1"}}'
      ```
    guide: key condition syntax
  - name: BatchGetItem
    meaning: Reads up to 100 items by their primary keys, in one request. They come back in any order. Each item is charged separately.
    sql: "`SELECT ... WHERE id IN (...)`."
    example: Read 20 orders whose keys you found in an index.
  - name: BatchWriteItem
    meaning: Puts or deletes up to 25 items in one request. It is not a transaction, so some writes can succeed while others do not.
    sql: An `INSERT` of many rows, without "all or nothing".
    example: Load 1,000 orders in 40 requests.
  - name: unprocessed keys
    also: [UnprocessedKeys, UnprocessedItems, unprocessed item, unprocessed key]
    meaning: The part of a batch that DynamoDB did not do. The request still succeeds. Wait a little, and send that part again.
    example: You ask for 100 items and get 60. The other 40 keys are in `UnprocessedKeys`.
  - name: transaction
    everyday: true
    also: [transactional, TransactWriteItems, TransactGetItems]
    meaning: One request that writes or reads up to 100 items, all or nothing. It costs twice the usual units on the table.
    sql: "`BEGIN ... COMMIT`, but everything is sent in one request."
    example: Save a user and reserve the email address together.
  - name: PartiQL
    also: [ExecuteStatement]
    search: [SQL, select]
    meaning: A way to write DynamoDB requests that looks like SQL. It has no joins. A `SELECT` with no partition key value is a Scan.
    sql: The same words, with the costs and limits of DynamoDB.
    example: "`SELECT * FROM Demo WHERE customerId = 'c-1'` runs as a Query."
    guide: PartiQL syntax
  - name: AWS CLI
    everyday: true
    search: [CLI, aws]
    meaning: The `aws` program, which sends requests from a terminal. The console of ddblab takes the same `aws dynamodb` commands.
    sql: A client such as `psql` or `mysql`.
    example: "`aws dynamodb list-tables`"
  - name: SDK
    search: [document client, client]
    meaning: Software development kit. It is the library that a program uses to send requests to AWS.
    sql: A database driver.
    example: >-
      In a code exercise, your function calls DynamoDB through the SDK, as in
      {{js:`await db.send(new QueryCommand(input))`|py:`table.query(**request)`}}.
  - name: boto3
    search: [botocore, Python]
    meaning: >-
      The AWS SDK for Python. A `Table` takes plain values, such as `"c-1"`, and so does its `meta.client`.
      A client from `boto3.client` needs each value with its type, such as `{"S": "c-1"}`.
    sql: A database driver, such as `psycopg`.
    example: '`boto3.resource("dynamodb").Table("Demo").scan()`'
  - name: Decimal
    search: [float]
    meaning: >-
      Python's exact number type. A boto3 `Table` gives you every number as a `Decimal`. You may give it an `int` or a `Decimal`,
      but it refuses a `float`.
    sql: "`DECIMAL` or `NUMERIC`."
    example: 'Write `Decimal("9.5")` in place of `9.5`. `int(order["total"])` turns a whole `Decimal` into an `int`.'
  - name: round trip
    everyday: true
    meaning: Sending a request and waiting for its reply. Requests that run at the same time share one wait.
    example: Twelve requests take twelve round trips one after another, and three in groups of four.
  - name: thread
    everyday: true
    search: [ThreadPoolExecutor]
    meaning: In Python, a way to run a function while other code runs too. Threads may share a boto3 client, but not a `Table`.
    example: "`ThreadPoolExecutor(max_workers=4)` runs up to four calls at the same time."
  - name: waiter
    everyday: true
    meaning: A helper in the SDK that repeats a request until something is ready. The one for a table does not wait for its indexes.
    example: "{{js:`waitUntilTableExists`|py:`table.wait_until_exists()`}} returns when the table is `ACTIVE`."

  # Expressions
  - name: expression
    meaning: A short text in a request that says which items you want, or what to change. It holds placeholders in place of values.
    sql: A clause such as `WHERE` or `SET`.
    example: "`price > :least`"
    guide: placeholder syntax
  - name: placeholder
    also: [ExpressionAttributeValues, ExpressionAttributeNames, expression attribute value, expression attribute name]
    search: [values map, alias]
    meaning: A name in an expression that stands for something given separately. `:x` stands for a value, and `#x` for an attribute's name.
    sql: A parameter such as `?` or `:x` in a prepared statement.
    example: '`customerId = :c` goes with the values `{":c": {"S": "c-1"}}`.'
    guide: placeholder syntax
  - name: reserved word
    everyday: true
    meaning: A word that an expression cannot use as an attribute's name, such as `status` or `name`. Write a `#` placeholder for it.
    sql: A keyword such as `ORDER`, which you must put in quotes.
    example: '`#s = :s` goes with the names `{"#s": "status"}`.'
    guide: placeholder syntax
  - name: key condition
    also: [key condition expression, KeyConditionExpression]
    meaning: The part of a Query that chooses which items are read. It gives one partition key value, and can also limit the sort key.
    sql: The part of `WHERE` that the index answers.
    example: "`customerId = :c AND orderId > :o`"
    guide: key condition syntax
  - name: filter
    also: [filter expression, FilterExpression]
    search: [where, filtering]
    meaning: A test that drops items after they are read. It makes the reply smaller. It does not make the read cheaper.
    sql: The part of `WHERE` that no index helps with.
    example: A Scan reads 2,000 orders, and its filter keeps 12. You pay for 2,000.
    guide: filter syntax
  - name: condition expression
    also: [ConditionExpression, conditional write, conditional put, conditional update]
    search: [condition, ConditionalCheckFailedException]
    meaning: A test on the item that a write is about to change. If it is false, nothing is written. The test and the write are one step.
    sql: "`UPDATE ... WHERE status = 'NEW'`, but you get an error when it does not match."
    example: "`attribute_not_exists(orderId)` stops a put from replacing an order."
    guide: condition syntax
  - name: update expression
    also: [UpdateExpression]
    meaning: The part of an UpdateItem that says what to change. `SET` gives an attribute a value, and `REMOVE` takes it away.
    sql: The `SET` clause of `UPDATE`.
    example: "`SET price = :p REMOVE note`"
    guide: update syntax
  - name: projection expression
    also: [ProjectionExpression]
    meaning: The list of attributes that a read returns. It makes the reply smaller. It does not make the read cheaper.
    sql: The list of columns after `SELECT`.
    example: "`orderId, placedAt`"
    guide: projection syntax

  # Reading in pages
  - name: Limit
    everyday: true
    meaning: The most items that one Query or Scan request reads. It counts before the filter, so fewer items may come back.
    sql: "`LIMIT`, but that counts after `WHERE`."
    example: With `--limit 10` and a filter, you can get 0 items although many match.
  - name: ScannedCount
    search: [Count]
    meaning: How many items a request read. `Count` is how many were left after the filter. A large gap between them is wasted money.
    sql: Rows examined, compared with rows returned.
    example: "`Count: 12` with `ScannedCount: 2000`."
  - name: ScanIndexForward
    search: [descending, no-scan-index-forward]
    meaning: The direction of a Query. It is true unless you change it. False reads from the highest sort key to the lowest.
    sql: "`ASC` or `DESC`."
    example: Add `--no-scan-index-forward` to get the newest order first.
  - name: page
    everyday: true
    search: [paging, pagination]
    meaning: The reply to one Query or Scan request. It ends after 1 MB is read, or at `Limit`. A page can be empty and not be the last.
    sql: One `FETCH` from a cursor.
    example: A Scan of 3.5 MB needs at least four requests. The AWS CLI sends them for you, but your own code must loop.
  - name: LastEvaluatedKey
    also: [ExclusiveStartKey]
    meaning: The key where a page stopped. Send it as `ExclusiveStartKey` to get the next page. A reply without it is the last page.
    sql: The last id that you saw, in `WHERE id > :last`. There is no `OFFSET`.
    example: Repeat the Query until the reply has no `LastEvaluatedKey`.
  - name: paginator
    everyday: true
    meaning: A helper in the SDK that sends one request after another, and gives you each page. You pay for every page that it reads.
    example: '{{js:`paginateQuery({ client: db }, input)`|py:`table.meta.client.get_paginator("query")`}} reads the pages of a Query.'
  - name: cursor
    everyday: true
    meaning: A value that you give to your caller with a page. The caller sends it back to get the next page.
    example: A `LastEvaluatedKey`, packed into one string.
  - name: parallel scan
    also: [TotalSegments, parallel Scan]
    search: [segment]
    meaning: A Scan that is split into parts, called segments, so that several workers can read at the same time.
    example: Four workers read the segments 0, 1, 2 and 3.

  # Cost and capacity
  - name: read capacity unit
    also: [RCU, read unit]
    search: [capacity, capacity unit, ConsumedCapacity]
    meaning: The unit in which reads are charged. The default read costs 0.5 RCU for each 4 KB, rounded up. A strongly consistent read, which always sees the latest write, costs twice as much.
    example: A Query that reads 10 KB is rounded up to 12 KB. It costs 1.5 RCU, or 3 RCU if it is strongly consistent.
  - name: write capacity unit
    also: [WCU, write unit]
    meaning: The unit in which writes are charged. A write costs 1 WCU for each 1 KB of the item, rounded up. Each index that changes costs more.
    example: Changing one attribute of a 2.5 KB item costs 3 WCU.
  - name: meter
    everyday: true
    search: [meter line]
    meaning: The line that ddblab prints after a command. It says what the command read or wrote, and what that cost. The real AWS CLI has none.
    sql: A little like `EXPLAIN ANALYZE`.
    example: After a Scan with a filter, it shows that many items were read and few were returned.
  - name: on-demand
    everyday: true
    also: [PAY_PER_REQUEST, on-demand mode, on-demand table]
    search: [billing mode]
    meaning: The way of paying in which you pay for each unit that you use. The limits of each partition still apply.
    example: A table that gets no requests costs only its storage.
  - name: provisioned
    also: [provisioned capacity, provisioned mode, provisioned throughput]
    meaning: The way of paying in which you choose the units per second, and pay for them by the hour. A table and each GSI have their own.
    example: A table with 100 WCU can take 100 writes of 1 KB each second.
  - name: burst capacity
    meaning: Unused capacity from up to the last 300 seconds, which DynamoDB may let you spend later. It is not guaranteed.
    example: A short load test passes on a table that was idle. The same load fails after some minutes.
  - name: adaptive capacity
    meaning: DynamoDB gives a busy partition more of the table's capacity. It cannot go above the limit of one partition.
    example: One partition uses 300 of a table's 400 WCU while the others are quiet.
  - name: warm throughput
    meaning: The reads and writes per second that a table or GSI can take right now. You can pay to raise it. The limit of one partition stays.
    example: A new on-demand table can take 4,000 write units each second.
  - name: throttling
    also: [throttle, throttled]
    meaning: DynamoDB refuses a request because too many arrive. The request is not done. The SDK tries again a few times, and then fails.
    example: 1,500 writes a second go to one partition, which can take 1,000. The rest are throttled.
  - name: backoff
    also: [exponential backoff]
    search: [jitter, retry]
    meaning: Waiting longer before each new try of a request. A random part in the wait, called jitter, keeps callers from all trying together.
    example: Wait up to 50 ms, then up to 100 ms, then up to 200 ms.
  - name: hot key
    also: [hot partition, hot partition key]
    search: [heat, hot]
    meaning: One partition key value that gets a large share of the requests. It can be throttled while the rest of the table is idle.
    example: In an index by `status`, every new order is written under the key `NEW`.
  - name: shard
    also: [sharding, sharded, write sharding]
    meaning: One of several key values that share the writes of one hot key. You add a number to the key. A reader must read every shard.
    example: "`NEW` becomes `NEW#0` to `NEW#9`."
  - name: fan-out
    also: [scatter-gather]
    meaning: Answering one question with several requests, and then merging their replies.
    sql: "`UNION ALL` with `ORDER BY`, done by your own code."
    example: Query each of ten shards, and merge the ten lists by time.
  - name: headroom
    meaning: Capacity that you leave unused on purpose, so that a rise in traffic is not throttled.
    example: Plan for 700 writes a second on a key that can take 1,000.
  - name: time bucket
    meaning: A day or an hour that is part of a partition key. It limits how many items the key has. The newest bucket still gets every write.
    example: "`SALES#2027-03-01`"
  - name: cardinality
    meaning: How many different values an attribute has. A partition key with many values can spread the traffic well.
    sql: "`COUNT(DISTINCT ...)`."
    example: "`orderId` has millions of values. `status` has five."

  # Indexes
  - name: global secondary index
    also: [GSI]
    search: [index, secondary index]
    meaning: >-
      A second copy of a table's items, with a different key. DynamoDB updates it for you, a moment after each write.
      Its keys need not be unique. You pay for its writes and its storage.
    sql: "`CREATE INDEX`, but you must name the index in each request, and it can be a little behind."
    example: |
      ```sh
      aws dynamodb query --table-name Demo --index-name byWarehouse \
        --key-condition-expression 'warehouseId = :w' \
        --expression-attribute-values '{":w": {"S": "w-1"}}'
      ```
  - name: local secondary index
    also: [LSI]
    meaning: >-
      An index with the table's partition key and a different sort key. It allows strongly consistent reads. You can create it only
      with the table, and it limits each item collection to 10 GB.
    sql: A second index that begins with the same column as the primary key.
    example: The table sorts a customer's orders by date, and an LSI sorts them by total.
  - name: base table
    meaning: The table that an index copies. You write only to the base table, and never to an index.
    example: "`Demo` is the base table of the index `byWarehouse`."
  - name: entry
    everyday: true
    also: [index entry]
    meaning: The copy of one item in an index. An item has at most one entry in each index.
    example: When an order moves to another warehouse, its old entry is deleted and a new one is written.
  - name: projection
    also: [projected, unprojected, KEYS_ONLY, INCLUDE]
    search: [ALL, projection type]
    meaning: >-
      The attributes that an index copies. `KEYS_ONLY` copies the keys of the table and the index, `INCLUDE` adds those that you list,
      and `ALL` copies everything. A GSI cannot return an attribute that it does not copy.
    sql: The `INCLUDE` columns of a covering index.
    example: A `KEYS_ONLY` index finds an order's key. You then read the order from the table.
  - name: sparse index
    also: [sparse, sparse GSI]
    meaning: An index that holds only some of the items. An item that lacks one of the index's key attributes is not in it.
    sql: A partial index, `CREATE INDEX ... WHERE`.
    example: Only late orders have `lateSince`, so an index with that key holds only late orders.
  - name: overloading
    also: [overloaded index, overloaded GSI, overloaded key]
    search: [overloaded, single-table design]
    meaning: Using one index for several kinds of item. Its keys have general names, and each kind puts its own values there.
    example: "`gsi1pk` is `WAREHOUSE#w-1` for an order, and `CITY#Pune` for a customer."
  - name: inverted index
    meaning: A GSI whose partition key is the table's sort key, and whose sort key is the table's partition key.
    sql: An index on `(b, a)` for a table whose key is `(a, b)`.
    example: The table lists an order's products. The inverted index lists a product's orders.
  - name: adjacency list
    search: [join, many to many]
    meaning: A way to store a many-to-many relation, with one item for each pair. An inverted index reads it from the other side.
    sql: A join table.
    example: One item has the partition key `ORDER#o-1` and the sort key `PRODUCT#p-7`.
  - name: multi-attribute key
    meaning: A GSI key made of up to four partition attributes and four sort attributes. A Query uses the sort attributes from the left, with no gap.
    sql: An index on several columns.
    example: The sort key is `status` and then `placedAt`, and you need not join them into one string.
  - name: write amplification
    meaning: One write to a table also causes writes to its indexes, and you pay for all of them.
    example: A new 1 KB item that enters four indexes costs 5 WCU.
  - name: back-pressure
    also: [backpressure]
    meaning: When a GSI cannot take its writes fast enough, DynamoDB throttles writes to the table.
    example: The table has spare capacity, but a put fails, and the error names the index.
  - name: backfill
    also: [backfilling, backfilled]
    meaning: >-
      Filling in data for the items that already exist. DynamoDB does it to build a new GSI, which you cannot read until it is `ACTIVE`.
      You do it yourself when old items lack the new key attributes.
    sql: Building an index, or an `UPDATE` that fills a new column.
    example: Scan the table, and set `warehouseId` on each old order.
  - name: key violation
    meaning: An old item whose value does not fit a new index's key, because of its type, its size or being empty. The index leaves it out.
    example: The index needs a string, but one order has the number 7 as its `warehouseId`.

  # Consistency
  - name: eventually consistent
    also: [eventual consistency, eventually consistent read, eventual read]
    search: [consistency]
    meaning: A read that may miss a very recent write. It is the default, and costs half. It is the only kind of read that a GSI has.
    sql: Reading from a replica that is a little behind.
    example: You save an order and query a GSI at once. The order may not be there yet.
  - name: strongly consistent
    also: [strong consistency, strongly consistent read, strong read, ConsistentRead]
    meaning: A read that sees every write that succeeded before it. It costs twice the default. A table or an LSI allows it, and a GSI does not.
    sql: Reading from the primary server.
    example: |
      ```sh
      aws dynamodb get-item --table-name Demo --consistent-read \
        --key '{"customerId": {"S": "c-1"}, "orderId": {"S": "o-1"}}'
      ```
  - name: stale
    also: [stale read]
    meaning: Out of date. A stale read shows the data as it was before a recent write.
    example: The table says `SHIPPED`, but the index still says `NEW`.
  - name: lag
    everyday: true
    also: [index lag]
    search: [hold, held]
    meaning: >-
      The time that a write needs to reach a GSI. It is usually under a second, but no limit is promised.
      A lab can hold the updates back, so that you can see them wait.
    sql: Replication lag.
    example: Waiting 100 ms usually hides the lag, but not always.
  - name: race
    everyday: true
    search: [race condition]
    meaning: Two callers work at the same time, and the result depends on whose request arrives first.
    example: Both see that an email address is free, and both take it.
  - name: atomic
    everyday: true
    meaning: All of a change happens, or none of it. One write to one item is always atomic. A batch is not.
    sql: One statement, or one transaction.
    example: "`SET price = :p REMOVE note` never sets the price and leaves the note."
  - name: idempotent
    also: [idempotency, idempotency key]
    meaning: Safe to repeat. Doing it twice has the same effect as doing it once. An idempotency key is an id that shows a request is a repeat.
    example: A payment is sent twice with the same id, and is charged once.
  - name: optimistic locking
    meaning: You read an item with its version number. Then you write it on the condition that the version is still the same.
    sql: "`UPDATE ... WHERE version = 7`."
    example: If someone else wrote first, your condition fails, and you read again.
  - name: sentinel
    also: [sentinel item]
    search: [unique, uniqueness]
    meaning: An extra item whose key is a value that must be unique. You write it in the same transaction, on the condition that it is new.
    sql: A `UNIQUE` constraint that you build yourself.
    example: The item with the key `EMAIL#ana@example.com` reserves that address.
  - name: lease
    meaning: A worker's right to a job, for a limited time. If the worker crashes, the time runs out and another worker can take the job.
    example: A worker sets `leaseUntil` to one minute from now, with a condition.

  # Running a table
  - name: time to live
    also: [TTL]
    meaning: DynamoDB deletes an item after the time in an attribute that you choose. This can be days late, and until then you can read the item.
    sql: A scheduled `DELETE` of old rows.
    example: "`expiresAt` holds the time as a number of seconds since 1970."
  - name: stream
    everyday: true
    also: [DynamoDB Streams]
    meaning: A log of the changes to a table's items, which other programs can read for 24 hours.
    sql: Change data capture.
    example: A function reads each new order from the stream, and adds it to a total.
  - name: global table
    meaning: A table that DynamoDB copies to several AWS Regions. You pay for each write in every Region.
    sql: Replication between servers that all accept writes.
    example: With two Regions, a write of 1 KB costs one write unit in each.
  - name: point-in-time recovery
    also: [PITR]
    meaning: A continuous backup. It can restore a table, as it was at a chosen second, into a new table. You pay by the table's size.
    example: Restore the table as it was one minute before a bad script ran.
  - name: tenant
    also: [multi-tenant]
    search: [tenancy]
    meaning: One customer organisation, in a system that several share. A tenant must never see the data of another.
    example: Each partition key begins with the tenant's id.
  - name: IAM
    search: [policy, LeadingKeys]
    meaning: Identity and Access Management, the AWS service that decides who may do what. Its rules are written in JSON policies.
    sql: "`GRANT`."
    example: A policy allows Query on one index, and nothing else.
  - name: ARN
    search: [Amazon Resource Name]
    meaning: Amazon Resource Name, the full name of something in AWS. An index has its own, which is the table's ARN and then `/index/NAME`.
    example: "`arn:aws:dynamodb:eu-west-1:123456789012:table/Demo/index/byWarehouse`"
  - name: Region
    everyday: true
    meaning: A part of the world in which AWS has data centres. A table is in one Region, and prices differ between Regions.
    example: "`eu-west-1` is in Ireland."
  - name: Lambda
    everyday: true
    meaning: The AWS service that runs your function when something happens. It may give the function the same event more than once.
    sql: A little like a trigger, but it runs after the write, and cannot undo it.
    example: Lambda calls your function with a batch of changes from a table's stream.
  - name: SQS
    also: [Amazon SQS]
    search: [Simple Queue Service]
    meaning: >-
      Simple Queue Service, the queue of AWS. It gives each job to a worker,
      and gives it out again if the worker does not delete it in time.
    example: The shop sends one message for each order, and workers receive them.
  - name: S3
    everyday: true
    search: [Amazon S3]
    meaning: Simple Storage Service, where AWS stores files. A value that is too large for an item can go there.
    example: A scanned report is in S3, and the item holds the name of the file.
  - name: CloudWatch
    search: [metric, Contributor Insights]
    meaning: The AWS service that records measurements over time. A table and each GSI have separate ones.
    example: "`WriteThrottleEvents` for one index shows whether its writes were throttled."

  # The labs
  - name: stretch
    everyday: true
    search: [stretch exercise]
    meaning: A harder exercise that you may skip. A lab is finished without it.
    example: The course map writes "stretch" beside such an exercise.
  - name: starter
    everyday: true
    search: [blank]
    meaning: The unfinished answer that an exercise gives you. `___` or a `TODO` comment marks the place to change.
    example: In `--table-name ___`, replace `___` with the table's name.

guides:
  - name: example table
    search: [Demo, create table]
    text: |
      The examples use a small table named `Demo`. To try them, first make it in the console.
      Its partition key is `customerId`, and its sort key is `orderId`. It has one index, `byWarehouse`.

      ```sh
      aws dynamodb create-table --table-name Demo \
        --billing-mode PAY_PER_REQUEST \
        --attribute-definitions AttributeName=customerId,AttributeType=S \
          AttributeName=orderId,AttributeType=S \
          AttributeName=warehouseId,AttributeType=S \
        --key-schema AttributeName=customerId,KeyType=HASH \
          AttributeName=orderId,KeyType=RANGE \
        --global-secondary-indexes '[{"IndexName": "byWarehouse",
          "KeySchema": [{"AttributeName": "warehouseId", "KeyType": "HASH"}],
          "Projection": {"ProjectionType": "ALL"}}]'
      ```

      Then add two orders:

      ```sh
      aws dynamodb put-item --table-name Demo --item '{
        "customerId": {"S": "c-1"}, "orderId": {"S": "o-1"},
        "status": {"S": "NEW"}, "price": {"N": "25"},
        "warehouseId": {"S": "w-1"}, "note": {"S": "a gift"}}'
      aws dynamodb put-item --table-name Demo --item '{
        "customerId": {"S": "c-1"}, "orderId": {"S": "o-2"},
        "status": {"S": "PAID"}, "price": {"N": "90"}}'
      ```
  - name: key condition syntax
    search: [begins_with, between]
    text: |
      A key condition chooses what a Query reads. The partition key must have `=`. You may add `AND` and one test of the sort key.

      | Test of the sort key | In SQL |
      |---|---|
      | `orderId = :o`, or `<`, `<=`, `>`, `>=` | The same |
      | `orderId BETWEEN :a AND :b` | The same; both ends count |
      | `begins_with(orderId, :p)` | `LIKE 'p%'` |

      It cannot have `OR`, `IN`, `<>`, `LIKE` or an attribute that is not a key.

      On the table from `explain example table`:

      ```sh
      aws dynamodb query --table-name Demo \
        --key-condition-expression \
          'customerId = :c AND begins_with(orderId, :p)' \
        --expression-attribute-values \
          '{":c": {"S": "c-1"}, ":p": {"S": "o-"}}'
      ```
  - name: filter syntax
    search: [like, contains, in, operators]
    text: |
      A filter drops items after they are read. The filter of a Query cannot name the keys that the Query uses.

      | Test | In SQL |
      |---|---|
      | `price = :p`, or `<>`, `<`, `<=`, `>`, `>=` | The same |
      | `price BETWEEN :a AND :b` | The same |
      | `price IN (:a, :b)` | The same |
      | `begins_with(note, :t)` | `LIKE 't%'` |
      | `contains(note, :t)` | `LIKE '%t%'` |
      | `attribute_exists(note)` | Near to `IS NOT NULL` |
      | `attribute_not_exists(note)` | Near to `IS NULL` |

      Join tests with `AND`, `OR`, `NOT` and brackets. There is no `LIKE`, `==` or `!=`.

      On the table from `explain example table`:

      ```sh
      aws dynamodb scan --table-name Demo \
        --filter-expression 'price < :p AND contains(note, :t)' \
        --expression-attribute-values \
          '{":p": {"N": "50"}, ":t": {"S": "gift"}}'
      ```
  - name: condition syntax
    search: [attribute_exists, attribute_not_exists]
    text: |
      A condition makes a put, an update or a delete happen only if a test is true. It has the same tests as a filter
      (`explain filter syntax`). It sees only the one item that has the request's key.
      If it is false, you get `ConditionalCheckFailedException`, and you still pay for the write.

      On the table from `explain example table`, add an order only if it is new:

      ```sh
      aws dynamodb put-item --table-name Demo \
        --item '{"customerId": {"S": "c-2"}, "orderId": {"S": "o-3"}}' \
        --condition-expression 'attribute_not_exists(orderId)'
      ```

      Delete an order only if it is cheap:

      ```sh
      aws dynamodb delete-item --table-name Demo \
        --key '{"customerId": {"S": "c-1"}, "orderId": {"S": "o-1"}}' \
        --condition-expression 'price < :p' \
        --expression-attribute-values '{":p": {"N": "50"}}'
      ```
  - name: update syntax
    search: [set, remove, add, if_not_exists, list_append]
    text: |
      An update expression says what to change in one item. It cannot change the table's key attributes.

      | Write | To |
      |---|---|
      | `SET price = :p, note = :t` | Give values |
      | `SET price = price + :p` | Add to a number that exists |
      | `SET note = if_not_exists(note, :t)` | Give a value only if there is none |
      | `REMOVE note` | Take an attribute away |
      | `ADD visits :p` | Add to a number, starting from 0 |

      Use each of `SET`, `REMOVE` and `ADD` at most once, with no comma before it.

      On the table from `explain example table`:

      ```sh
      aws dynamodb update-item --table-name Demo \
        --key '{"customerId": {"S": "c-1"}, "orderId": {"S": "o-1"}}' \
        --update-expression 'SET price = price + :p REMOVE note' \
        --expression-attribute-values '{":p": {"N": "5"}}' \
        --return-values ALL_NEW
      ```
  - name: projection syntax
    text: |
      A projection expression lists the attributes to return, with commas between them. `address.city` names a part of a map,
      and `tags[0]` names a part of a list. You still pay for the whole item.

      On the table from `explain example table`:

      ```sh
      aws dynamodb scan --table-name Demo \
        --projection-expression 'orderId, price'
      ```
  - name: type syntax
    search: [BOOL, map, list, JSON]
    text: |
      In a command, each value is a small JSON object that names its type. A key must be `S`, `N` or `B`.

      | Value | Is |
      |---|---|
      | `{"S": "NEW"}` | A string. Dates are usually strings too |
      | `{"N": "25"}` | A number, written in quotes |
      | `{"B": "aGk="}` | Bytes, in base64 |
      | `{"BOOL": true}` | True or false |
      | `{"NULL": true}` | Null. The attribute still exists |
      | `{"L": [{"N": "1"}]}` | A list |
      | `{"M": {"city": {"S": "Pune"}}}` | A map of named values |
      | `{"SS": ["a", "b"]}` | A set of strings; also `NS` and `BS` |

      Numbers sort by size. Strings sort byte by byte, so `"100"` comes before `"90"`.

      On the table from `explain example table`:

      ```sh
      aws dynamodb put-item --table-name Demo --item '{
        "customerId": {"S": "c-2"}, "orderId": {"S": "o-3"},
        "price": {"N": "9.5"}, "gift": {"BOOL": true},
        "address": {"M": {"city": {"S": "Pune"}}}}'
      ```
  - name: placeholder syntax
    search: [names and values, name, value, syntax, expression syntax]
    text: |
      An expression cannot hold a value. Write a name that begins with `:`, and give its value in `--expression-attribute-values`.

      Some attribute names, such as `status`, `name` and `total`, are reserved words. Write a name that begins with `#`,
      and give the real name in `--expression-attribute-names`.

      You choose these names. You must give each one that you use, and use each one that you give.
      Put single quotes around the JSON, and double quotes inside it.

      On the table from `explain example table`:

      ```sh
      aws dynamodb scan --table-name Demo \
        --filter-expression '#s = :s' \
        --expression-attribute-names '{"#s": "status"}' \
        --expression-attribute-values '{":s": {"S": "NEW"}}'
      ```
  - name: PartiQL syntax
    text: |
      PartiQL looks like SQL. Strings take single quotes, and names may take double quotes. It has no `JOIN` or `GROUP BY`.
      A `SELECT` without a partition key value scans the whole table. `UPDATE` and `DELETE` need the whole primary key.

      On the table from `explain example table`:

      ```sh
      aws dynamodb execute-statement --statement \
        "SELECT orderId, price FROM Demo WHERE customerId = 'c-1'"
      aws dynamodb execute-statement --statement \
        "INSERT INTO Demo VALUE {'customerId': 'c-2', 'orderId': 'o-3'}"
      aws dynamodb execute-statement --statement \
        "UPDATE Demo SET price = 30
         WHERE customerId = 'c-1' AND orderId = 'o-1'"
      ```

      To read an index, write `FROM "Demo"."byWarehouse"`.

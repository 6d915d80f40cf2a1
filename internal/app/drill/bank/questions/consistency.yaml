version: 1
questions:
  - id: confirm-after-create
    lab: stale-index
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/HowItWorks.ReadConsistency.html
    prompt: >-
      A checkout handler puts an order and then queries a global secondary index to build the
      confirmation page. Now and then the page says that the order does not exist. The handler knows
      the order's primary key. Which change removes the fault?
    options:
      - text: Read the order from the table by `GetItem`, with `ConsistentRead` set.
        right: true
        why: >-
          A strongly consistent read of the table reflects every write that succeeded before it.
      - text: Send the same `Query` to the index, with `ConsistentRead` set.
        why: A global secondary index refuses strongly consistent reads.
      - text: Wait for one second after the put, and then send the same `Query` to the index.
        why: >-
          An index usually catches up within a second, but no bound is promised, so the fault
          becomes rarer and stays.
      - text: Put the order with `TransactWriteItems`, and then query the index.
        why: >-
          A transaction's changes reach a global secondary index asynchronously, as those of any
          write do.

  - id: reads-that-see-the-write
    lab: stale-index
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/HowItWorks.ReadConsistency.html
    prompt: >-
      An `UpdateItem` on a table in one Region has just returned success, and nothing else writes to
      the item. The item is in an LSI and in a GSI, which both project everything. Which reads are
      certain to show the update?
    options:
      - text: A `Query` of the LSI with `ConsistentRead` true.
        right: true
        why: A local secondary index supports strongly consistent reads, as the table does.
      - text: A `BatchGetItem` on the table with `ConsistentRead` true.
        right: true
        why: A batch can ask for strong reads, table by table.
      - text: A `GetItem` on the table with the default settings.
        why: The default is an eventually consistent read, even by primary key.
      - text: A `Query` of the GSI with `ConsistentRead` true.
        why: The request is refused. A GSI offers eventually consistent reads only.
      - text: A default `Query` of the LSI from the client that made the update.
        why: >-
          DynamoDB keeps no session. Without `ConsistentRead`, the writer can read stale data like
          anyone else.

  - id: unique-email
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/transaction-apis.html
    prompt: >-
      Users are keyed on `userId`. Sign-up queries a GSI for the email address and creates the user
      if it finds none. Simultaneous sign-ups sometimes create two users with one address. Which
      design prevents that?
    options:
      - text: In one transaction, put the user and an item keyed on the address, each only if absent.
        right: true
        why: >-
          Only a primary key is unique. Both sign-ups contend for the same item, and the loser's
          whole transaction is cancelled.
      - text: Put the user with the condition `attribute_not_exists(email)`, and drop the query.
        why: >-
          A condition sees only the item with the key being written. A new `userId` has no item, so
          it always passes.
      - text: Look for the address with a strongly consistent `Scan`, and put the user if there is no match.
        why: >-
          Both sign-ups can finish looking before either writes. Index lag widens this race, but
          does not cause it.
      - text: Query the GSI again after the put, and delete the user if two are found.
        why: The index may not yet show the other user, so both can pass the second check too.

  - id: lost-update
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/BestPractices_OptimisticLocking.html
    prompt: >-
      Two editors load the same article, change it and save it with `PutItem`. The later save
      silently wipes out the earlier one. The app should refuse the later save instead. Which change
      does that?
    options:
      - text: Raise a version number on each save, on condition that it is still the one loaded.
        right: true
        why: >-
          This is optimistic locking. The later save expects a version that is gone, so its
          condition fails.
      - text: Load the article with a strongly consistent read before the editing begins.
        why: >-
          Both editors load the latest version, and the later save still overwrites the earlier.
      - text: Load the article with `TransactGetItems`, and save it with `TransactWriteItems`.
        why: A transaction ends with its request. It leaves no lock behind.
      - text: Save with the condition `attribute_exists` on the partition key.
        why: The article exists for both saves, so both pass.

  - id: act-on-stale-entry
    lab: stale-index
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Expressions.ConditionExpressions.html
    prompt: >-
      A sweeper queries a GSI for unpaid orders and cancels each one with `UpdateItem`. Occasionally
      it cancels an order that was paid a moment earlier. Which change makes that impossible?
    options:
      - text: Add a `ConditionExpression` that requires the state to be unpaid.
        right: true
        why: >-
          The index only suggests candidates. The condition tests the table's current item at the
          moment of the write.
      - text: Add a `FilterExpression` to the query that requires the state to be unpaid.
        why: The filter sees the same stale entry that the key condition saw.
      - text: Check each order with a strongly consistent `GetItem` before cancelling.
        why: This narrows the gap, but a payment can still land between the read and the write.
      - text: Have the payment service record each payment in a transaction.
        why: >-
          The index still learns of the payment later, and the unguarded cancellation still
          succeeds.

  - id: retried-transaction
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/transaction-apis.html
    prompt: >-
      A service moves credit between two accounts with `TransactWriteItems`. A call times out, so
      the service cannot tell whether it was applied. It will call again within a few seconds. What
      keeps the credit from moving twice?
    options:
      - text: Sending the same `ClientRequestToken` with both calls.
        right: true
        why: >-
          For ten minutes, a repeat of a successful request with the same token succeeds without
          changing anything.
      - text: Sending a newly generated `ClientRequestToken` with each call.
        why: A new token marks a new request, so the transfer can be applied again.
      - text: Waiting with exponential backoff before the second call.
        why: Backoff eases load. It does not tell DynamoDB that the two calls are one transfer.
      - text: Writing the amounts with `ADD` instead of with `SET`.
        why: An atomic increment is not idempotent. It is applied every time that it is sent.

  - id: batch-or-transaction
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/transaction-apis.html
    prompt: >-
      A developer must write an order and its five lines, and is choosing between `BatchWriteItem`
      and `TransactWriteItems`. Which statements are true?
    options:
      - text: A batch can return success with some of the items unwritten.
        right: true
        why: >-
          The writes of a batch are independent. Those that were not done come back in
          `UnprocessedItems`.
      - text: A transaction can attach a condition to each of its writes.
        right: true
        why: >-
          If any condition fails, the whole transaction is cancelled. A batch takes no conditions.
      - text: A batch undoes its earlier writes if a later one is throttled.
        why: Nothing in a batch is rolled back. All or nothing is what a transaction adds.
      - text: A transaction uses the same write capacity as the batch would.
        why: Each item is prepared and then committed, which doubles the charge for writing it.
      - text: A transaction's items appear in a GSI at the same instant.
        why: They reach a GSI gradually, so a reader of the index can see some without the others.

  - id: last-unit-in-stock
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/WorkingWithItems.html
    prompt: >-
      Many buyers try to buy the same product at once. Its `stock` must fall by one for each sale
      and must never go below zero. Which approach is correct?
    options:
      - text: Update with `SET stock = stock - :one` and the condition `stock > :zero`.
        right: true
        why: >-
          The test and the subtraction are one atomic step, so the buyer who finds nothing left is
          refused.
      - text: Update with the atomic counter `ADD stock :minusOne`, with no read before it.
        why: The counter is atomic, but it has no floor. Numbers can be negative.
      - text: Read with `ConsistentRead`, and if any is left, update with `ADD stock :minusOne`.
        why: Several buyers can all read 1 before any of them subtracts.
      - text: Read with `ConsistentRead`, subtract one, and put the item back.
        why: >-
          Two buyers can read the same number and write the same result, so a sale goes uncounted.

  - id: what-a-lagging-index-shows
    lab: stale-index
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.html
    prompt: >-
      A GSI is keyed on `stage`. An update that moves a parcel from `PACKED` to `SHIPPED` has just
      succeeded. A client queries the index immediately. Which outcomes must its code allow for?
    options:
      - text: A query for `PACKED` still returns the parcel.
        right: true
        why: The old entry stays until the change reaches the index, and it shows the old values.
      - text: A query for `SHIPPED` does not yet return the parcel.
        right: true
        why: >-
          The new entry is written asynchronously, usually within a second but with no promised
          bound.
      - text: The query blocks until the index has applied the update.
        why: A GSI answers with what it holds. It does not wait for changes on their way.
      - text: The query fails with an error that says the index is behind.
        why: Nothing in a response reveals lag. A stale answer looks like any other.
      - text: The table undoes the update if the index is slow to apply it.
        why: >-
          An acknowledged write is durable. The index catches up with the table, never the reverse.

  - id: create-without-overwrite
    lab: uniqueness
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Expressions.ConditionExpressions.html
    prompt: >-
      An importer creates customers with `PutItem` in a table keyed on `customerId`. If a customer
      with that key exists already, the stored item must stay exactly as it is. What should the
      importer do?
    options:
      - text: Put with the condition `attribute_not_exists(customerId)`.
        right: true
        why: >-
          Every stored item has its key attribute, so the condition holds only when there is no item
          with this key.
      - text: Put as before, and catch the duplicate key error.
        why: There is no such error from `PutItem`. A put replaces an existing item silently.
      - text: Put with `ReturnValues` set to `ALL_OLD`, and check the result.
        why: That reveals the old item after it has been replaced.
      - text: Write each customer's attributes with `UpdateItem` instead.
        why: "`UpdateItem` edits an existing item and creates a missing one. It skips nothing."

version: 1
questions:
  - id: when-new-index-is-ready
    lab: backfill
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A deployment adds a GSI to a large table with `UpdateTable`, and then switches readers over to
      it. It polls `DescribeTable` in between. Which observation shows that the index can be
      queried?
    options:
      - text: The index's `IndexStatus` is `ACTIVE`.
        right: true
        why: >-
          The status stays `CREATING` through allocation and backfill, and changes when the index is
          complete.
      - text: The index's `Backfilling` flag is false.
        why: >-
          The flag is also false while resources are being allocated, before the backfill has begun.
      - text: The table's `TableStatus` is `ACTIVE`.
        why: The table stays in service during the build. Its status does not speak for the index.
      - text: The index's `ItemCount` is above zero.
        why: The count is refreshed about every six hours, and is no signal of readiness.

  - id: during-an-index-build
    lab: backfill
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A team is about to add a GSI to a busy provisioned table, and wants to know what to expect
      while the index is backfilled. Which statements are true?
    options:
      - text: The application can go on reading and writing the table.
        right: true
        why: The build is online. Changes made during it are carried into the index too.
      - text: Live writes can be throttled if the new index cannot absorb them.
        right: true
        why: >-
          An undersized or badly skewed index pushes back on the table, during the build as
          afterwards.
      - text: The backfill's reads use up the table's provisioned read capacity.
        why: DynamoDB reads the table with internal capacity, and those reads are not charged.
      - text: Queries of the index succeed, and return the items copied so far.
        why: An index cannot be read until it is `ACTIVE`.
      - text: Items that existed before the build are indexed only when next written.
        why: The backfill indexes every existing item that has valid key attributes.

  - id: new-key-attribute-missing
    lab: backfill
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A team adds a GSI keyed on a new attribute, `regionDay`, which the latest release writes to
      new orders. The index becomes `ACTIVE`, but holds none of the older orders. What brings them
      in?
    options:
      - text: A job that scans the table and sets the attribute where it is missing.
        right: true
        why: >-
          DynamoDB indexes the attributes that exist. Once the job writes the key to an item, the
          item gets its entry.
      - text: Deleting the index and creating it again, to repeat the backfill.
        why: The older orders still lack the key, so a second build skips them as the first did.
      - text: Giving the attribute a default value in `AttributeDefinitions`.
        why: A definition has a name and a type. DynamoDB has no default values.
      - text: More write capacity on the index, for as long as the older orders take.
        why: "`ACTIVE` means that the backfill has finished. These items were never eligible."

  - id: mistyped-items-in-build
    lab: backfill
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A new GSI defines its key, `postcode`, as a String. A few thousand old items hold `postcode`
      as a Number. What happens when the index is built?
    options:
      - text: It becomes `ACTIVE`, and those items are not in it.
        right: true
        why: >-
          Key violations are skipped without failing the build. They have to be found and corrected
          separately.
      - text: It becomes `ACTIVE`, with those values converted to Strings.
        why: DynamoDB does not convert types, in the table or in an index.
      - text: It stays in `CREATING` until those items are corrected.
        why: The build does not wait. It passes over an item that it cannot index.
      - text: It is rolled back, with an error that lists those items.
        why: No error is raised, which is why the gap is easy to miss.

  - id: two-indexes-one-update
    lab: projections
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A release needs two new GSIs on an existing table that has three. Its one `UpdateTable`
      request, which creates both, is refused. What should the release do?
    options:
      - text: Create one, wait until it is `ACTIVE`, and then create the other.
        right: true
        why: One `UpdateTable` request can create or delete only one GSI.
      - text: Request a higher quota of GSIs for the table, and send it again.
        why: The default quota is 20 for a table. Five is the limit for local secondary indexes.
      - text: Stop all writes to the table, and send the same request again.
        why: >-
          Indexes are built while a table is in use. Traffic is not why the request was refused.
      - text: Create one as a GSI and the other as an LSI in the same request.
        why: An LSI cannot be added to a table that exists already.

  - id: backfill-races-live-writes
    lab: backfill
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Expressions.ConditionExpressions.html
    prompt: >-
      A migration scans a live table, adds an index key to each item in memory, and writes the item
      back with `PutItem`. Users report that recent edits vanish and deleted items return. Which
      change fixes both faults?
    options:
      - text: Set just that attribute with `UpdateItem`, on condition that the item exists.
        right: true
        why: >-
          An update leaves the other attributes alone, and the condition stops it from creating an
          item that was deleted.
      - text: Set just that attribute with `UpdateItem`, using the key that the scan returned.
        why: >-
          The edits survive, but an update of a missing item creates it, so deleted keys still
          return.
      - text: Keep the `PutItem`, and add the condition that the item exists.
        why: >-
          Deleted items stay deleted, but the put still replaces an edited item with the older copy.
      - text: Keep the `PutItem`, and scan with `ConsistentRead` set to true.
        why: >-
          The copy is current when it is read. It can still be out of date by the time that it is
          written.

  - id: change-a-projection
    lab: projections
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.OnlineOps.html
    prompt: >-
      A GSI that serves production traffic needs one more projected attribute. Its readers must have
      a working index at every moment. Which plan achieves this?
    options:
      - text: Create a second GSI, move the readers once it is active, and delete the first.
        right: true
        why: >-
          A projection cannot be edited. Building the replacement first leaves no gap, and allows a
          way back.
      - text: Delete the GSI, and at once create it again under its name with the new projection.
        why: The readers have no index from the deletion until the new build has finished.
      - text: Change the GSI's projection with `UpdateTable`, and wait until it is active again.
        why: "`UpdateTable` can change an index's throughput, but not its keys or its projection."
      - text: Create a second GSI, move the readers while it backfills, and delete the first.
        why: An index cannot be queried while it is being built.

  - id: policy-for-an-index
    lab: tenancy
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/specifying-conditions.html
    prompt: >-
      A function must query the GSI `ByCustomer` of the table `Orders`. Its IAM policy should allow
      `dynamodb:Query` on that index and on no other index. How should the ARN in the policy's
      `Resource` end?
    options:
      - text: "`:table/Orders/index/ByCustomer`"
        right: true
        why: An index is a resource of its own, and its ARN extends that of its table.
      - text: "`:index/ByCustomer/table/Orders`"
        why: The table comes first. This is not the ARN of anything, so it allows nothing.
      - text: "`:table/Orders/index/*`"
        why: This works, but it allows every index of the table, including those added later.
      - text: "`:table/ByCustomer`"
        why: >-
          This names a table called `ByCustomer`. An index's name has meaning only under its own
          table.

  - id: confine-a-tenant
    lab: tenancy
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/specifying-conditions.html
    prompt: >-
      Tenants share one table, which has no indexes, and the tenant's id is its partition key. Each
      tenant calls DynamoDB with its own IAM role. Which measures belong in a policy that lets a
      role read its own tenant's items and no others?
    options:
      - text: A `dynamodb:LeadingKeys` condition with `ForAllValues`, set to the tenant's id.
        right: true
        why: This tests the partition key of each item that a request names.
      - text: Allowing `GetItem` and `Query`, while leaving `Scan` out of the actions.
        right: true
        why: >-
          A scan names no partition key and reads every tenant's items, so it must not be allowed.
      - text: A `dynamodb:Attributes` condition that lists the tenant's id as its value.
        why: >-
          That key limits which attribute names a request may mention. It does not test their
          values.
      - text: Allowing `Scan`, with a `dynamodb:Select` condition that limits it to the tenant.
        why: "`dynamodb:Select` governs which attributes come back, not which items."
      - text: A `Resource` that ends in the table's name, a slash and the tenant's id.
        why: Items and partition keys have no ARNs. They are controlled by conditions.

  - id: attributes-condition-leak
    lab: tenancy
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/specifying-conditions.html
    prompt: >-
      A policy allows only `Query` on a table, with a `dynamodb:Attributes` condition that lists the
      keys and `jobTitle`. A tester sends a query with no projection expression and gets whole
      items, including `salary`. What closes the gap?
    options:
      - text: Also require `dynamodb:Select` to be `SPECIFIC_ATTRIBUTES`.
        right: true
        why: >-
          The attribute condition checks only the names in the request. This makes the caller name
          what it wants.
      - text: Also deny requests in which `dynamodb:Attributes` contains `salary`.
        why: The tester's request never mentions `salary`, so the denial does not apply to it.
      - text: Also require `dynamodb:ReturnValues` to be `NONE`.
        why: That guards what writes return. A query has no `ReturnValues`.
      - text: Take the key attributes out of the `dynamodb:Attributes` list.
        why: >-
          The keys have to be listed, or no query would be allowed at all, not even a proper one.

  - id: projection-exposes-data
    lab: tenancy
    source: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/GSI.html
    prompt: >-
      Support staff have a role that allows `Query` on one GSI, with no conditions, and nothing on
      the table. The table is keyed on `email`. The GSI is keyed on `ticketId` and includes
      `subject`. Items also hold `cardNumber` and `phone`. Which attributes can the staff read?
    options:
      - text: "`email`"
        right: true
        why: >-
          The table's primary key is projected into every index, so a sensitive key is exposed by
          all of them.
      - text: "`subject`"
        right: true
        why: It is projected, and permission to query an index covers all that the index holds.
      - text: "`cardNumber`, by naming it in a `ProjectionExpression`"
        why: A GSI cannot return an attribute that it does not hold.
      - text: "`phone`, by setting `Select` to `ALL_ATTRIBUTES`"
        why: That is refused on a GSI that does not project everything.
      - text: "`phone`, by a `GetItem` with the key that the index returned"
        why: "`GetItem` reads the table, on which this role has no permission."

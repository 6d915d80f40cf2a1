// The client tour with the JavaScript SDK, then the reasons that its throttling errors carry.
import {
  DynamoDB, paginateQuery, ProvisionedThroughputExceededException, ThrottlingException,
  waitUntilTableExists, waitUntilTableNotExists,
} from "@aws-sdk/client-dynamodb";

const client = new DynamoDB({ maxAttempts: 1 });
const TableName = "tour";
const quickly = { client, minDelay: 1, maxDelay: 1, maxWaitTime: 60 };

await client.createTable({
  TableName,
  BillingMode: "PAY_PER_REQUEST",
  AttributeDefinitions: [{ AttributeName: "id", AttributeType: "S" }],
  KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
});
await waitUntilTableExists(quickly, { TableName });
const orders = Object.entries({ a: "OPEN", b: "DONE", c: "OPEN" });
await client.batchWriteItem({
  RequestItems: { tour: orders.map(([id, state]) => ({ PutRequest: { Item: { id: { S: id }, state: { S: state } } } })) },
});

let { TableDescription: table } = await client.updateTable({
  TableName,
  AttributeDefinitions: [{ AttributeName: "state", AttributeType: "S" }],
  GlobalSecondaryIndexUpdates: [{
    Create: { IndexName: "byState", KeySchema: [{ AttributeName: "state", KeyType: "HASH" }], Projection: { ProjectionType: "ALL" } },
  }],
});
console.log(table.GlobalSecondaryIndexes[0].IndexStatus);
while (table.GlobalSecondaryIndexes[0].IndexStatus !== "ACTIVE") {
  table = (await client.describeTable({ TableName })).Table;
}

const ids = [];
for await (const page of paginateQuery({ client, pageSize: 1 }, {
  TableName,
  IndexName: "byState",
  KeyConditionExpression: "#s = :s",
  ExpressionAttributeNames: { "#s": "state" },
  ExpressionAttributeValues: { ":s": { S: "OPEN" } },
})) {
  ids.push(...page.Items.map((item) => item.id.S));
}
console.log(ids.sort().join(" "));

await client.deleteTable({ TableName });
await waitUntilTableNotExists(quickly, { TableName });
console.log("deleted");

async function overload(name, expected) {
  try {
    for (let n = 0; n < 200; n++) {
      await client.putItem({ TableName: name, Item: { id: { S: `${n}` }, state: { S: "OPEN" }, note: { S: "x".repeat(300_000) } } });
    }
  } catch (error) {
    if (error instanceof expected) return error;
    throw error;
  }
}
console.log((await overload("hot", ThrottlingException)).throttlingReasons[0].reason);
console.log((await overload("small", ProvisionedThroughputExceededException)).ThrottlingReasons[0].reason);

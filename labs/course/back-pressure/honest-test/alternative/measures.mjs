import { randomUUID } from "node:crypto";
import { DescribeTableCommand, DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

async function capacity() {
  const { Table } = await db.send(new DescribeTableCommand({ TableName: "Orders" }));
  return [Table, ...Table.GlobalSecondaryIndexes].map((each) => ({ index: each.IndexName, wcu: each.ProvisionedThroughput.WriteCapacityUnits }));
}

export async function sustains(order, rate) {
  const Item = { ...order, orderId: randomUUID() };
  const { ConsumedCapacity: cost } = await db.put({ TableName: "Orders", Item, ReturnConsumedCapacity: "INDEXES" });
  const unitsOf = (index) => (index ? cost.GlobalSecondaryIndexes?.[index] : cost.Table)?.CapacityUnits ?? 0;
  return (await capacity()).every(({ index, wcu }) => rate * unitsOf(index) <= wcu);
}

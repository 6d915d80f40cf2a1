import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

const giveKey = ({ orderId, warehouseId, status }) =>
  db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: "SET queueKey = :key",
    ConditionExpression: "#status = :read",
    ExpressionAttributeNames: { "#status": "status" },
    ExpressionAttributeValues: { ":key": `${warehouseId}#${status}`, ":read": status },
  }).catch((error) => (error.name === "ConditionalCheckFailedException" ? null : Promise.reject(error)));

export async function backfill(Segment, TotalSegments, ExclusiveStartKey) {
  const { Items = [], LastEvaluatedKey } = await db.scan({ TableName: "Orders", Segment, TotalSegments, ExclusiveStartKey, FilterExpression: "attribute_not_exists(queueKey)" });
  await Promise.all(Items.map(giveKey));
  if (LastEvaluatedKey) await backfill(Segment, TotalSegments, LastEvaluatedKey);
}

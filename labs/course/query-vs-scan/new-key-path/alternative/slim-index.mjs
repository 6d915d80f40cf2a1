import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export async function ordersOfDay(warehouseId, day, ExclusiveStartKey) {
  const { Items, LastEvaluatedKey } = await DynamoDBDocument.from(new DynamoDB({})).query({
    TableName: "Orders",
    IndexName: "byWarehouse",
    KeyConditionExpression: "warehouseId = :w AND timeAndId BETWEEN :from AND :to",
    ExpressionAttributeValues: { ":w": warehouseId, ":from": day, ":to": `${day}~` },
    ExclusiveStartKey,
  });
  return LastEvaluatedKey ? [...Items, ...(await ordersOfDay(warehouseId, day, LastEvaluatedKey))] : Items;
}

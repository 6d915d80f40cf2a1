import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export const save = (order) => db.put({ TableName: "Orders", Item: { ...order, id: `ORDER#${order.orderId}` } });

export const load = async (orderId) => (await db.get({ TableName: "Orders", Key: { id: `ORDER#${orderId}` }, ConsistentRead: true })).Item;

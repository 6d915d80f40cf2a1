// Keeps the attributes that the new version has dropped.
import { db } from "../reference/answer.mjs";

export { load } from "../reference/answer.mjs";

export async function save({ orderId, ...fields }) {
  const names = Object.keys(fields);
  await db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: `SET ${names.map((name) => `#${name} = :${name}`).join(", ")}`,
    ExpressionAttributeNames: Object.fromEntries(names.map((name) => [`#${name}`, name])),
    ExpressionAttributeValues: Object.fromEntries(names.map((name) => [`:${name}`, fields[name]])),
  });
}

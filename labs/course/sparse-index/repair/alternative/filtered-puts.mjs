import { DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";

const wrong = `(attribute_exists(escalation) AND NOT (team = :team AND escalatedAt = escalation.#at))
  OR (attribute_not_exists(escalation) AND attribute_exists(team))`;

export async function repair() {
  const client = new DynamoDBClient({});
  const input = {
    TableName: "Orders",
    FilterExpression: wrong,
    ExpressionAttributeNames: { "#at": "at" },
    ExpressionAttributeValues: { ":team": { S: "SUPPORT" } },
  };
  for await (const { Items = [] } of paginateScan({ client }, input)) {
    for (const Item of Items) {
      delete Item.team;
      if (Item.escalation) Object.assign(Item, { team: { S: "SUPPORT" }, escalatedAt: Item.escalation.M.at });
      await client.send(new PutItemCommand({ TableName: "Orders", Item }));
    }
  }
}

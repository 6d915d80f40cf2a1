import { addition, db } from "./no-condition.mjs";

export async function recordSale(sale) {
  await db.put({ TableName: "Sales", Item: sale });
  const Put = { TableName: "Receipts", Item: { id: `${sale.sku}#${sale.soldAt}` }, ConditionExpression: "attribute_not_exists(id)" };
  await db.transactWrite({ TransactItems: [{ Put }, { Update: addition(sale) }] }).catch((error) => {
    if (error.CancellationReasons?.[0].Code !== "ConditionalCheckFailed") throw error;
  });
}

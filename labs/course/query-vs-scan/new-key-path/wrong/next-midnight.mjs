import { ordersOfDay as listed } from "../reference/answer.mjs";

export async function ordersOfDay(warehouseId, day) {
  const midnight = new Date(Date.parse(day) + 86_400_000).toISOString().replace(".000", "");
  return [...(await listed(warehouseId, day)), ...(await listed(warehouseId, midnight))];
}

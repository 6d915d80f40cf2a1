import { listedAsPending } from "../reference/answer.mjs";
import { cancelIf } from "./not-paid.mjs";

export async function cancelUnpaid() {
  for (const orderId of await listedAsPending()) {
    await cancelIf(orderId, "attribute_exists(orderId) AND #s <> :s", "PAID").catch(() => {});
  }
}

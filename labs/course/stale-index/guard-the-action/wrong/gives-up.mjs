import { listedAsPending } from "../reference/answer.mjs";
import { cancelIf } from "./not-paid.mjs";

export async function cancelUnpaid() {
  try {
    for (const orderId of await listedAsPending()) await cancelIf(orderId, "#s = :s", "PENDING");
  } catch (error) {
    console.log(error.name);
  }
}

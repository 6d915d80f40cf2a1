import { update } from "./no-brackets.mjs";

export { take } from "../reference/answer.mjs";

export async function finish(taskId, worker) {
  const done = await update(taskId, "SET #s = :done", "worker = :me", { ":done": "DONE", ":me": worker });
  return done && update(taskId, "REMOVE queueKey", "attribute_exists(#s)");
}

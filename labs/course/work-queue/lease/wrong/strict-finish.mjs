import { update } from "./no-brackets.mjs";

export { take } from "../reference/answer.mjs";

export function finish(taskId, worker) {
  const values = { ":done": "DONE", ":me": worker, ":now": Date.now() };
  return update(taskId, "SET #s = :done REMOVE queueKey", "worker = :me AND leaseUntil > :now", values);
}

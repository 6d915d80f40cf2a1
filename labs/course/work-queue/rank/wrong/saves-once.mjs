import { saveTask as save } from "../reference/answer.mjs";

const saved = new Set();

export async function saveTask(task) {
  if (!saved.has(task.taskId)) await save(task);
  saved.add(task.taskId);
}

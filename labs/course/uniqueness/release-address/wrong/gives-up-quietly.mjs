import { close } from "./no-condition.mjs";

export async function closeAccount(userId, attempts = 5) {
  await close(userId, true, true).catch((error) => {
    if (!error.CancellationReasons?.some(({ Code }) => Code === "ConditionalCheckFailed")) throw error;
    return attempts > 1 && closeAccount(userId, attempts - 1);
  });
}

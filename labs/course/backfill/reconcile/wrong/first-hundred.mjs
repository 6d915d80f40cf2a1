import { reconciler } from "./keys-only.mjs";

export const reconcile = reconciler({ Limit: 100 });

import { withShards } from "./shards-everything.mjs";

export const { recordSale, latest } = withShards((sku) => (process.env.HOT_SKUS.includes(sku) ? 3 : 1));

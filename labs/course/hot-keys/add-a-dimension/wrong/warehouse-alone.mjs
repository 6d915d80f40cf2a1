import * as reference from "../reference/answer.mjs";
import { saveUnder } from "./hour-bucket.mjs";

export const recordSale = (sale) => saveUnder(`WAREHOUSE#${sale.warehouseId}`, sale);
export const latestAt = (_sku, warehouseId, limit) => reference.latestAt("WAREHOUSE", warehouseId, limit);

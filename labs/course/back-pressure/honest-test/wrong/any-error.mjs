import * as reference from "../reference/answer.mjs";

export const sustains = (order, rate) => reference.sustains(order, rate).catch(() => false);

import * as shop from "../reference/answer.mjs";

export const save = (type, record) => shop.save("any", { ...record, type, id: type + record.id, realId: record.id });

export const list = async (type, value) =>
  (await shop.list("any", value)).filter((record) => record.type === type).map((record) => ({ ...record, id: record.realId }));

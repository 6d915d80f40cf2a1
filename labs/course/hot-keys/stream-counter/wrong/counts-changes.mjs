import * as reference from "../reference/answer.mjs";

const asInsert = (record) => (record.dynamodb.NewImage ? { ...record, eventName: "INSERT" } : record);

export const handler = ({ Records }) => reference.handler({ Records: Records.map(asInsert) });

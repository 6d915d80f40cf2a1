import sdk, { DynamoDB, DynamoDBClient, ResourceNotFoundException, ReturnValue, paginateListTables, waitUntilTableExists, waitUntilTableNotExists } from "@aws-sdk/client-dynamodb";
import { nameOfError, outcomes, table } from "../show.mjs";

const TableName = "Typed";
const db = new DynamoDB({ credentials: { accessKeyId: "a", secretAccessKey: "b" } });
const Key = { pk: { S: "a" }, sk: { N: "1" } };
const put = (a) => db.putItem({ TableName, Item: { ...Key, a } });

export const main = () => outcomes({
  create: async () => { const { TableDescription: t } = await db.createTable(table(TableName)); return [t.TableName, t.KeySchema, t.CreationDateTime]; },
  wait: async () => (await waitUntilTableExists({ client: db, maxWaitTime: 60 }, { TableName })).state,
  waitTooShort: () => waitUntilTableExists({ client: db, maxWaitTime: 5 }, { TableName }),
  tables: async () => { for await (const page of paginateListTables({ client: db }, {})) return page.TableNames; },
  put: () => put({ M: { b: { B: new Uint8Array([1]) }, l: { L: [{ NULL: true }, { BOOL: false }] }, ns: { NS: ["1.50"] }, bs: { BS: [Buffer.from("x")] }, no: undefined } }),
  scan: async () => { for await (const page of db.paginateScan({ TableName })) return page; },
  sharedInput: async () => {
    const input = { TableName, Key };
    const replies = ["a", "none"].map((S) => { input.Key = { ...Key, pk: { S } }; return db.getItem(input); });
    return (await Promise.all(replies)).map((reply) => "Item" in reply);
  },
  old: () => db.deleteItem({ TableName, Key, ReturnValues: ReturnValue.ALL_OLD }),
  badNumber: () => put({ N: "abc" }),
  noType: () => put({ S: undefined }),
  twoTypes: () => put({ S: "a", N: "1" }),
  falseNull: () => put({ NULL: false }),
  emptySet: () => put({ SS: [] }),
  repeated: () => put({ SS: ["a", "a"] }),
  deep: () => put(Array(40).fill().reduce((inner) => ({ L: [inner] }), { S: "" })),
  plain: () => nameOfError(() => put("text")),
  noTable: () => db.getItem({ Key }),
  otherTable: () => db.getItem({ TableName: "Other", Key }).catch((e) => [e instanceof ResourceNotFoundException, e.message]),
  unserved: () => nameOfError(() => db.createBackup({ TableName, BackupName: "b" })),
  defaultImport: () => [sdk.DynamoDBClient === DynamoDBClient, db instanceof DynamoDBClient, sdk.Nope, db.nope, db.destroy()],
  ownException: () => { const e = new ResourceNotFoundException({ message: "m", $metadata: {} }); return [e.name, e.message, e.$fault]; },
  gone: async () => { await db.deleteTable({ TableName }); return (await waitUntilTableNotExists({ client: db, maxWaitTime: 60 }, { TableName })).state; },
});

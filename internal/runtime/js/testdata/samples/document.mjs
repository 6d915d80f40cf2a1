import { ConditionalCheckFailedException, CreateTableCommand, DynamoDBClient, DynamoDBServiceException, GetItemCommand, TransactionCanceledException } from "@aws-sdk/client-dynamodb";
import * as lib from "@aws-sdk/lib-dynamodb";
import { nameOfError, outcomes, table } from "../show.mjs";

const { DynamoDBDocument, DynamoDBDocumentClient, GetCommand, PutCommand, QueryCommand, UpdateCommand } = lib;
const TableName = "Documents";
const client = new DynamoDBClient({ region: "eu-west-1" });
const db = DynamoDBDocumentClient.from(client);
const full = DynamoDBDocument.from(new DynamoDBClient(), { marshallOptions: { removeUndefinedValues: true }, unmarshallOptions: { wrapNumbers: true } });
await client.send(new CreateTableCommand(table(TableName)));

const Key = { pk: "a", sk: 0 };
const put = (Item, more) => db.send(new PutCommand({ TableName, Item, ...more }));
const get = (Key) => db.send(new GetCommand({ TableName, Key }));
const partition = (pk) => ({ TableName, KeyConditionExpression: "pk = :p", ExpressionAttributeValues: { ":p": pk } });
const query = (more) => db.send(new QueryCommand({ ...partition("p"), ...more }));

async function* sortKeys(config, input) {
  for await (const page of lib.paginateQuery(config, input)) yield page.Items.map((item) => item.sk);
}

export const main = () => outcomes({
  put: () => put({ ...Key, größe: "naïve 😀", big: 10n ** 30n, f: 0.1 + 0.2, set: new Set([1, 2]), b: Buffer.from("hi"), l: [null, { t: true }], gone: undefined }),
  get: () => get(Key),
  absent: () => get({ pk: "none", sk: 0 }),
  metadata: async () => { const { httpStatusCode, attempts, totalRetryDelay } = (await get(Key)).$metadata; return [httpStatusCode, attempts, totalRetryDelay]; },
  typedThroughDocument: () => db.send(new GetItemCommand({ TableName, Key: { pk: { S: "a" }, sk: { N: "0" } } })),
  documentThroughTyped: async () => (await client.send(new GetCommand({ TableName, Key }))).Item.f,
  nestedUndefined: () => put({ ...Key, m: { a: undefined } }),
  undefinedPlaceholder: () => query({ ExpressionAttributeValues: { ":p": undefined } }),
  options: async () => { await full.put({ TableName, Item: { pk: "b", sk: 1, m: { a: undefined } } }); return full.get({ TableName, Key: { pk: "b", sk: 1 } }); },
  update: () => db.send(new UpdateCommand({ TableName, Key, UpdateExpression: "ADD #n :one", ExpressionAttributeNames: { "#n": "n" }, ExpressionAttributeValues: { ":one": 1 }, ReturnValues: "UPDATED_NEW", ReturnConsumedCapacity: "INDEXES" })),
  condition: () => put({ pk: "b", sk: 1 }, { ConditionExpression: "attribute_not_exists(pk)", ReturnValuesOnConditionCheckFailure: "ALL_OLD" }).catch((e) =>
    [e.name, e.message, e.$fault, e.$metadata.httpStatusCode, e.Item, String(e), e instanceof ConditionalCheckFailedException, e instanceof DynamoDBServiceException, e instanceof Error, e instanceof TransactionCanceledException, e.name === ConditionalCheckFailedException.name]),
  validation: () => get({ pk: "a" }).catch((e) => [e.name, e.message, e.constructor.name]),
  transaction: () => full.transactWrite({ TransactItems: [{ Put: { TableName, Item: { pk: "t", sk: 1 } } }, { ConditionCheck: { TableName, Key, ConditionExpression: "n > :n", ExpressionAttributeValues: { ":n": 5 } } }] })
    .catch((e) => [e instanceof TransactionCanceledException, e.message, e.CancellationReasons]),
  batchWrite: () => db.send(new lib.BatchWriteCommand({ RequestItems: { [TableName]: [1, 2, 3, 4, 5].map((sk) => ({ PutRequest: { Item: { pk: "p", sk } } })) } })),
  batchGet: () => db.send(new lib.BatchGetCommand({ RequestItems: { [TableName]: { Keys: [{ pk: "p", sk: 1 }] } } })),
  pagedBatchGet: async () => { for await (const page of full.paginatedBatchGet({ RequestItems: { [TableName]: { Keys: [{ pk: "p", sk: 1 }] } } })) return page; },
  transactGet: () => db.send(new lib.TransactGetCommand({ TransactItems: [{ Get: { TableName, Key: { pk: "p", sk: 1 } } }, { Get: { TableName, Key: { pk: "p", sk: 9 } } }] })),
  page: () => query({ Limit: 2, ScanIndexForward: false, ExclusiveStartKey: undefined, IndexName: null }),
  count: () => query({ Select: "COUNT" }),
  empty: () => query(partition("none")),
  nullStart: () => query({ ExclusiveStartKey: null }),
  blankFilter: () => query({ FilterExpression: "" }),
  emptyNames: () => query({ ExpressionAttributeNames: {} }),
  zeroLimit: () => query({ Limit: 0 }),
  textLimit: () => nameOfError(() => query({ Limit: "2" })),
  pages: async () => {
    const input = partition("p");
    const pages = [];
    for await (const keys of sortKeys({ client: db, pageSize: 2 }, input)) pages.push(keys);
    return [pages, input.Limit, input.ExclusiveStartKey];
  },
  resumed: async () => (await sortKeys({ client: full, startingToken: { pk: "p", sk: 4 } }, partition("p")).next()).value,
  wrongClient: () => sortKeys({ client }, partition("p")).next(),
  sharedInput: async () => {
    const input = partition("");
    const counts = ["p", "b"].map((pk) => { input.ExpressionAttributeValues[":p"] = pk; return db.send(new QueryCommand(input)); });
    return (await Promise.all(counts)).map((page) => page.Count);
  },
  withoutNew: () => nameOfError(() => GetCommand({})),
  subclass: async () => { class Get extends GetCommand { constructor(pk) { super({ TableName, Key: { pk, sk: 1 } }); } } return db.send(new Get("p")); },
  callback: () => new Promise((resolve) => full.delete({ TableName, Key }, (error, output) => resolve([error, output]))),
  aborted: () => nameOfError(() => { const c = new AbortController(); c.abort(); return db.send(new GetCommand({ TableName, Key }), { abortSignal: c.signal }); }),
});

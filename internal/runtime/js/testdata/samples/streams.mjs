import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBStreams, DynamoDBStreamsClient, GetRecordsCommand, ResourceNotFoundException, ShardIteratorType } from "@aws-sdk/client-dynamodb-streams";
import { unmarshall } from "@aws-sdk/util-dynamodb";
import { outcomes, table } from "../show.mjs";

const TableName = "Streamed";
const [db, streams] = [new DynamoDB(), new DynamoDBStreams()];
const created = await db.createTable({ ...table(TableName), StreamSpecification: { StreamEnabled: true, StreamViewType: "NEW_IMAGE" } });
const StreamArn = created.TableDescription.LatestStreamArn;
await db.putItem({ TableName, Item: { pk: { S: "a" }, sk: { N: "1" } } });

export const main = () => outcomes({
  records: async () => {
    const records = [];
    for (const { ShardId } of (await streams.describeStream({ StreamArn })).StreamDescription.Shards) {
      const { ShardIterator } = await streams.getShardIterator({ StreamArn, ShardId, ShardIteratorType: ShardIteratorType.TRIM_HORIZON });
      records.push(...(await new DynamoDBStreamsClient().send(new GetRecordsCommand({ ShardIterator }))).Records);
    }
    return records.map(({ eventName, dynamodb }) => [eventName, dynamodb.ApproximateCreationDateTime, dynamodb.Keys, unmarshall(dynamodb.NewImage)]);
  },
  missing: () => streams.describeStream({ StreamArn: StreamArn.replace(TableName, "Other") }).catch((e) => e instanceof ResourceNotFoundException),
});

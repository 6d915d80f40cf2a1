package checks

import (
	"fmt"

	"ddblab/checks/oracle"
	"ddblab/internal/dynamo/engine/api"
)

// streamRecords lists a table's change records as Lambda gets them. They are read from a copy.
func (r *run) streamRecords(args []any) (any, error) {
	snapshot, table := r.engine.Clone(r.clock), oracle.Text(args[0])
	ask := func(input any) any {
		reply, _ := snapshot.Handle(r.ctx, api.NewRequest(input))
		return reply.Output
	}
	listed, _ := ask(&api.ListStreamsInput{TableName: table}).(*api.ListStreamsOutput)
	if listed == nil || len(listed.Streams) == 0 {
		return nil, fmt.Errorf("streamRecords: there is no table %s with a stream", table)
	}
	arn := listed.Streams[len(listed.Streams)-1].StreamArn
	shard := ask(&api.DescribeStreamInput{StreamArn: arn}).(*api.DescribeStreamOutput).StreamDescription.Shards[0]
	next := ask(&api.GetShardIteratorInput{StreamArn: arn, ShardId: shard.ShardId, ShardIteratorType: "TRIM_HORIZON"}).(*api.GetShardIteratorOutput).ShardIterator
	records := []api.Record{}
	for {
		page, _ := ask(&api.GetRecordsInput{ShardIterator: next}).(*api.GetRecordsOutput)
		if page == nil || len(page.Records) == 0 {
			return plain(records)
		}
		records, next = append(records, page.Records...), page.NextShardIterator
	}
}

package facts

import (
	"fmt"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine/api"
)

// streamRecords lists a table's change records as Lambda gets them.
func streamRecords(h *history.History, args []any) (any, error) {
	ask, table := freeOfCharge(h), oracle.Text(args[0])
	listed, _ := ask(&api.ListStreamsInput{TableName: table}).(*api.ListStreamsOutput)
	if listed == nil || len(listed.Streams) == 0 {
		return nil, fmt.Errorf("streamRecords: there is no table %s with a stream", table)
	}
	arn := listed.Streams[len(listed.Streams)-1].StreamArn
	described := ask(&api.DescribeStreamInput{StreamArn: arn}).(*api.DescribeStreamOutput).StreamDescription
	start := &api.GetShardIteratorInput{StreamArn: arn, ShardId: described.Shards[0].ShardId, ShardIteratorType: "TRIM_HORIZON"}
	next := ask(start).(*api.GetShardIteratorOutput).ShardIterator
	records := []api.Record{}
	for {
		page, _ := ask(&api.GetRecordsInput{ShardIterator: next}).(*api.GetRecordsOutput)
		if page == nil || len(page.Records) == 0 {
			return untyped(records)
		}
		records, next = append(records, page.Records...), page.NextShardIterator
	}
}

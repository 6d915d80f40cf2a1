package stream

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/model"
)

// Iterator is a place in a stream. It carries all its state, so the engine
// keeps none for readers.
type Iterator struct {
	ARN      string
	sequence int64
	issued   int64 // Unix seconds
}

const iteratorLayout = "%d|%d|%s"

func (s *Stream) iteratorAt(sequence int64, now time.Time) string {
	return fmt.Sprintf(iteratorLayout, sequence, now.Unix(), s.ARN)
}

// ParseIterator reads a ShardIterator.
func ParseIterator(text string) (it Iterator, err error) {
	if _, err := fmt.Sscanf(text, iteratorLayout, &it.sequence, &it.issued, &it.ARN); err != nil {
		return it, api.Invalid("Invalid ShardIterator")
	}
	return it, nil
}

func trimmed() error {
	return api.Errorf("TrimmedDataAccessException", "The operation attempted to read past the oldest stream record in a shard.")
}

// Seek answers GetShardIterator.
func (s *Stream) Seek(now time.Time, in *api.GetShardIteratorInput) (string, error) {
	if in.ShardId != s.shardID() {
		return "", api.Errorf(api.CodeResourceNotFound, "Requested resource not found: Shard does not exist")
	}
	s.trim(now)
	switch in.ShardIteratorType {
	case "TRIM_HORIZON":
		return s.iteratorAt(s.first, now), nil
	case "LATEST":
		return s.iteratorAt(s.next(), now), nil
	}
	sequence, err := strconv.ParseInt(in.SequenceNumber, 10, 64)
	if err != nil || sequence < 1 || sequence > s.next() {
		const message = "Invalid SequenceNumber for ShardIteratorType %s: %q is not in the shard"
		return "", api.Invalid(message, in.ShardIteratorType, in.SequenceNumber)
	}
	if in.ShardIteratorType == "AFTER_SEQUENCE_NUMBER" {
		sequence++
	}
	if sequence < s.first {
		return "", trimmed()
	}
	return s.iteratorAt(sequence, now), nil
}

// Read answers GetRecords.
func (s *Stream) Read(now time.Time, it Iterator, limit *int) (*api.GetRecordsOutput, error) {
	if now.Sub(time.Unix(it.issued, 0)) > model.IteratorLifetime {
		return nil, api.Errorf("ExpiredIteratorException", "Iterator expired. Get a new one with GetShardIterator.")
	}
	if s.trim(now); it.sequence < s.first {
		return nil, trimmed()
	}
	most := min(*cmp.Or(limit, new(model.RecordsPerRequest)), model.RecordsPerRequest)
	out := &api.GetRecordsOutput{Records: []api.Record{}}
	for bytes := int64(0); it.sequence < s.next() && len(out.Records) < most && bytes < model.PageBytes; it.sequence++ {
		record := s.record(it.sequence)
		out.Records, bytes = append(out.Records, record), bytes+record.DynamoDB.SizeBytes
	}
	if !s.closed || it.sequence < s.next() {
		out.NextShardIterator = s.iteratorAt(it.sequence, now)
	}
	return out, nil
}

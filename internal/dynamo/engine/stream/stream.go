// Package stream is a table's change log as DynamoDB Streams serves it: one
// shard, in the order of the writes.
package stream

import (
	"fmt"
	"slices"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/model"
	"ddblab/internal/dynamo/engine/schema"
)

// Stream is not safe for concurrent use.
type Stream struct {
	ARN, Label, Table string

	keys     schema.Keys
	viewType string
	created  time.Time
	closed   bool
	// events are shared with clones. The first one's sequence number is first.
	events []event
	first  int64
}

type event struct {
	at            time.Time
	before, after item.Item
	expired       bool
}

// New opens a stream on a table, with the table's view type.
func New(table *schema.Table, tableARN string, now time.Time) *Stream {
	label := now.UTC().Format("2006-01-02T15:04:05.000")
	return &Stream{
		ARN: tableARN + "/stream/" + label, Label: label, Table: table.Name,
		keys: table.Keys, viewType: table.Stream, created: now, first: 1,
	}
}

// Clone returns an independent copy in constant time.
func (s *Stream) Clone() *Stream {
	clone := *s
	clone.events = slices.Clip(s.events)
	return &clone
}

// Open reports whether the stream takes records. A nil Stream does not.
func (s *Stream) Open() bool { return s != nil && !s.closed }

// Close ends the stream. Its records stay readable.
func (s *Stream) Close() { s.closed = true }

// Append records a write to an open stream, unless it changed nothing. expired
// marks a deletion by time to live.
func (s *Stream) Append(now time.Time, before, after item.Item, expired bool) {
	if s.Open() && !before.Equal(after) {
		s.events = append(s.events, event{now, before, after, expired})
		s.trim(now)
	}
}

func (s *Stream) trim(now time.Time) {
	for len(s.events) > model.StreamRecords || len(s.events) > 0 && now.Sub(s.events[0].at) > model.StreamRetention {
		s.events = s.events[1:]
		s.first++
	}
}

// next is the sequence number that the next record will get.
func (s *Stream) next() int64 { return s.first + int64(len(s.events)) }

func (s *Stream) shardID() string {
	return fmt.Sprintf("shardId-%020d-00000001", s.created.UnixMilli())
}

func sequenceText(n int64) string { return fmt.Sprintf("%021d", n) }

// Describe answers DescribeStream.
func (s *Stream) Describe(afterShard string) *api.StreamDescription {
	d := &api.StreamDescription{
		StreamArn: s.ARN, StreamLabel: s.Label, StreamStatus: "ENABLED", StreamViewType: s.viewType,
		CreationRequestDateTime: api.Timestamp{Time: s.created}, TableName: s.Table, KeySchema: s.keys.Schema(),
		Shards: []api.Shard{},
	}
	sequences := &api.SequenceNumberRange{StartingSequenceNumber: sequenceText(1)}
	if s.closed {
		d.StreamStatus, sequences.EndingSequenceNumber = "DISABLED", sequenceText(max(1, s.next()-1))
	}
	if afterShard < s.shardID() {
		d.Shards = append(d.Shards, api.Shard{ShardId: s.shardID(), SequenceNumberRange: sequences})
	}
	return d
}

func (s *Stream) record(sequence int64) api.Record {
	e := s.events[sequence-s.first]
	name, either := "MODIFY", e.after
	if e.before == nil {
		name = "INSERT"
	} else if e.after == nil {
		name, either = "REMOVE", e.before
	}
	change := &api.StreamRecord{
		ApproximateCreationDateTime: api.Timestamp{Time: e.at.Truncate(time.Second)},
		Keys:                        either.Pick(s.keys.Names()), SequenceNumber: sequenceText(sequence), StreamViewType: s.viewType,
	}
	if s.viewType == "NEW_IMAGE" || s.viewType == "NEW_AND_OLD_IMAGES" {
		change.NewImage = e.after
	}
	if s.viewType == "OLD_IMAGE" || s.viewType == "NEW_AND_OLD_IMAGES" {
		change.OldImage = e.before
	}
	change.SizeBytes = int64(change.Keys.Size() + change.NewImage.Size() + change.OldImage.Size())
	record := api.Record{
		EventID: fmt.Sprintf("%016x%016x", s.created.UnixNano(), sequence), EventName: name,
		EventVersion: "1.1", EventSource: "aws:dynamodb", AwsRegion: model.Region, DynamoDB: change,
	}
	if e.expired {
		record.UserIdentity = &api.Identity{PrincipalId: "dynamodb.amazonaws.com", Type: "Service"}
	}
	return record
}

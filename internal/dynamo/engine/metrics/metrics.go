// Package metrics keeps per-second figures under their CloudWatch names, as in
// "DynamoDB Metrics and dimensions" in the Developer Guide.
package metrics

import (
	"maps"
	"slices"
	"time"

	"ddblab/internal/dynamo/engine/model"
	"ddblab/internal/dynamo/engine/traffic"
)

// Name is a metric's name in the AWS/DynamoDB namespace.
type Name string

// The metrics that do not come in a read and a write form.
const (
	ThrottledRequests     Name = "ThrottledRequests"
	ConditionalCheckFails Name = "ConditionalCheckFailedRequests"
	ReturnedItemCount     Name = "ReturnedItemCount"
	TimeToLiveDeleted     Name = "TimeToLiveDeletedItemCount"
	IndexProgress         Name = "OnlineIndexPercentageProgress"
	UserErrors            Name = "UserErrors"
)

// Consumed counts capacity units.
func Consumed(a traffic.Access) Name {
	return [...]Name{"ConsumedReadCapacityUnits", "ConsumedWriteCapacityUnits"}[a]
}

// Provisioned is the provisioned rate.
func Provisioned(a traffic.Access) Name {
	return [...]Name{"ProvisionedReadCapacityUnits", "ProvisionedWriteCapacityUnits"}[a]
}

// OnDemandMax is the on-demand cap.
func OnDemandMax(a traffic.Access) Name {
	return [...]Name{"OnDemandMaxReadRequestUnits", "OnDemandMaxWriteRequestUnits"}[a]
}

// ThrottleEvents counts the events that one limit refused, or with the zero
// Limit those that any did.
func ThrottleEvents(a traffic.Access, l traffic.Limit) Name {
	return Name(a.String() + l.String() + "ThrottleEvents")
}

// Point is one second of a metric.
type Point struct {
	At  time.Time
	Sum float64
}

// Series is one metric of a table or global index. Seconds in which nothing
// happened have no point.
type Series struct {
	Name         string
	Table, Index string
	Points       []Point
}

// Log holds the metrics of one table or index. The zero Log is ready to use.
type Log struct {
	points map[Name][]Point
}

// Add counts n more in the current second.
func (l *Log) Add(now time.Time, name Name, n float64) { l.point(now, name).Sum += n }

// Set records a level, replacing any other in the current second.
func (l *Log) Set(now time.Time, name Name, level float64) { l.point(now, name).Sum = level }

func (l *Log) point(now time.Time, name Name) *Point {
	points := l.points[name]
	if n := len(points); n == 0 || points[n-1].At.Unix() != now.Unix() {
		if l.points == nil {
			l.points = map[Name][]Point{}
		}
		points = append(points[max(0, n+1-model.MetricSeconds):], Point{At: now.Truncate(time.Second)})
		l.points[name] = points
	}
	return &points[len(points)-1]
}

// Series returns a copy of every metric that has a point, ordered by name.
func (l *Log) Series(table, index string) []Series {
	var all []Series
	for _, name := range slices.Sorted(maps.Keys(l.points)) {
		all = append(all, Series{string(name), table, index, slices.Clone(l.points[name])})
	}
	return all
}

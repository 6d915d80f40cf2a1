package rehearsal

import (
	"hash/maphash"
	"regexp"
	"strings"
	"sync"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/dynamo/engine/requestlog"
)

const (
	// mostShapes are told apart. Later ones are added up by operation.
	mostShapes = 1000
	// mostSpellings bounds the memory of which request has which shape.
	mostSpellings = 4096
	// longestText bounds a condition or an example, in characters.
	longestText = 255
	// otherTables stands for the tables of the shapes that are not told apart.
	otherTables = "(others)"
)

// Shape is the total of the requests that differ only in their values.
type Shape struct {
	scorecard.Path
	// Calls counts each page and each try.
	Calls int `json:"calls"`
	// Errors counts the refused calls by their code.
	Errors          map[string]int `json:"errors,omitempty"`
	Read            int            `json:"read"`
	Returned        int            `json:"returned"`
	ReadPerReturned float64        `json:"readPerReturned"`
	RCU             float64        `json:"rcu"`
	WCU             float64        `json:"wcu"`
	// DollarsPerMillion is the price on demand of a million such calls.
	DollarsPerMillion float64 `json:"dollarsPerMillion"`

	// begun counts the served calls that did not continue from a cursor.
	begun int
	// What the watchers have on this shape.
	firstPages, followed, filteredShort, continued, unprocessed int
	missed, awaited                                             int
	pageExample, batchExample, staleExample                     string
}

// Name is the operation with its table or index.
func (s *Shape) Name() string {
	return strings.TrimSpace(s.Op + " " + scorecard.Contract{Table: s.Table, Index: s.Index}.Name())
}

func (s *Shape) count(x *exchange) {
	cost := x.reply.Cost
	s.Calls++
	s.Read, s.Returned = s.Read+cost.Read, s.Returned+cost.Returned
	s.RCU, s.WCU = s.RCU+cost.RCU(), s.WCU+cost.WCU()
	switch {
	case x.reply.Err != nil && s.Errors == nil:
		s.Errors = map[string]int{x.reply.Err.Code: 1}
	case x.reply.Err != nil:
		s.Errors[x.reply.Err.Code]++
	case !x.paging.Continues():
		s.begun++
	}
}

// example is the request in brief, with its values.
func (x *exchange) example() string {
	request, _ := api.Prepare(x.request)
	return clip(request.Op + " " + requestlog.Summarize(requestlog.Entry{Request: request}).Detail)
}

// clip copies what it keeps, so that the whole text can be freed.
func clip(s string) string { return strings.Clone(text.Cut(strings.TrimSpace(s), longestText)) }

// shapes sorts requests by shape.
type shapes struct {
	all    []*Shape // first seen first
	byPath map[scorecard.Path]*Shape
	// bySpelling spares most requests the work of blanking their expressions.
	bySpelling map[uint64]*Shape
}

// spelling is what decides a request's shape, as it was sent.
type spelling struct {
	op, table, index, condition, filter string
	names                               uint64
}

var hashSeed = maphash.MakeSeed()

func spell(request api.Request) (spelt spelling, legacy bool) {
	var names map[string]string
	switch in := request.Input.(type) {
	case *api.QueryInput:
		spelt.condition, spelt.filter, names = in.KeyConditionExpression, in.FilterExpression, in.ExpressionAttributeNames
		legacy = in.KeyConditions != nil || in.QueryFilter != nil
	case *api.ScanInput:
		spelt.filter, names, legacy = in.FilterExpression, in.ExpressionAttributeNames, in.ScanFilter != nil
	case *api.ExecuteStatementInput:
		spelt.condition = in.Statement
	case *api.BatchExecuteStatementInput, *api.ExecuteTransactionInput:
		if first := partiql.First(request); first != nil {
			spelt.condition = first.Table
		}
	}
	for placeholder, name := range names {
		spelt.names += maphash.Comparable(hashSeed, [2]string{placeholder, name})
	}
	spelt.op = request.Op
	spelt.table, spelt.index = api.Target(request)
	return spelt, legacy
}

func (s *shapes) of(request api.Request) *Shape {
	spelt, legacy := spell(request)
	if legacy {
		request, _ = api.Prepare(request)
		spelt, _ = spell(request)
	}
	hash := maphash.Comparable(hashSeed, spelt)
	shape := s.bySpelling[hash]
	if shape == nil {
		if s.bySpelling == nil || len(s.bySpelling) == mostSpellings {
			s.bySpelling = map[uint64]*Shape{}
		}
		shape = s.at(pathOf(request))
		s.bySpelling[hash] = shape
	}
	return shape
}

var valueList = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\?(?:, ?\?)+`) })

func pathOf(request api.Request) scorecard.Path {
	path := scorecard.PathOf(request)
	if first := partiql.First(request); first != nil {
		path.Table, path.Index = first.Table, first.Index
	}
	if strings.HasSuffix(path.Op, "Table") {
		path.Table = "" // a suite may make one for each test
	}
	path.Table, path.Index = clip(api.TableName(path.Table)), clip(path.Index)
	if strings.Contains(path.Condition, "?,") {
		path.Condition = valueList().ReplaceAllString(path.Condition, "?, …")
	}
	path.Condition = clip(path.Condition)
	return path
}

func (s *shapes) at(path scorecard.Path) *Shape {
	if s.byPath[path] == nil && len(s.all) >= mostShapes {
		path = scorecard.Path{Op: path.Op, Table: otherTables}
	}
	if s.byPath == nil {
		s.byPath = map[scorecard.Path]*Shape{}
	}
	if s.byPath[path] == nil {
		s.byPath[path] = &Shape{Path: path}
		s.all = append(s.all, s.byPath[path])
	}
	return s.byPath[path]
}

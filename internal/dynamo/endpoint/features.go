package endpoint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// Feature is something that not every DynamoDB emulator has.
type Feature string

// The features that an exercise can need.
const (
	Transactions       Feature = "transactions"
	AddIndex           Feature = "add-index"
	PartiQL            Feature = "partiql"
	Streams            Feature = "streams"
	TTL                Feature = "ttl"
	MultiAttributeKeys Feature = "multi-attribute-keys"
)

// Features lists every feature.
var Features = []Feature{Transactions, AddIndex, PartiQL, Streams, TTL, MultiAttributeKeys}

// Require fails with a Lack unless the endpoint has all of the features.
func (s *Session) Require(ctx context.Context, features ...Feature) error {
	for _, feature := range features {
		if has, err := s.Has(ctx, feature); err != nil {
			return err
		} else if !has {
			return &Lack{s.url, feature}
		}
	}
	return nil
}

// Has tries a feature out, once, on a table made for the purpose. It looks at what
// happens, since an emulator may accept a request and do nothing.
func (s *Session) Has(ctx context.Context, feature Feature) (bool, error) {
	s.probing.Lock()
	defer s.probing.Unlock()
	if has, known := s.features[feature]; known {
		return has, nil
	}
	p := probe{Session: s}
	has, err := p.try(ctx, feature)
	if refusalIn(err) != nil {
		has, err = false, nil
	}
	if err = cmp.Or(err, s.unexpected(s.drop(ctx, p.table))); err == nil {
		s.features[feature] = has
	}
	return has, err
}

// Exercise makes sure that the endpoint can do what every lab needs: make a table, and return what was put in it.
func (s *Session) Exercise(ctx context.Context) error {
	p := probe{Session: s}
	works, err := p.try(ctx, "")
	if err = cmp.Or(err, s.drop(ctx, p.table)); err == nil && !works {
		return fmt.Errorf("the endpoint %s does not return what was written to it. Try another endpoint, %s", s.url, wayOut)
	}
	return s.unexpected(err)
}

// featureOf is the feature that a request uses, or "".
func featureOf(request api.Request) Feature {
	switch in := request.Input.(type) {
	case *api.TransactGetItemsInput, *api.TransactWriteItemsInput:
		return Transactions
	case *api.ExecuteStatementInput, *api.BatchExecuteStatementInput, *api.ExecuteTransactionInput:
		return PartiQL
	case *api.UpdateTimeToLiveInput:
		return TTL
	case *api.ListStreamsInput, *api.DescribeStreamInput, *api.GetShardIteratorInput, *api.GetRecordsInput:
		return Streams
	case *api.UpdateTableInput:
		if slices.ContainsFunc(in.GlobalSecondaryIndexUpdates, func(u api.GlobalSecondaryIndexUpdate) bool { return u.Create != nil }) {
			return AddIndex
		}
	}
	return ""
}

type probe struct {
	*Session
	table string
}

func (p *probe) try(ctx context.Context, feature Feature) (has bool, err error) {
	a, b, c := schema.Key{Name: "a", Kind: item.S}, schema.Key{Name: "b", Kind: item.S}, schema.Key{Name: "c", Kind: item.S}
	index := &schema.Index{Name: "probe", Keys: schema.Keys{Partition: []schema.Key{b}}, Projection: schema.ProjectAll}
	definition := &schema.Table{Name: "probe", Keys: schema.Keys{Partition: []schema.Key{a}}}
	if feature == MultiAttributeKeys {
		index.Partition, definition.Indexes = []schema.Key{b, c}, []*schema.Index{index}
	}
	create := createInput(definition)
	if feature == Streams {
		create.StreamSpecification = &api.StreamSpecification{StreamEnabled: true, StreamViewType: "KEYS_ONLY"}
	}
	if p.table, err = p.create(ctx, create); err != nil {
		return false, err
	}
	x := item.String("x")
	sample := item.Item{{Name: "a", Value: x}, {Name: "b", Value: x}, {Name: "c", Value: x}}
	values := item.Item{{Name: ":x", Value: x}}
	put := &api.PutItemInput{TableName: p.table, Item: sample}
	get := &api.GetItemInput{TableName: p.table, Key: sample[:1], ConsistentRead: true}

	query := func(condition string) *api.QueryInput {
		return &api.QueryInput{
			TableName: p.table, IndexName: index.Name, KeyConditionExpression: condition, ExpressionAttributeValues: values,
		}
	}
	switch feature {
	case "":
		return p.finds(ctx, put, get)
	case Transactions:
		actions := []api.TransactWriteItem{{Put: &api.Put{TableName: p.table, Item: sample}}}
		return p.finds(ctx, &api.TransactWriteItemsInput{TransactItems: actions}, get)
	case PartiQL:
		statement := fmt.Sprintf(`SELECT * FROM "%s" WHERE a = 'x'`, p.table)
		return p.finds(ctx, put, &api.ExecuteStatementInput{Statement: statement, ConsistentRead: true})
	case AddIndex:
		if err := p.addIndex(ctx, p.table, definition, index); err != nil {
			return false, err
		}
		return p.finds(ctx, put, query("b = :x"))
	case MultiAttributeKeys:
		return p.finds(ctx, put, query("b = :x AND c = :x"))
	case Streams:
		out, err := call[api.DescribeTableOutput](ctx, p.client, &api.DescribeTableInput{TableName: p.table})
		return err == nil && out.Table != nil && out.Table.LatestStreamArn != "", err
	case TTL:
		out, err := call[api.UpdateTimeToLiveOutput](ctx, p.client, &api.UpdateTimeToLiveInput{
			TableName: p.table, TimeToLiveSpecification: &api.TimeToLiveSpecification{Enabled: true, AttributeName: "expires"},
		})
		return err == nil && out.TimeToLiveSpecification != nil, err
	}
	return false, errors.New("there is no test for the feature " + string(feature))
}

// finds reports whether a read returns what a write stored. An index is given a moment to catch up.
func (p *probe) finds(ctx context.Context, write, read any) (found bool, err error) {
	if _, err := p.send(ctx, write, nil); err != nil {
		return false, err
	}
	triesLeft := 8
	err = p.until(ctx, "answer", func() (bool, error) {
		output, err := p.send(ctx, read, nil)
		found, triesLeft = len(pageOf(output).rows) == 1, triesLeft-1
		return found || triesLeft == 0, err
	})
	return found, err
}

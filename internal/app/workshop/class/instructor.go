package class

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/feature/dynamodb/attributevalue"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/base/safefile"
	"ddblab/internal/base/text"
)

const (
	expiresAttribute = "expires"
	creationLimit    = 3 * time.Minute
)

// ErrNotAClass marks a table that ddblab did not set up.
var ErrNotAClass = errors.New("is not a ddblab class")

// Teaching is the classes that were created from a home folder, oldest first.
type Teaching struct {
	Classes []Code `json:"classes"`
}

// TeachingFile is where a home folder keeps its Teaching.
func TeachingFile(home string) safefile.File[Teaching] {
	return safefile.File[Teaching]{Path: filepath.Join(home, "teaching.json"), Version: teachingVersion}
}

// SetTeaching makes a class the newest of a home folder's Teaching, or removes it.
func SetTeaching(home string, code Code, teaching bool) error {
	_, err := TeachingFile(home).Update(func(t *Teaching) {
		if t.Classes = slices.DeleteFunc(t.Classes, func(c Code) bool { return c == code }); teaching {
			t.Classes = append(t.Classes, code)
		}
	})
	return err
}

func classRowKey() row { return row{"pk": str(classKey), "sk": str(classKey)} }

func definition(name string) *dynamodb.CreateTableInput {
	keys := func(partition, sort string) []types.KeySchemaElement {
		return []types.KeySchemaElement{
			{AttributeName: &partition, KeyType: types.KeyTypeHash},
			{AttributeName: &sort, KeyType: types.KeyTypeRange},
		}
	}
	index := func(name, sort string) types.GlobalSecondaryIndex {
		number := &types.Projection{ProjectionType: types.ProjectionTypeInclude, NonKeyAttributes: []string{"n"}}
		return types.GlobalSecondaryIndex{IndexName: &name, KeySchema: keys(name, sort), Projection: number}
	}
	input := &dynamodb.CreateTableInput{
		TableName: &name, BillingMode: types.BillingModePayPerRequest, KeySchema: keys("pk", "sk"),
		GlobalSecondaryIndexes: []types.GlobalSecondaryIndex{index(rosterIndex, "sk"), index(helpIndex, "since")},
		AttributeDefinitions:   []types.AttributeDefinition{{AttributeName: new("since"), AttributeType: types.ScalarAttributeTypeN}},
	}
	for _, attribute := range []string{"pk", "sk", rosterIndex, helpIndex} {
		defined := types.AttributeDefinition{AttributeName: &attribute, AttributeType: types.ScalarAttributeTypeS}
		input.AttributeDefinitions = append(input.AttributeDefinitions, defined)
	}
	return input
}

// Created is a new class.
type Created struct {
	Code Code
	// Expires is false at an emulator that has no TTL.
	Expires bool
}

// Create makes the table, or finishes one whose creation was interrupted. A
// class that is already there is left as it is.
func (t *Table) Create(ctx context.Context, ends time.Time) (Created, error) {
	created := Created{Code: t.code}
	name := t.code.Table()
	err := t.use(ctx, func(l *link) error {
		created.Code.Account = l.account
		if _, err := l.CreateTable(ctx, definition(name)); err != nil && !refusedAs(err, "ResourceInUseException") {
			return err
		}
		waiter := dynamodb.NewTableExistsWaiter(l, func(o *dynamodb.TableExistsWaiterOptions) {
			o.MinDelay, o.MaxDelay = 200*time.Millisecond, 2*time.Second
		})
		described, err := waiter.WaitForOutput(ctx, &dynamodb.DescribeTableInput{TableName: l.table}, creationLimit)
		if err != nil {
			return err
		}
		if !hasClassIndexes(described.Table) {
			return fmt.Errorf("the table %s exists and %w; choose another name", name, ErrNotAClass)
		}
		if _, _, err := t.info(ctx, l, true); err == nil {
			return fmt.Errorf("the class %s exists already; choose another name, or open it with `ddblab class board %[1]s`", created.Code)
		} else if !errors.Is(err, ErrNotAClass) {
			return err
		}
		_, err = l.UpdateTimeToLive(ctx, &dynamodb.UpdateTimeToLiveInput{
			TableName:               &name,
			TimeToLiveSpecification: &types.TimeToLiveSpecification{AttributeName: new(expiresAttribute), Enabled: new(true)},
		})
		// An interrupted creation may have turned it on, and DynamoDB refuses to do so twice.
		if created.Expires = err == nil || refusedAs(err, "ValidationException"); !created.Expires && t.code.OnAWS() {
			return err
		}
		info, err := attributevalue.MarshalMap(Info{Format: FormatVersion, Ends: ends})
		if err != nil {
			return err
		}
		maps.Copy(info, classRowKey())
		_, err = l.PutItem(ctx, &dynamodb.PutItemInput{TableName: l.table, Item: info})
		return err
	})
	return created, err
}

func hasClassIndexes(table *types.TableDescription) bool {
	var names []string
	if table != nil {
		for _, index := range table.GlobalSecondaryIndexes {
			names = append(names, aws.ToString(index.IndexName))
		}
	}
	return slices.Contains(names, rosterIndex) && slices.Contains(names, helpIndex)
}

func (t *Table) info(ctx context.Context, l *link, strong bool) (info Info, rcu float64, err error) {
	found, rcu, err := l.get(ctx, classRowKey(), strong, &info)
	switch {
	case refusedAs(err, "ValidationException"), err == nil && (!found || info.Format < 1):
		err = fmt.Errorf("the table %s %w, and was left as it is. If `ddblab class create %s` was interrupted, run it again",
			t.code.Table(), ErrNotAClass, t.code.Name)
	case info.Format > FormatVersion:
		err = fmt.Errorf("the class was created by a newer ddblab (format %d; this one reads up to %d); use the instructor's version",
			info.Format, FormatVersion)
	}
	info.Lab = oneLine(info.Lab, longestID)
	return info, rcu, err
}

// Delete removes the table, once its indexes and its own row show it to be a class.
func (t *Table) Delete(ctx context.Context) error {
	return t.use(ctx, func(l *link) error {
		described, err := l.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: l.table})
		if err != nil {
			return err
		}
		if !hasClassIndexes(described.Table) {
			return fmt.Errorf("the table %s %w, and was left as it is", t.code.Table(), ErrNotAClass)
		}
		if _, _, err := t.info(ctx, l, true); err != nil {
			return err
		}
		_, err = l.DeleteTable(ctx, &dynamodb.DeleteTableInput{TableName: l.table})
		return err
	})
}

// Point tells the class which lab to be at; "" for none.
func (t *Table) Point(ctx context.Context, lab string, now time.Time) error {
	return t.use(ctx, func(l *link) error {
		if _, _, err := t.info(ctx, l, true); err != nil {
			return err
		}
		_, err := l.UpdateItem(ctx, &dynamodb.UpdateItemInput{
			TableName: l.table, Key: classRowKey(), UpdateExpression: new("SET lab = :lab, pointedAt = :now"),
			ExpressionAttributeValues: row{":lab": str(lab), ":now": str(now.UTC().Format(time.RFC3339Nano))},
		})
		return err
	})
}

// LowerHand takes a hand out of the help index, unless it has been raised again since.
func (t *Table) LowerHand(ctx context.Context, seat Seat, hand Hand) error {
	return t.use(ctx, func(l *link) error {
		_, err := l.UpdateItem(ctx, &dynamodb.UpdateItemInput{
			TableName: l.table, Key: seat.key(handRow), UpdateExpression: new("REMOVE help, since"),
			ConditionExpression: new("n = :n"), ExpressionAttributeValues: row{":n": num(hand.Number)},
		})
		return unlessOvertaken(err)
	})
}

func unlessOvertaken(err error) error {
	if refusedAs(err, "ConditionalCheckFailedException") {
		return nil
	}
	return err
}

// Answer is a learner's latest graded answer, made safe to show. It has no files if there is none.
func (t *Table) Answer(ctx context.Context, seat Seat) (Answer, error) {
	var stored Answer
	err := t.use(ctx, func(l *link) error {
		_, _, err := l.get(ctx, seat.key(answerRow), true, &stored)
		return err
	})
	shown := Answer{Number: stored.Number, Exercise: oneLine(stored.Exercise, longestID), Files: map[string]string{}}
	for name, content := range abridge(stored.Files) {
		shown.Files[oneLine(name, longestID)] = text.Safe(content)
	}
	return shown, err
}

// abridge keeps as much of an answer's files as is worth showing.
func abridge(files map[string]string) map[string]string {
	kept, room := map[string]string{}, longestAnswer
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if room -= len(name) + longestID; room <= 0 {
			break
		}
		kept[name] = cut(files[name], min(room, longestAnswer*3/4))
		room -= len(kept[name])
	}
	return kept
}

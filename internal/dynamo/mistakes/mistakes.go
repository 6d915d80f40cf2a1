// Package mistakes explains, in simple words and with a next step, the errors
// and the silent surprises that people commonly meet in DynamoDB.
package mistakes

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
)

// Explain returns the likely cause of a refusal and what to do next, or "" if
// it has nothing to add to the service's message.
func Explain(r api.Request, e *api.Error) string {
	if e == nil {
		return ""
	}
	if e.Throttled() {
		return throttling(e)
	}
	table, index := api.Target(r)
	switch e.Code {
	case api.CodeResourceNotFound:
		if table == "" {
			return ""
		}
		return fmt.Sprintf("There is no usable table called %s. "+
			"Names are case-sensitive, an index is not a table, and a new table must be ACTIVE first. ListTables shows what exists.", table)
	case api.CodeResourceInUse:
		if r.Op == "CreateTable" {
			return fmt.Sprintf("A table called %s exists, and its key cannot be changed. To make it again, first delete it "+
				"and all its items: `aws dynamodb delete-table --table-name %[1]s`", table)
		}
		return "The table or an index is still changing. Repeat DescribeTable until all are ACTIVE, then try again."
	case api.CodeConditionFailed:
		return "The item did not meet the condition, so nothing changed. The attempt still used write capacity. " +
			"If you did not expect this, read the item and compare it with the condition."
	case api.CodeTransactionCanceled:
		return cancellation(e)
	case api.CodeCollectionLimit:
		return "With a local secondary index, all that shares a partition key is limited to 10 GB. " +
			"Spread the key, or use a global index, which has no such limit."
	}
	if tip := statementError(readOf(r).statement); tip != "" {
		return tip
	}
	// The first rule whose words are in the message decides.
	for _, rule := range rules() {
		if _, rest, found := strings.Cut(strings.ToLower(e.Message), strings.ToLower(rule.words)); found {
			subject := strings.Trim(strings.TrimPrefix(e.Message[max(len(e.Message)-len(rest), 0):], ":"), " ;.{}")
			return rule.explain(situation{r, index, e.Message, subject})
		}
	}
	return ""
}

// situation is what a rule knows.
type situation struct {
	api.Request
	index   string
	message string
	subject string // what the message says after the rule's words
}

type rule struct {
	words   string
	explain func(situation) string
}

func say(tip string) func(situation) string {
	return func(s situation) string { return strings.ReplaceAll(tip, "SUBJECT", s.subject) }
}

const (
	keyConditionRule = "A key condition is partitionKey = :value, and optionally AND one test of the sort key (=, <, <=, >, >=, " +
		"BETWEEN or begins_with). In a key of several attributes, all but the last one used take =. "
	leaveIndex      = "To keep an item out of an index, leave the key attribute out, or REMOVE it."
	oneIndexAtATime = "One UpdateTable creates or deletes one global index. Send one, wait until it is ACTIVE, then send the next."
	definitions     = "AttributeDefinitions lists exactly the attributes that are keys of the table or of an index. " +
		"Other attributes need no declaration: remove them, and add any key that is missing."
	cursor = "A start key is the whole LastEvaluatedKey of the same query. " +
		"For an index that is the index's keys and the table's. Pass it back unchanged."
)

func rules() []rule {
	return []rule{
		{"missed key schema element", missedKey},
		{"Query key condition not supported", unsupportedKeyCondition},
		{"Invalid operator used in KeyConditionExpression", say(keyConditionRule + "It cannot use SUBJECT. For OR or IN, " +
			"send one Query for each value and merge the results. Other tests go in a filter.")},
		{"one condition per key", say(keyConditionRule + "For a range, write sortKey BETWEEN :from AND :to, which includes both ends.")},
		{"Conditions can be of length 1 or 2", say(keyConditionRule + "Move the other tests to a filter, " +
			"or build them into the sort key.")},
		{"KeyConditions or KeyConditionExpression", say("A Query reads one partition key, " +
			"so it needs a key condition such as customerId = :c. To read everything, use Scan.")},
		{"Condition parameter type does not match", say(`The value's type is not the key's: {"S": "42"} and {"N": "42"} differ. ` +
			`DescribeTable shows each key's type under AttributeDefinitions.`)},
		{"non-primary key attributes: Primary key attribute", say("A Query cannot filter on SUBJECT, " +
			"a key of what it reads (a Scan can). Move that test to the key condition, where it also cuts the cost.")},
		{"Consistent reads are not supported on global", say("A global index is a copy that is updated after the write, " +
			"so it has no strong reads. Drop ConsistentRead, or read the item from the table by its key.")},
		{"does not project", say("A global index holds only the attributes that it projects, and cannot fetch others. " +
			"Read the rest from the table with BatchGetItem, or build an index that projects them.")},
		{"ALL_ATTRIBUTES is not supported", say("This index holds only some attributes. " +
			"Drop Select to get those, and read the rest from the table with BatchGetItem.")},
		{"Type mismatch for Index Key", indexKeyType},
		{"secondary index key", say("An index key cannot be empty. " + leaveIndex)},
		{"key attribute cannot contain an empty", say("A key cannot be empty. " +
			"If the value comes from a variable, check that it is set. " + leaveIndex)},
		{"enum value set: [B, N, S]", say("A key is a string (S), number (N) or binary (B), never a Boolean. " +
			"For a flag, use a string that is present only when true: that makes a sparse index.")},
		{"does not exactly match number of attributes defined", wrongDefinitions},
		{"AttributeDefinitions are not used", wrongDefinitions},
		{"not defined in AttributeDefinitions", wrongDefinitions},
		{"with correct Segment", say("In a parallel Scan, a start key belongs to one Segment of one TotalSegments. " +
			"Keep a separate one for each worker.")},
		{"starting key", say(cursor)},
		{"Exclusive Start Key", say(cursor)},
		{"key element does not match the schema", wrongKey},
		{"number of conditions on the keys is invalid", wrongKey},
		{"Missing the key", missingKey},
		{"Type mismatch for key", say("A key always has the type that the table was created with. " +
			"DescribeTable shows it under AttributeDefinitions.")},
		{"reserved keyword; reserved keyword", reservedWord},
		{"attribute value used in expression is not defined; attribute value", undefinedValue},
		{"document path is not defined; attribute name", say("Say which attribute SUBJECT stands for, in ExpressionAttributeNames " +
			`(--expression-attribute-names): {"SUBJECT": "theName"}.`)},
		{"unused in expressions: keys", unusedPlaceholder},
		{"keys' failed to satisfy constraint: Member must have length greater", say("A batch needs at least one key. " +
			"When the list is empty, skip the request.")},
		{"ExpressionAttributeValues must not be empty", say("If the expressions have no :value, remove ExpressionAttributeValues.")},
		{"ExpressionAttributeNames must not be empty", say("If the expressions have no #name, remove ExpressionAttributeNames.")},
		{"Values contains invalid key", say(`Each name in ExpressionAttributeValues starts with a colon, as in {":v": ...}.`)},
		{"Names contains invalid key", say(`Each name in ExpressionAttributeNames starts with #, as in {"#n": "name"}.`)},
		{"Syntax error", syntaxError},
		{"Invalid function name; function", unknownFunction},
		{"conditions on nested attributes", say("Write the name of the key attribute alone, with no table name or dot before it.")},
		{"cannot be converted to a numeric value", say(`The type N is for numbers only. For text, use the type S: {"S": "SUBJECT"}.`)},
		{"at 'select' failed", say("Select does not take attribute names. List them in ProjectionExpression (--projection-expression).")},
		{"requires upper bound to be greater", say("BETWEEN takes the lower value first, so swap the two. " +
			`Strings are compared byte by byte, so "10" is lower than "9".`)},
		{"first KeySchemaElement is not a HASH", say("In KeySchema, list the HASH element (the partition key) first.")},
		{"This attribute is part of the key", say("A table key never changes. " +
			"Put an item under the new key and delete the old one, in a transaction. An index key can be updated.")},
		{"does not have the specified index", say("The table has no readable index called SUBJECT. " +
			"Names are case-sensitive, and a new index cannot be read until it is ACTIVE. DescribeTable lists them.")},
		{"backfilling global secondary index", say("The index is still being filled. " +
			"Repeat DescribeTable until its IndexStatus is ACTIVE; the table's own status does not tell.")},
		{"index which already exists", say(NoNewProjection)},
		{"online index", say(oneIndexAtATime)},
		{"one global secondary index", say(oneIndexAtATime)},
		{"ReadCapacityUnits and WriteCapacityUnits must both be specified", say("A table is provisioned unless it says otherwise. " +
			"Set BillingMode to PAY_PER_REQUEST, or give ProvisionedThroughput.")},
	}
}

// NoLaterLocalIndex explains why UpdateTable takes no local indexes. Clients
// refuse that member themselves, so no error of the service carries it.
const NoLaterLocalIndex = "A local secondary index can only be made with its table. " +
	"Add a global index instead, or create a new table and copy the items."

// NoNewProjection explains why UpdateTable takes no projection for an index that exists. Clients refuse that member themselves.
const NoNewProjection = "You cannot change the projection or the keys of an index. " +
	"Create an index under a new name, and then delete the old one."

func unsupportedKeyCondition(s situation) string {
	// In a key of several attributes, a range is followed by one more test.
	if match := rangeThenMore().FindStringSubmatch(readOf(s.Request).keyCondition); match != nil && s.index != "" {
		d := readOf(s.Request)
		return fmt.Sprintf("%s takes a range, so %s cannot follow it. In a key of several attributes, only the last one that you test "+
			"can take a range. Use = for the others.", cmp.Or(d.names[match[1]], match[1]), cmp.Or(d.names[match[2]], match[2]))
	}
	return keyConditionRule + "A partition key takes only =, and no prefix or range. " +
		"Put that part in a sort key, and test other attributes in a filter."
}

var rangeThenMore = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)=\s*:\w+\s+AND\s+([#\w]+)\s*(?:[<>]=?\s*:\w+|BETWEEN\s+:\w+\s+AND\s+:\w+)\s+AND\s+([#\w]+)\s*=`)
})

func undefinedValue(s situation) string {
	tip := fmt.Sprintf("The expression uses %s, but ExpressionAttributeValues (--expression-attribute-values) has no value for it.",
		s.subject)
	if given := namesOf(readOf(s.Request).values); len(given) > 0 {
		return tip + " It has " + text.List(given) + ". Use the same name in both places."
	}
	return tip + " Add one under that name, with the colon."
}

func unusedPlaceholder(s situation) string {
	d := readOf(s.Request)
	if bare := strings.TrimLeft(s.subject, ":#"); slices.Contains(token().FindAllString(d.conditions(), -1), bare) {
		return fmt.Sprintf("The expression has %s where it needs the placeholder. Write %s.", bare, s.subject)
	}
	return fmt.Sprintf("No expression uses %s. Remove it, or check its spelling in the expressions.", s.subject)
}

// misspeltKey finds a name in a request that is a slip for the key attribute which the service missed.
func misspeltKey(names []string, key string) string {
	if near := text.Closest(key, names); near != "" {
		return didYouMean(near, []string{key})
	}
	return ""
}

// wrongDefinitions looks for a key whose name is spelled differently in AttributeDefinitions.
func wrongDefinitions(s situation) string {
	var defined []api.AttributeDefinition
	var keys []api.KeySchemaElement
	switch in := s.Input.(type) {
	case *api.CreateTableInput:
		defined, keys = in.AttributeDefinitions, slices.Clone(in.KeySchema)
		for _, index := range in.LocalSecondaryIndexes {
			keys = append(keys, index.KeySchema...)
		}
		for _, index := range in.GlobalSecondaryIndexes {
			keys = append(keys, index.KeySchema...)
		}
	case *api.UpdateTableInput:
		defined = in.AttributeDefinitions
		for _, update := range in.GlobalSecondaryIndexUpdates {
			if update.Create != nil {
				keys = append(keys, update.Create.KeySchema...)
			}
		}
	}
	keyNames := lists.Map(keys, func(key api.KeySchemaElement) string { return key.AttributeName })
	names := lists.Map(defined, func(d api.AttributeDefinition) string { return d.AttributeName })
	unused := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(keyNames, name) })
	for _, key := range keyNames {
		if near := text.Closest(key, unused); near != "" && !slices.Contains(names, key) {
			return fmt.Sprintf("KeySchema has %s, but AttributeDefinitions has %s. Spell both in the same way.", key, near)
		}
	}
	return definitions
}

func missingKey(s situation) string {
	key := strings.TrimSuffix(s.subject, " in the item")
	return fmt.Sprintf("Every item needs %s, because it is in the table's key. ", key) +
		cmp.Or(misspeltKey(namesOf(readOf(s.Request).key), key), "Add it to the item.")
}

func missedKey(s situation) string {
	d := readOf(s.Request)
	// Only the case is certain here: a name that is merely near, such as GSI1PK beside GSI2PK, may be the key of another index.
	for _, t := range d.tests(d.keyCondition) {
		if t.name != s.subject && strings.EqualFold(t.name, s.subject) {
			return didYouMean(t.name, []string{s.subject})
		}
	}
	if s.index != "" {
		return fmt.Sprintf("A Query on %s needs %s = :value, because %[2]s is in the key of that index. "+
			"Give a value for each attribute of the partition key. If the sort key has several attributes, use them from left to right. "+
			"To search without %[2]s, choose another index.", s.index, s.subject)
	}
	return fmt.Sprintf("This Query reads the table, whose key includes %s. "+
		"DynamoDB never picks an index for you: name one with IndexName (--index-name), or add %[1]s = :value.", s.subject)
}

func indexKeyType(s situation) string {
	if strings.Contains(s.subject, "Actual: NULL") || strings.Contains(s.subject, "Actual: BOOL") {
		return "An index key cannot be NULL or a Boolean, so the whole write was refused. " + leaveIndex
	}
	return "An attribute that is an index key must have the type in AttributeDefinitions, so the whole write was refused. " + leaveIndex
}

func wrongKey(s situation) string {
	if s.Op == "Query" || s.Op == "Scan" {
		return cursor
	}
	return "This needs exactly the table's key: the partition key, the sort key if there is one, the right types and nothing more. " +
		"With half a key, or an index's key, use Query."
}

func reservedWord(s situation) string {
	switch strings.ToUpper(s.subject) {
	case "NULL":
		return "You cannot write NULL in an expression. " + noNull
	case "TRUE", "FALSE":
		return noLiterals
	}
	names := readOf(s.Request).names
	for _, placeholder := range slices.Sorted(maps.Keys(names)) {
		if names[placeholder] == s.subject {
			return fmt.Sprintf("%s is a reserved word. Write %s in its place: your request already defines it.", s.subject, placeholder)
		}
	}
	return fmt.Sprintf(`%s is a reserved word. `+
		`Write #%[1]s in the expression, and add {"#%[1]s": `+
		`"%[1]s"} to ExpressionAttributeNames (--expression-attribute-names).`, s.subject)
}

func cancellation(e *api.Error) string {
	var causes []string
	for i, reason := range e.CancellationReasons {
		if reason.Code != "None" {
			causes = append(causes, fmt.Sprintf("action %d: %s", i+1, cmp.Or(reason.Message, reason.Code)))
		}
	}
	if causes == nil {
		return ""
	}
	return "A transaction is all or nothing, so nothing was written (" + strings.Join(causes, "; ") + "). " +
		"Read the item again before you retry: SDKs do not retry a cancelled transaction."
}

func throttling(e *api.Error) string {
	if len(e.ThrottlingReasons) == 0 {
		return "The request was throttled. Slow down, and retry after a pause that grows."
	}
	reason := e.ThrottlingReasons[0].Reason
	what := "the table"
	if _, index, ok := strings.Cut(e.ThrottlingReasons[0].Resource, "/index/"); ok {
		what = "index " + index
	}
	ceiling := "3,000 RCU"
	if strings.Contains(reason, "Write") {
		ceiling = "1,000 WCU"
	}
	tip := reason + ": "
	switch {
	case strings.Contains(reason, "KeyRange"):
		tip += fmt.Sprintf("one partition of %s is past its ceiling of %s a second, which holds on demand too. "+
			"Adding capacity does not raise it: spread the hot key over more values.", what, ceiling)
	case strings.Contains(reason, "Provisioned"):
		tip += fmt.Sprintf("%s has used its provisioned rate and its burst. Raise that rate, switch to on-demand, or slow down.", what)
	case strings.Contains(reason, "MaxOnDemand"):
		tip += fmt.Sprintf("%s has reached the maximum set in its OnDemandThroughput. Raise it, or slow down.", what)
	default:
		tip += fmt.Sprintf("%s has reached the account's quota. Slow down, or ask for a higher one.", what)
	}
	if strings.HasPrefix(reason, "IndexWrite") {
		tip += " When an index has too little capacity, DynamoDB refuses writes to its table."
	}
	return tip
}

package iam

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/api"
)

const arn = "arn:aws:dynamodb:us-east-1:123456789012:table/Cases"

func document(statements ...string) []byte {
	return fmt.Appendf(nil, `{"Version": "2012-10-17", "Statement": [%s]}`, strings.Join(statements, ","))
}

func when(effect, operator, key, values string) string {
	return fmt.Sprintf(`{"Effect": %q, "Action": "*", "Resource": "*", "Condition": {%q: {%q: %s}}}`, effect, operator, key, values)
}

func on(action, resource string) string {
	return fmt.Sprintf(`{"Effect": "Allow", "Action": %q, "Resource": %q}`, action, resource)
}

func TestDecisions(t *testing.T) {
	const (
		own     = `GetItem {"TableName": "Cases", "Key": {"pk": {"S": "north#1"}}}`
		foreign = `GetItem {"TableName": "Cases", "Key": {"pk": {"S": "south#1"}}}`
		titled  = `GetItem {"TableName": "Cases", "Key": {"pk": {"S": "north#1"}},
			"ProjectionExpression": "#t.part", "ExpressionAttributeNames": {"#t": "title"}}`
		mixed   = `BatchGetItem {"RequestItems": {"Cases": {"Keys": [{"pk": {"S": "north#1"}}, {"pk": {"S": "south#1"}}]}}}`
		written = `BatchWriteItem {"RequestItems": {"Cases": [{"PutRequest": {"Item": {"pk": {"S": "north#1"}}}},
			{"DeleteRequest": {"Key": {"pk": {"S": "south#1"}}}}]}}`
		scan    = `Scan {"TableName": "Cases"}`
		query   = `Query {"TableName": "Cases", "KeyConditionExpression": "pk = :p", "ExpressionAttributeValues": {":p": {"S": "south#1"}}}`
		indexed = `Query {"TableName": "Cases", "IndexName": "byTeam",
			"KeyConditionExpression": "team = :t", "ExpressionAttributeValues": {":t": {"S": "a"}}}`
		update = `UpdateItem {"TableName": "Cases", "Key": {"pk": {"S": "north#1"}},
			"UpdateExpression": "REMOVE title", "ConditionExpression": "attribute_exists(secret)"}`
		old    = `DeleteItem {"TableName": "Cases", "Key": {"pk": {"S": "north#1"}}, "ReturnValues": "ALL_OLD"}`
		prefix = `"${aws:PrincipalTag/Tenant}#*"`
	)
	all := on("*", "*")
	leading := when("Allow", "ForAllValues:StringLike", LeadingKeys, prefix)
	named := when("Allow", "ForAllValues:StringEquals", Attributes, `["pk", "title"]`)
	notOthers := when("Deny", "ForAnyValue:StringNotLike", LeadingKeys, prefix)
	for name, c := range map[string]struct {
		policy, request string
		want            Outcome
	}{
		"actions ignore case":           {on("DynamoDB:get*", arn), own, Allowed},
		"another action":                {on("dynamodb:Get?tem", arn), scan, Denied},
		"table names keep case":         {on("*", strings.ToLower(arn)), own, Denied},
		"a table is not its index":      {on("*", arn), indexed, Denied},
		"an index is not its table":     {on("*", arn+"/index/*"), query, Denied},
		"a wildcard crosses slashes":    {on("*", "arn:aws:dynamodb:*:*:table/Ca*"), indexed, Allowed},
		"a variable with no value":      {on("*", arn+"${aws:PrincipalTag/none}"), own, Denied},
		"own key":                       {leading, own, Allowed},
		"foreign key":                   {leading, foreign, Denied},
		"foreign query":                 {leading, query, Denied},
		"every key of a batch":          {leading, mixed, Denied},
		"every write of a batch":        {leading, written, Denied},
		"any key of a batch":            {when("Allow", "ForAnyValue:StringLike", LeadingKeys, prefix), mixed, Allowed},
		"Equals has no wildcards":       {when("Allow", "ForAllValues:StringEquals", LeadingKeys, prefix), own, Denied},
		"a scan has no leading keys":    {leading, scan, Allowed},
		"ForAnyValue needs a value":     {when("Allow", "ForAnyValue:StringLike", LeadingKeys, prefix), scan, Denied},
		"Null":                          {when("Allow", "Null", LeadingKeys, "false"), scan, Denied},
		"Deny wins":                     {all + "," + notOthers, mixed, Denied},
		"Deny that does not apply":      {all + "," + notOthers, own, Allowed},
		"leading keys of an index":      {leading, indexed, Undocumented},
		"an undocumented Deny":          {all + "," + notOthers, indexed, Undocumented},
		"a bare Allow settles it":       {leading + "," + all, indexed, Allowed},
		"so does the lack of any":       {notOthers, indexed, Denied},
		"Attributes alone leaks":        {named, own, Allowed},
		"top-level names":               {named, titled, Allowed},
		"names in a condition":          {named, update, Denied},
		"Select has a default":          {when("Allow", "StringEqualsIfExists", Select, `"SPECIFIC_ATTRIBUTES"`), own, Denied},
		"a projection sets Select":      {when("Allow", "StringEquals", Select, `"SPECIFIC_ATTRIBUTES"`), titled, Allowed},
		"Select of an index":            {when("Allow", "StringEquals", Select, `"ALL_PROJECTED_ATTRIBUTES"`), indexed, Allowed},
		"a write has no Select":         {when("Allow", "StringEquals", Select, `"SPECIFIC_ATTRIBUTES"`), update, Denied},
		"IfExists":                      {when("Allow", "StringEqualsIfExists", Select, `"SPECIFIC_ATTRIBUTES"`), update, Allowed},
		"negation holds without a key":  {when("Allow", "StringNotEquals", Select, `"COUNT"`), update, Allowed},
		"ReturnValues defaults to NONE": {when("Allow", "StringEquals", ReturnValues, `"NONE"`), update, Allowed},
		"ReturnValues":                  {when("Allow", "StringEquals", ReturnValues, `"NONE"`), old, Denied},
	} {
		t.Run(name, func(t *testing.T) {
			policy, err := Parse(document(c.policy))
			op, body, _ := strings.Cut(c.request, " ")
			sent, refusal := api.Decode(op, []byte(body))
			if err != nil || refusal != nil {
				t.Fatal(err, refusal)
			}
			requests, err := Describe(sent, map[string]Table{"Cases": {ARN: arn, PartitionKey: "pk"}})
			if err != nil {
				t.Fatal(err)
			}
			requests[0].Tags = map[string]string{"tenant": "north"}
			if got := policy.Decide(requests[0]); got.Outcome != c.want {
				t.Errorf("got %+v, want outcome %d", got, c.want)
			}
		})
	}
}

func TestTheRestIsRefusedByName(t *testing.T) {
	for name, policy := range map[string][]byte{
		"NotAction":        document(`{"Effect": "Allow", "NotAction": "*", "Resource": "*"}`),
		"Principal":        document(`{"Effect": "Allow", "Principal": "*"}`),
		"s3:GetObject":     document(on("s3:GetObject", "*")),
		"table/Cases":      document(on("*", "table/Cases")),
		"${aws:username}":  document(on("*", arn+"${aws:username}")),
		"IpAddress":        document(when("Allow", "IpAddress", "aws:SourceIp", `"192.0.2.0/24"`)),
		"aws:SourceVpc":    document(when("Allow", "StringEquals", "aws:SourceVpc", `"vpc"`)),
		"NullIfExists":     document(when("Allow", "NullIfExists", Select, `"true"`)),
		"ForAllValues:Str": document(when("Allow", "StringEquals", LeadingKeys, `"a"`)),
		"holds one value":  document(when("Allow", "ForAllValues:StringEquals", Select, `"COUNT"`)),
		"Version":          []byte(`{"Statement": []}`),
	} {
		if _, err := Parse(policy); !errors.Is(err, ErrOutsideSubset) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Describe(api.NewRequest(&api.ExecuteStatementInput{}), nil); !errors.Is(err, ErrOutsideSubset) {
		t.Errorf("PartiQL: got %v", err)
	}
}

func TestMalformedPolicies(t *testing.T) {
	for want, policy := range map[string][]byte{
		"no Statement":   document(),
		"Effect must":    document(`{"Effect": "allow"}`),
		"Resource needs": document(`{"Effect": "Allow", "Action": "*"}`),
		"double quotes":  document(when("Allow", "StringEquals", Select, "1")),
		"duplicate":      document(`{"Effect": "Allow", "Effect": "Deny"}`),
		"an object":      []byte("[]"),
		"larger than":    make([]byte, maxPolicySize+1),
	} {
		if _, err := Parse(policy); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

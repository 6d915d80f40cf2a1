package testrig

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"ddblab/internal/dynamo/engine/partiql"
)

// indexPageItems stands in for an index page that ends early.
const indexPageItems = 40

// LikeLocal puts a proxy in front of a server and returns its URL. The proxy adds the
// differences that the page "DynamoDB local usage notes" lists:
//
//   - access keys must be alphanumeric, and each key and Region has its own tables
//   - table names ignore case
//   - Segment and TotalSegments are ignored, and so is the Limit of ExecuteStatement
//   - a Query of an index ends its page early, since whole items count toward the 1 MB
//   - there are no tags or item collection metrics, and capacity figures are arbitrary
func LikeLocal(t testing.TB, upstream string) string {
	t.Helper()
	scope := regexp.MustCompile(`Credential=([A-Za-z0-9]+)/\d+/([a-z0-9-]+)/`)
	// Node closes a connection that has been idle for five seconds, even as it is being reused.
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Second}}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, op, _ := strings.Cut(r.Header.Get("X-Amz-Target"), ".")
		identity := scope.FindStringSubmatch(r.Header.Get("Authorization"))
		var request map[string]any
		switch {
		case identity == nil:
			refuse(w, "UnrecognizedClientException")
		case strings.Contains(op, "Tag") || op == "UntagResource":
			refuse(w, "UnknownOperationException")
		case json.UnmarshalRead(r.Body, &request) != nil:
			refuse(w, "SerializationException")
		default:
			db := database{prefix: identity[1] + "." + identity[2] + "."}
			if err := db.relay(w, r, client, upstream, op, request); err != nil {
				t.Logf("the proxy could not pass on a %s: %v", op, err)
				http.Error(w, err.Error(), http.StatusBadGateway)
			}
		}
	}))
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func refuse(w http.ResponseWriter, code string) {
	w.WriteHeader(http.StatusBadRequest)
	fmt.Fprintf(w, `{"__type":"com.amazonaws.dynamodb.v20120810#%s","message":"refused as DynamoDB Local would"}`, code)
}

// database keeps one identity's tables apart, for the length of a request.
type database struct {
	prefix string
	// spellings has each stored name, then the name as the request gave it.
	spellings []string
}

func (db *database) stored(name string) string {
	stored := db.prefix + strings.ToLower(name)
	db.spellings = append(db.spellings, `"`+stored+`"`, `"`+name+`"`)
	return stored
}

func (db *database) rename(request map[string]any) {
	if name, ok := request["TableName"].(string); ok {
		request["TableName"] = db.stored(name)
	}
	if statement, ok := request["Statement"].(string); ok {
		request["Statement"] = partiql.Rename(statement, db.stored)
	}
	if tables, ok := request["RequestItems"].(map[string]any); ok {
		renamed := map[string]any{}
		for name, requests := range tables {
			renamed[db.stored(name)] = requests
		}
		request["RequestItems"] = renamed
	}
	for _, member := range []string{"TransactItems", "TransactStatements", "Statements"} {
		parts, _ := request[member].([]any)
		for _, part := range parts {
			db.rename(part.(map[string]any))
		}
	}
	for _, member := range []string{"Get", "Put", "Update", "Delete", "ConditionCheck"} {
		if action, ok := request[member].(map[string]any); ok {
			db.rename(action)
		}
	}
}

func (db *database) relay(w http.ResponseWriter, r *http.Request, client *http.Client, upstream, op string, request map[string]any) error {
	db.rename(request)
	for _, ignored := range []string{"Segment", "TotalSegments", "ReturnItemCollectionMetrics"} {
		delete(request, ignored)
	}
	if limit, limited := request["Limit"].(float64); op == "Query" && request["IndexName"] != nil && (!limited || limit > indexPageItems) {
		request["Limit"] = indexPageItems
	} else if op == "ExecuteStatement" || op == "ListTables" {
		delete(request, "Limit")
	}
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	passed, err := http.NewRequestWithContext(r.Context(), http.MethodPost, upstream, bytes.NewReader(body))
	if err != nil {
		return err
	}
	passed.Header = r.Header.Clone()
	response, err := client.Do(passed)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if body, err = io.ReadAll(response.Body); err != nil {
		return err
	}
	reply := strings.NewReplacer(db.spellings...).Replace(string(body))
	if op == "ListTables" {
		var all struct{ TableNames []string }
		if err := json.Unmarshal(body, &all); err != nil {
			return err
		}
		var own []string
		for _, name := range all.TableNames {
			if unprefixed, found := strings.CutPrefix(name, db.prefix); found {
				own = append(own, `"`+unprefixed+`"`)
			}
		}
		reply = `{"TableNames":[` + strings.Join(own, ",") + `]}`
	}
	w.WriteHeader(response.StatusCode)
	_, err = io.WriteString(w, capacityFigure.ReplaceAllString(reply, `"CapacityUnits":777`))
	return err
}

var capacityFigure = regexp.MustCompile(`"CapacityUnits": ?[\d.]+`)

package endpoint_test

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"ddblab/checks"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/test/must"
)

// transport answers in place of the network.
type transport func(*http.Request) (*http.Response, error)

func (f transport) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestAWSIsRefusedBeforeAnythingIsSent(t *testing.T) {
	never := transport(func(r *http.Request) (*http.Response, error) {
		t.Errorf("a request was made for %s", r.URL)
		return nil, errors.ErrUnsupported
	})
	for url, reason := range map[string]string{
		"https://dynamodb.us-east-1.amazonaws.com":            "belongs to AWS",
		"DynamoDB.eu-west-1.AmazonAWS.com.:443/":              "belongs to AWS",
		"https://123456789012.ddb.us-east-1.amazonaws.com":    "belongs to AWS",
		"https://dynamodb.cn-north-1.amazonaws.com.cn":        "belongs to AWS",
		"https://dynamodb.us-east-1.api.aws":                  "belongs to AWS",
		"https://localhost@dynamodb.us-east-1.amazonaws.com/": "belongs to AWS",
		"https://dynamodb.us-east-1.amazonaws。com":            "not a URL",
		"http://me:secret@localhost:8000":                     "user name",
		"8000":                                                "not a URL",
		"localhost:80000":                                     "not a URL",
		"ftp://localhost":                                     "not a URL",
	} {
		_, err := endpoint.Open(t.Context(), endpoint.Config{URL: url, Home: t.TempDir(), Transport: never})
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: %v", url, err)
		}
	}
	if url, err := endpoint.ParseURL(" LocalHost:8000/ "); url != "http://localhost:8000" {
		t.Errorf("%q, %v", url, err)
	}
}

func TestOnlyDummyCredentialsAreSentAndNoRedirectIsFollowed(t *testing.T) {
	t.Setenv("AWS_ACCESS_KEY_ID", "users")
	t.Setenv("AWS_SESSION_TOKEN", "users")
	var sent []*http.Request
	redirect := transport(func(r *http.Request) (*http.Response, error) {
		sent = append(sent, r)
		elsewhere := http.Header{"Location": {"http://127.0.0.1:2"}}
		return &http.Response{StatusCode: http.StatusTemporaryRedirect, Header: elsewhere, Body: http.NoBody}, nil
	})
	_, err := endpoint.Open(t.Context(), endpoint.Config{URL: "http://127.0.0.1:1", Home: t.TempDir(), Transport: redirect})
	if !errors.Is(err, endpoint.ErrDown) || len(sent) != 1 {
		t.Fatalf("%d requests, %v", len(sent), err)
	}
	if h := sent[0].Header; !strings.Contains(h.Get("Authorization"), "Credential=ddblab/") || h.Get("X-Amz-Security-Token") != "" {
		t.Errorf("%v", h)
	}
}

func TestAFaultyEndpointGivesNoVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		onWrite func(api.Request) *api.Reply
		says    string
	}{
		"loses a write": {func(api.Request) *api.Reply { return &api.Reply{Output: &api.UpdateItemOutput{}} }, "lost a write"},
		"refuses a write": {func(r api.Request) *api.Reply {
			table, _ := api.Target(r)
			return &api.Reply{Err: api.Invalid("not on %s", table)}
		}, "(ValidationException: not on Orders)"},
		"was restarted": {func(api.Request) *api.Reply {
			return &api.Reply{Err: api.Errorf(api.CodeResourceNotFound, "no table")}
		}, "Was it restarted?"},
	} {
		t.Run(name, func(t *testing.T) {
			server := newFake(t)
			server.misbehave(func(r api.Request) *api.Reply {
				if r.Op == "UpdateItem" {
					return c.onWrite(r)
				}
				return nil
			})
			verdict, err := checks.Grader{}.Grade(t.Context(), referenceJob(t, "sparse-index/leave", server.url), nil)
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("%v, %v", verdict, err)
			}
			if left := tablesOn(t, server.url); len(left) > 0 {
				t.Errorf("left behind %v", left)
			}
		})
	}
}

func TestAnEndpointThatDiesMidwayGivesNoVerdict(t *testing.T) {
	server := newFake(t)
	_, err := checks.Grader{}.Grade(t.Context(), referenceJob(t, "stale-index/guard-the-action", server.url), func(p checks.Progress) {
		if p.Done > 0 {
			server.stop()
		}
	})
	if !errors.Is(err, endpoint.ErrDown) {
		t.Error(err)
	}
}

func TestACancelledGradingLeavesNothingBehind(t *testing.T) {
	server := newFake(t)
	ctx, cancel := context.WithCancel(t.Context())
	var filled atomic.Bool
	_, err := checks.Grader{}.Grade(ctx, referenceJob(t, "stale-index/guard-the-action", server.url), func(p checks.Progress) {
		if strings.HasPrefix(p.Stage, "filling") {
			filled.Store(true)
			cancel()
		}
	})
	cancel()
	if left := tablesOn(t, server.url); !filled.Load() || !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("progress %v, %v, left behind %v", filled.Load(), err, left)
	}
}

func TestAJournalDeletesOnlyTablesWithItsOwnPrefix(t *testing.T) {
	server, home := newFake(t), t.TempDir()
	follow(t, open(t, server.url, t.TempDir()))
	others := tablesOn(t, server.url)[0]
	must.Succeed(t, os.Mkdir(filepath.Join(home, "endpoint"), 0o755))
	for name, content := range map[string]string{"ddblab-1-2.json": `{"tables":["` + others + `"]}`, "ddblab-3-4.json": "{"} {
		must.Succeed(t, os.WriteFile(filepath.Join(home, "endpoint", name), []byte(content), 0o644))
	}
	open(t, server.url, home)
	if len(tablesOn(t, server.url)) != 1 {
		t.Error("another learner's table was deleted")
	}
}

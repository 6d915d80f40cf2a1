// Package wire serves an api.Handler over DynamoDB's HTTP protocol, to clients
// on the same machine only.
package wire

import (
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/valyala/fasthttp"

	"ddblab/internal/dynamo/engine/api"
)

const (
	// MaxBody is the service's limit on the size of a request.
	MaxBody = 16 << 20
	// Caller is the api.Request.Caller of requests that arrive over HTTP.
	Caller = "client"
	// CodeBackend is the error code that reports a failure of the api.Handler.
	// It goes with status 400, so that SDKs show it at once instead of retrying.
	CodeBackend = "BackendFailure"

	tablesTarget  = "DynamoDB_20120810"
	streamsTarget = "DynamoDBStreams_20120810"

	// notThisService is for `aws sts` and the like, which read errors only as XML.
	notThisService = "<ErrorResponse><Error><Code>" + api.CodeUnknownOperation + "</Code><Message>" +
		"This endpoint is ddblab, which serves only DynamoDB and needs no AWS account</Message></Error></ErrorResponse>"
)

// handler speaks the DynamoDB and DynamoDB Streams protocols. It checks no
// signatures, so it refuses whatever a web page could send: requests that a
// browser marks as its own, and those addressed to a name other than loopback.
type handler struct {
	backend  api.Handler
	closing  context.Context // ends with the server
	idPrefix string
}

func (h *handler) serve(c *fasthttp.RequestCtx) {
	// One request that meets a bug must not take everyone's tables with it.
	defer func() {
		if cause := recover(); cause != nil {
			h.refuse(c, fasthttp.StatusBadRequest, CodeBackend, "ddblab failed on this request: %v", cause)
		}
	}()
	header := &c.Request.Header
	switch host := string(header.Host()); {
	case !IsLoopback(host):
		const message = "ddblab answers only requests addressed to 127.0.0.1 or localhost, not to %q"
		h.refuse(c, fasthttp.StatusForbidden, api.CodeAccessDenied, message, host)
	case len(header.Peek("Origin")) > 0 || isFromPage(header.Peek("Sec-Fetch-Site")):
		const message = "ddblab does not answer requests from web pages; use the AWS CLI or an SDK"
		h.refuse(c, fasthttp.StatusForbidden, api.CodeAccessDenied, message)
	case !header.IsPost():
		c.Response.Header.Set("Allow", fasthttp.MethodPost)
		const message = "This is ddblab's DynamoDB endpoint; give its address to the AWS CLI or an SDK"
		h.refuse(c, fasthttp.StatusMethodNotAllowed, api.CodeUnknownOperation, message)
	case bytes.HasPrefix(header.ContentType(), []byte("application/x-www-form-urlencoded")) && header.Peek("X-Amz-Target") == nil:
		c.Error(notThisService, fasthttp.StatusBadRequest)
	case len(c.PostBody()) > MaxBody:
		h.unreadable(c, fasthttp.ErrBodyTooLarge)
	default:
		h.write(c, h.answer(host, string(header.Peek("X-Amz-Target")), c.PostBody()))
	}
}

// isFromPage reads Sec-Fetch-Site, which is "none" for an address typed by hand.
func isFromPage(site []byte) bool { return len(site) > 0 && string(site) != "none" }

// unreadable answers a request that could not be read as HTTP.
func (h *handler) unreadable(c *fasthttp.RequestCtx, err error) {
	if errors.Is(err, fasthttp.ErrBodyTooLarge) {
		const message = "Request size exceeded %d bytes; send fewer or smaller items at a time"
		h.refuse(c, fasthttp.StatusRequestEntityTooLarge, api.CodeValidation, message, MaxBody)
		return
	}
	h.refuse(c, fasthttp.StatusBadRequest, api.CodeSerialization, "The request could not be read as plain HTTP: %v", err)
}

func (h *handler) refuse(c *fasthttp.RequestCtx, status int, code, format string, args ...any) {
	h.write(c, api.Reply{Err: api.Errorf(code, format, args...)})
	c.SetStatusCode(status)
}

func (h *handler) write(c *fasthttp.RequestCtx, reply api.Reply) {
	body, status := api.Encode(c.Response.SwapBody(nil)[:0], reply)
	c.Response.SwapBody(body)
	c.SetStatusCode(status)
	c.SetContentType("application/x-amz-json-1.0")
	c.Response.Header.Set("X-Amz-Crc32", strconv.FormatUint(uint64(crc32.ChecksumIEEE(body)), 10))
	c.Response.Header.Set("X-Amzn-Requestid", h.idPrefix+strconv.FormatUint(c.ID(), 10))
}

func (h *handler) answer(host, target string, body []byte) api.Reply {
	op, err := operation(target)
	if err != nil {
		return api.Reply{Err: err}
	}
	request, err := api.Decode(op, body)
	if err != nil {
		return api.Reply{Err: err}
	}
	if op == "DescribeEndpoints" { // a client that follows the answer must come back here
		return api.Reply{Output: &api.DescribeEndpointsOutput{Endpoints: []api.Endpoint{{Address: host, CachePeriodInMinutes: 24 * 60}}}}
	}
	request.Caller = Caller
	reply, failure := h.backend.Handle(h.closing, request)
	if failure != nil {
		return api.Reply{Err: api.Errorf(CodeBackend, "ddblab could not carry out %s: %v", op, failure)}
	}
	return reply
}

// operation reads an X-Amz-Target header such as DynamoDB_20120810.Query.
func operation(target string) (string, *api.Error) {
	service, name, _ := strings.Cut(target, ".")
	if service != tablesTarget && service != streamsTarget {
		return "", api.Errorf(api.CodeUnknownOperation, "Unknown operation: "+
			"this endpoint serves only DynamoDB and DynamoDB Streams, and the request's X-Amz-Target is %q", target)
	}
	if op, known := api.Lookup(name); !known || op.Streams != (service == streamsTarget) {
		return "", api.UnknownOperation(name)
	}
	return name, nil
}

// IsLoopback reports whether a host, with or without a port, is this machine.
func IsLoopback(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if strings.EqualFold(host, "localhost") {
		return true
	}
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback()
}

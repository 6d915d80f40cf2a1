package api

import (
	"bytes"
	"net/http"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/dynamo/engine/item"
)

// Encode appends the JSON body of a reply to dst and gives its HTTP status.
func Encode(dst []byte, r Reply) (body []byte, status int) {
	var err error
	switch {
	case r.Err == nil:
		status = http.StatusOK
		body, err = appendOutput(dst, r.Output)
	case r.Err.Code == CodeInternal:
		status = http.StatusInternalServerError
		body, err = appendJSON(dst, r.Err.body())
	default:
		status = http.StatusBadRequest
		body, err = appendJSON(dst, r.Err.body())
	}
	if err != nil {
		return Encode(dst, Reply{Err: Errorf(CodeInternal, "The reply could not be written: %v", err)})
	}
	return body, status
}

// appendOutput writes the items of reads directly, because the JSON package
// would parse each one again, which is most of the cost of a large page.
func appendOutput(dst []byte, output any) ([]byte, error) {
	switch out := output.(type) {
	case nil:
		return append(dst, "{}"...), nil
	case *GetItemOutput:
		if out.Item != nil {
			return closeRead(out.Item.AppendJSON(append(dst, `{"Item":`...)), out.ConsumedCapacity)
		}
	case *QueryOutput:
		return appendPage(dst, out)
	case *ScanOutput:
		return appendPage(dst, (*QueryOutput)(out))
	}
	return appendJSON(dst, output)
}

func appendPage(dst []byte, page *QueryOutput) ([]byte, error) {
	dst = append(dst, '{')
	if page.Items != nil {
		dst = append(dst, `"Items":[`...)
		for i, it := range page.Items {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = it.AppendJSON(dst)
		}
		dst = append(dst, "],"...)
	}
	dst = strconv.AppendInt(append(dst, `"Count":`...), int64(page.Count), 10)
	dst = strconv.AppendInt(append(dst, `,"ScannedCount":`...), int64(page.ScannedCount), 10)
	if page.LastEvaluatedKey != nil {
		dst = page.LastEvaluatedKey.AppendJSON(append(dst, `,"LastEvaluatedKey":`...))
	}
	return closeRead(dst, page.ConsumedCapacity)
}

func closeRead(dst []byte, capacity *ConsumedCapacity) (body []byte, err error) {
	if capacity != nil {
		dst, err = appendJSON(append(dst, `,"ConsumedCapacity":`...), capacity)
	}
	return append(dst, '}'), err
}

var encoding = sync.OnceValue(func() json.Options {
	return json.JoinOptions(json.Deterministic(true), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true),
		json.WithMarshalers(json.MarshalToFunc(writeDouble)))
})

func appendJSON(dst []byte, value any) ([]byte, error) {
	buffer := bytes.NewBuffer(dst)
	err := json.MarshalWrite(buffer, value, encoding())
	return buffer.Bytes(), err
}

// writeDouble writes 1.0 rather than 1, as the service does; the AWS CLI prints what it gets.
func writeDouble(encoder *jsontext.Encoder, f float64) error {
	digits := strconv.AppendFloat(encoder.AvailableBuffer(), f, 'f', -1, 64)
	if bytes.IndexByte(digits, '.') < 0 {
		digits = append(digits, ".0"...)
	}
	return encoder.WriteValue(digits)
}

// errorBody is an Error as it travels. The service spells two of its members
// differently from one exception to the next.
type errorBody struct {
	Type                string               `json:"__type"`
	LowerMessage        string               `json:"message,omitzero"`
	Message             string               `json:",omitzero"`
	LowerReasons        []ThrottlingReason   `json:"throttlingReasons,omitempty"`
	ThrottlingReasons   []ThrottlingReason   `json:",omitempty"`
	CancellationReasons []CancellationReason `json:",omitempty"`
	Item                item.Item            `json:",omitzero"`
}

func (e *Error) body() errorBody {
	body := errorBody{
		Type: "com.amazonaws.dynamodb.v20120810#" + e.Code, LowerMessage: e.Message,
		ThrottlingReasons: e.ThrottlingReasons, CancellationReasons: e.CancellationReasons, Item: e.Item,
	}
	switch e.Code {
	case CodeValidation:
		body.Type = "com.amazon.coral.validate#" + e.Code
	case CodeSerialization, CodeUnknownOperation, CodeAccessDenied:
		body.Type = "com.amazon.coral.service#" + e.Code
	case CodeThrottling:
		body.Type = "com.amazon.coral.availability#" + e.Code
		body.LowerReasons, body.ThrottlingReasons = e.ThrottlingReasons, nil
	case CodeTransactionCanceled, CodeIdempotentMismatch:
		body.LowerMessage, body.Message = "", e.Message
	}
	return body
}

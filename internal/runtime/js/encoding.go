package js

import (
	"encoding/base64"
	"encoding/hex"
	"strings"

	"github.com/dop251/goja"
)

// encode gives the bytes that text stands for. As in Node, bad base64 and hex are not errors.
func (in *Instance) encode(text, encoding string) []byte {
	switch in.encodingName(encoding) {
	case "base64", "base64url":
		text, _, _ = strings.Cut(text, "=")
		text = strings.Map(base64Digit, text)
		if len(text)%4 == 1 {
			text = text[:len(text)-1]
		}
		data, _ := base64.RawStdEncoding.DecodeString(text)
		return data
	case "hex":
		data, _ := hex.DecodeString(text)
		return data
	case "latin1":
		var data []byte
		for _, r := range text {
			data = append(data, byte(r))
		}
		return data
	default:
		return []byte(text)
	}
}

func base64Digit(r rune) rune {
	switch {
	case r == '-':
		return '+'
	case r == '_':
		return '/'
	case r == '+' || r == '/' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z':
		return r
	}
	return -1
}

func (in *Instance) decode(data []byte, encoding string) string {
	switch in.encodingName(encoding) {
	case "base64":
		return base64.StdEncoding.EncodeToString(data)
	case "base64url":
		return base64.RawURLEncoding.EncodeToString(data)
	case "hex":
		return hex.EncodeToString(data)
	case "latin1":
		runes := make([]rune, len(data))
		for i, b := range data {
			runes[i] = rune(b)
		}
		return string(runes)
	default:
		return string([]rune(string(data))) // each bad byte becomes U+FFFD
	}
}

func (in *Instance) encodingName(given string) string {
	switch name := strings.ToLower(given); name {
	case "utf8", "utf-8":
		return "utf8"
	case "latin1", "binary", "ascii":
		return "latin1"
	case "base64", "base64url", "hex":
		return name
	}
	panic(in.newError("TypeError", "Unknown encoding: %s (a lab has utf8, base64, base64url, hex and latin1)", given))
}

func (in *Instance) bytesArgument(v goja.Value) []byte {
	data, ok := bytesOf(v)
	if !ok {
		const notBytes = "The argument must be of type string or an instance of Buffer, TypedArray, or DataView. Received %s"
		in.throw("TypeError", notBytes, v.String())
	}
	return data
}

func encodingHelpers() exports {
	return functions(map[string]function{
		"encode": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.vm.ToValue(in.vm.NewArrayBuffer(in.encode(c.Argument(0).String(), c.Argument(1).String())))
		},
		"decode": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.vm.ToValue(in.decode(in.bytesArgument(c.Argument(0)), c.Argument(1).String()))
		},
	})
}

func base64Exports() exports {
	invalid := func(in *Instance) *goja.Object {
		failure := in.newError("Error", "Invalid character")
		put(failure, "name", "InvalidCharacterError")
		return failure
	}
	return functions(map[string]function{
		"btoa": func(in *Instance, c goja.FunctionCall) goja.Value {
			text := c.Argument(0).String()
			if strings.ContainsFunc(text, func(r rune) bool { return r > 0xff }) {
				panic(invalid(in))
			}
			return in.vm.ToValue(in.decode(in.encode(text, "latin1"), "base64"))
		},
		"atob": func(in *Instance, c goja.FunctionCall) goja.Value {
			digits := strings.TrimRight(strings.Join(strings.Fields(c.Argument(0).String()), ""), "=")
			data, err := base64.RawStdEncoding.DecodeString(digits)
			if err != nil {
				panic(invalid(in))
			}
			return in.vm.ToValue(in.decode(data, "latin1"))
		},
	})
}

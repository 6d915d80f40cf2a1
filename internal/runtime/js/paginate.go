package js

import "github.com/dop251/goja"

// paging names the classes of a paginator and the members that link one page to the next.
type paging struct {
	module, client, command string
	inputToken, outputToken string
}

// paginator is written in Go so that each request is made from the learner's own loop, whose line
// an error can then give. Like the SDK's, it writes the token and the page size into the input.
func paginator(p paging) function {
	return func(in *Instance, c goja.FunctionCall) goja.Value {
		config, input := c.Argument(0), c.Argument(1).ToObject(in.vm)
		client := field(config, "client")
		token := field(config, "startingToken")
		if missing(token) {
			token = field(input, p.inputToken)
		}
		more := true
		step := func(page goja.Value, done bool) goja.Value {
			result := in.objectWith("value", page)
			put(result, "done", done)
			return result
		}
		end := func(goja.FunctionCall) goja.Value {
			more = false
			return in.invoke(in.vm.Get("Promise"), "resolve", step(goja.Undefined(), true))
		}
		arrived := in.callback(func(c goja.FunctionCall) goja.Value {
			previous := token
			token = field(c.Argument(0), p.outputToken)
			more = token.ToBoolean() && (!field(config, "stopOnSameToken").ToBoolean() || !token.StrictEquals(previous))
			return step(c.Argument(0), false)
		})

		pages := in.vm.NewObject()
		in.method(pages, "return", end)
		in.method(pages, "next", func(c goja.FunctionCall) goja.Value {
			if !more {
				return end(c)
			}
			more = false
			if !in.vm.InstanceOf(client, in.builtinObject(p.module, p.client)) {
				failure := in.newError("Error", "Invalid client, expected instance of %s", p.client)
				return in.invoke(in.vm.Get("Promise"), "reject", failure)
			}
			put(input, p.inputToken, token)
			if missing(input.Get("Limit")) {
				put(input, "Limit", field(config, "pageSize"))
			}
			request := in.construct(in.builtin(p.module, p.command), input)
			return in.invoke(in.invoke(client, "send", request), "then", arrived)
		})
		check(pages.SetSymbol(goja.SymAsyncIterator, func(c goja.FunctionCall) goja.Value { return c.This }))
		return pages
	}
}

func readPaginators(module, client string) exports {
	return functions(map[string]function{
		"paginateQuery": paginator(paging{module, client, "QueryCommand", "ExclusiveStartKey", "LastEvaluatedKey"}),
		"paginateScan":  paginator(paging{module, client, "ScanCommand", "ExclusiveStartKey", "LastEvaluatedKey"}),
	})
}

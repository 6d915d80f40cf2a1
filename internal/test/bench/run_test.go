//go:build external && linux

package bench

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
	"testing"

	"ddblab/internal/test/testrig"
)

// madeUpQuery has an expression, and so a shape, that no other n gives.
func madeUpQuery(n int) []byte {
	return frame("Query", fmt.Sprintf(`{"TableName":"orders","KeyConditionExpression":"#k%d = :v%[1]d",`+
		`"FilterExpression":"attribute_exists(a%[1]d)","ExpressionAttributeNames":{"#k%[1]d":"pk"},`+
		`"ExpressionAttributeValues":{":v%[1]d":{"S":"customer#%d"}}}`, n, n%(orderCount/perCustomer)))
}

func getOrder(n int) []byte {
	return frame("GetItem", fmt.Sprintf(`{"TableName":"orders","Key":%s}`, orderKey(n)))
}

func editOrder(n int) []byte {
	return frame("UpdateItem", fmt.Sprintf(`{"TableName":"orders","Key":%s,"UpdateExpression":"SET edits = edits + :one",`+
		`"ExpressionAttributeValues":{":one":{"N":"1"}}}`, orderKey(n%orderCount)))
}

// BenchmarkRunBesideServe loads the two in alternate turns, with the faults off.
func BenchmarkRunBesideServe(b *testing.B) {
	servers := []testrig.Server{testrig.Run(b, "--plain"), testrig.Serve(b, "--plain")}
	for _, server := range servers {
		loadOrders(b, server)
	}
	for _, w := range []struct {
		name    string
		request func(n int) []byte
	}{
		{"GetItem", getOrder},
		{"UpdateItem", editOrder},
		{"Query50", func(n int) []byte { return frame("Query", customerQuery(n%(orderCount/perCustomer))) }},
		{"Query50, each expression new", madeUpQuery},
	} {
		requests := make([][]byte, 4*orderCount)
		for n := range requests {
			requests[n] = w.request(n)
		}
		watched, served := connect(b, servers[0]), connect(b, servers[1])
		var onRun, onServe tally
		for range 2 * turns {
			watched.load(b, requests, turn, &onRun)
			served.load(b, requests, turn, &onServe)
		}
		measured := fmt.Sprintf("%.0f against %.0f a second, %.1f against %.1f µs of CPU",
			onRun.perSecond(), onServe.perSecond(), onRun.cpuMicros(), onServe.cpuMicros())
		record("run against serve: "+w.name, measured, onServe.perSecond()/onRun.perSecond(), "x time", goal{most: 1.2})
	}
}

// BenchmarkRunMemory sends a million requests with every bug that leaves something to remember. The table does not grow.
func BenchmarkRunMemory(b *testing.B) {
	const total, early = 1_000_000, 250_000
	// The load has no retries, and a short lag keeps the writes in flight from following the machine's speed.
	server := testrig.Run(b, "--without", "throttling", "--lag", "100ms")
	loadOrders(b, server)
	mix := []func(n int) []byte{madeUpQuery, getOrder, editOrder, func(n int) []byte { return getOrder((n - 1) % orderCount) },
		func(n int) []byte {
			return frame("BatchGetItem", fmt.Sprintf(`{"RequestItems":{"orders":{"Keys":[%s,%s]}}}`, orderKey(100*n), orderKey(100*n+50)))
		}}
	t := connect(b, server)
	peakAfter := func(from, to int) float64 {
		var group sync.WaitGroup
		var errs [connections]error
		for i, c := range t.conns {
			group.Go(func() {
				for round := from/len(mix) + i; round < to/len(mix); round += connections {
					for step := 0; step < len(mix) && errs[i] == nil; step++ {
						_, errs[i] = c.send(mix[step](round*len(mix) + step))
					}
				}
			})
		}
		group.Wait()
		must(b, errors.Join(errs[:]...))
		return statusMB(strconv.Itoa(server.PID), "VmHWM:")
	}
	before, after := peakAfter(0, early), peakAfter(early, total)
	measured := fmt.Sprintf("%.0f against %.0f MB", after, before)
	record("run: peak memory after 1,000,000 requests against 250,000", measured, after/before, "x memory", goal{most: 1.2})
}

package labs

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

func (s *source) copies(at string, copies []Copy) {
	for _, held := range copies {
		s.Expect(held == Indexes || held == Replicas, at, "only `indexes` and `replicas` can be held")
	}
}

func (s *source) steps(list string, steps []Step, checks map[string]bool) {
	for i, step := range steps {
		at := fmt.Sprintf("%s[%d]", list, i)
		verbs := count(step.Script != "", step.Call != "", step.Race != nil, step.Together != nil)
		verbs += count(step.Hold != nil, step.Settle, step.Wait > 0)
		onlyChecks := verbs == 0 && len(step.Checks) > 0
		s.Expect(verbs == 1 || onlyChecks, at, "a step does one of script, call, race, together, hold, settle and wait, or only has checks")
		manners := count(step.Pages != nil, step.Crash != "", step.Load != nil)
		s.Expect(step.Call != "" || manners+count(step.In != "", step.Each != "", step.Args != "") == 0,
			at, "in, each, args, pages, crash and load go with `call`")
		s.Expect(manners <= 1, at, "use only one of pages, crash and load in a step")
		s.Expect(step.Crash == "" || step.Crash == CrashStop || step.Crash == CrashRetry, at+".crash", "crash must be stop or retry")
		calm := step.Call != "" && step.Load == nil
		s.Expect(!step.Outage && !step.Blackout || calm, at+".outage", "outage and blackout go with a call that is not a load")
		s.Expect(step.Wait <= maxWait, at+".wait", "a step may wait at most %.0fh", maxWait.Hours())
		if step.Name != "" {
			s.id(at+".name", step.Name, map[string]bool{})
			s.Expect(step.Call != "" || step.Script != "", at+".name", "a name goes with a script or a call")
		}
		s.mentions(at+".script", step.Script)
		s.mentions(at+".in", step.In)
		s.copies(at+".hold", step.Hold)
		s.jq(at, map[string]JQ{"each": step.Each, "args": step.Args, "env": step.Env})
		if skew := step.Skew; skew != nil {
			s.Expect(step.Load != nil && min(skew.Keys, skew.Traffic) > 0 && max(skew.Keys, skew.Traffic) < 1,
				at+".skew", "skew goes with `load` and takes two shares, as in {keys: 0.01, traffic: 0.8}")
		}
		calls := 0.0
		for _, phase := range step.Load {
			complete := phase.Rate > 0 && phase.For >= time.Millisecond
			s.Expect(complete, at+".load", "each phase of a load needs `rate` and `for`, as in {rate: 100, for: 2s}")
			calls += float64(phase.Rate) * phase.For.Seconds()
		}
		s.Expect(calls <= maxLoadCalls, at+".load", "a load may make at most %d calls", maxLoadCalls)
		for _, inner := range slices.Concat(step.Race, step.Together) {
			s.Expect(inner.Call != "", at, "the steps inside race and together must be calls")
		}
		s.steps(at+".race", step.Race, checks)
		s.steps(at+".together", step.Together, checks)
		s.steps(at+".meanwhile", step.Meanwhile, checks)
		if step.Pages != nil {
			s.Expect(step.Pages.Rows != "" && step.Pages.Size > 0, at+".pages", "pages needs `rows`, the field that holds them, and `size`")
			s.steps(at+".pages.between", step.Pages.Between, checks)
		}
		for j, check := range step.Checks {
			s.check(fmt.Sprintf("%s.checks[%d]", at, j), check)
			checks[check.Name] = true
		}
	}
}

func (s *source) check(at string, c Check) {
	s.id(at+".name", c.Name, map[string]bool{})
	noteFirst(&s.checks, c.Name, at+".name")
	s.Expect(c.Advice != "", at, "a check needs `advice`: the likely cause and a next step")
	kinds := count(c.Returns != nil, c.State != nil, c.Budget != nil, c.Headroom != nil, c.Outsider != nil, c.Policy != nil, c.Never != "")
	s.Expect(kinds == 1, at, "a check is one of returns, state, budget, headroom, outsider, policy and never")
	s.Expect(!c.Always || c.Never != "", at+".always", "`always` goes with `never`")
	s.jq(at, map[string]JQ{"never": c.Never})
	for field, m := range map[string]*Match{".returns": c.Returns, ".state": c.State} {
		if m != nil {
			s.Expect((m.Value == "") != (m.Rows == ""), at+field, "expect either `value` or `rows`")
			for key, name := range map[string]string{"id": m.ID, "order": m.Order} {
				isName := name == "." || !strings.HasPrefix(name, ".")
				s.Expect(isName, at+field+"."+key, "`%s` is a field's name, not jq; leave out the dot", key)
			}
			s.Expect(m.First == "" || m.Order != "", at+field, "`first` needs an `order`")
			s.jq(at+field, map[string]JQ{"view": m.View, "value": m.Value, "rows": m.Rows, "first": m.First})
		}
	}
	s.Expect(c.State == nil || c.State.View != "" && c.State.What != "", at+".state", "state needs `view`, and `what` to name it")
	if h := c.Headroom; h != nil {
		s.Expect(h.Peak > 0 && h.Peak <= 1, at+".headroom", "peak is a share of the ceiling, such as 0.7")
	}
	if o := c.Outsider; o != nil {
		s.Expect(o.Identity != "" && o.Secrets != "", at+".outsider", "outsider needs `identity` and `secrets`")
		s.jq(at+".outsider", map[string]JQ{"identity": o.Identity, "secrets": o.Secrets, "untouched": o.Untouched})
	}
	if p := c.Policy; p != nil {
		complete := p.File != "" && (p.Expect == Allow || p.Expect == Deny)
		s.Expect(complete, at+".policy", "policy needs `file`, and `expect` of allow or deny")
		s.Expect(!p.Only || p.Expect == Allow, at+".policy", "`only` goes with `expect: allow`")
		s.jq(at+".policy", map[string]JQ{"tags": p.Tags})
	}
	if b := c.Budget; b != nil {
		s.Expect(*b != Budget{Average: b.Average}, at+".budget", "the budget bounds nothing")
		s.jq(at+".budget", map[string]JQ{
			"rcu": b.RCU, "wcu": b.WCU, "requests": b.Requests, "read": b.Read, "wcuPerSecond": b.WCUPerSecond,
			"readPerReturned": b.ReadPerReturned, "inFlight": b.InFlight, "roundTrips": b.RoundTrips,
		})
	}
}

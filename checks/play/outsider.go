package play

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/labs"
)

// intrude has callers from other tenants repeat each call word for word, cursors included, under their own
// identities. They go on until one learns a secret or changes what is guarded.
func (r *run) intrude(outsider *labs.Outsider, calls []*history.Call) (*history.Intrusion, error) {
	identities, err := r.all(outsider.Identity)
	if err != nil {
		return nil, err
	}
	secrets, err := r.all(outsider.Secrets)
	if err != nil {
		return nil, err
	}
	for _, identity := range identities {
		for _, whole := range calls {
			for _, original := range whole.Parts() {
				intrusion, err := r.repeatAs(identity, original, secrets, cmp.Or(outsider.Untouched, "empty"))
				if err != nil || intrusion != nil {
					return intrusion, err
				}
			}
		}
	}
	return nil, nil
}

func (r *run) all(expression labs.JQ) ([]any, error) {
	return r.stage.Oracle.All(r.ctx, expression, r.Records, r.scope(nil))
}

func (r *run) repeatAs(identity any, original *history.Call, secrets []any, guarded labs.JQ) (*history.Intrusion, error) {
	if len(original.Args) == 0 {
		return nil, fmt.Errorf("the check outsider needs a call whose first argument is an identity, and %s has none", original.Title())
	}
	before, err := r.all(guarded)
	if err != nil {
		return nil, err
	}
	replay := &labs.Step{Call: original.Function, As: "outsider", Args: "$rows", MayThrow: true}
	made, err := r.step(replay, slices.Concat([]any{identity}, original.Args[1:]))
	if err != nil {
		return nil, err
	}
	made[0].Copied = true
	if secret := disclosed(made[0], secrets); secret != "" {
		return &history.Intrusion{Call: made[0], Secret: secret}, nil
	}
	after, err := r.all(guarded)
	if err != nil || reflect.DeepEqual(before, after) {
		return nil, err
	}
	return &history.Intrusion{Call: made[0]}, nil
}

// disclosed finds a secret in a call's result or error that was not already in its arguments.
func disclosed(c *history.Call, secrets []any) string {
	told, known := fmt.Sprint(c.Result), fmt.Sprint(c.Args)
	if c.Thrown != nil {
		told = c.Thrown.Message
	}
	for _, value := range secrets {
		if secret := oracle.Text(value); strings.Contains(told, secret) && !strings.Contains(known, secret) {
			return secret
		}
	}
	return ""
}

//go:build external

package class

import (
	"testing"
	"time"

	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
)

func TestCrowdOnDynalite(t *testing.T) {
	code := createOn(t, testrig.Dynalite(t).URL)
	playCrowd(t, code, func(time.Duration) {})
	must.Value(0, Open(code, Network{}).Delete(t.Context()))
}

package schema

import (
	"cmp"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// Capacity is a rate in units per second.
type Capacity struct{ Read, Write int64 }

// Throughput is the capacity settings of a table or GSI. A zero rate is one
// that was not set.
type Throughput struct {
	Provisioned Capacity
	OnDemandMax Capacity
	Warm        Capacity
}

const (
	maxUnits  = 1_000_000_000_000 // the service's bound on a provisioned rate
	removeCap = -1
)

// throughputRequest is the three capacity members that tables and GSIs share.
type throughputRequest struct {
	provisioned *api.ProvisionedThroughput
	onDemand    *api.OnDemandThroughput
	warm        *api.WarmThroughput
}

// apply changes the settings that the request mentions and drops those that
// belong to the other billing mode.
func (t *Throughput) apply(r throughputRequest, onDemand bool) error {
	if onDemand {
		t.Provisioned = Capacity{}
	} else {
		t.OnDemandMax = Capacity{}
	}
	if p := r.provisioned; p != nil {
		if p.ReadCapacityUnits > maxUnits {
			return item.Invalidf("Given value %d for ReadCapacityUnits is out of bounds", p.ReadCapacityUnits)
		}
		if p.WriteCapacityUnits > maxUnits {
			return item.Invalidf("Given value %d for WriteCapacityUnits is out of bounds", p.WriteCapacityUnits)
		}
		t.Provisioned = Capacity{p.ReadCapacityUnits, p.WriteCapacityUnits}
	}
	if o := r.onDemand; o != nil {
		if err := cmp.Or(
			setCap(&t.OnDemandMax.Read, o.MaxReadRequestUnits, "MaxReadRequestUnits", onDemand),
			setCap(&t.OnDemandMax.Write, o.MaxWriteRequestUnits, "MaxWriteRequestUnits", onDemand),
		); err != nil {
			return err
		}
	}
	if w := r.warm; w != nil {
		return cmp.Or(
			raiseWarm(&t.Warm.Read, w.ReadUnitsPerSecond, "ReadUnitsPerSecond"),
			raiseWarm(&t.Warm.Write, w.WriteUnitsPerSecond, "WriteUnitsPerSecond"),
		)
	}
	return nil
}

func setCap(limit *int64, units int64, member string, onDemand bool) error {
	switch {
	case units == 0:
	case !onDemand:
		return invalidParameter("%s for OnDemandThroughput cannot be specified when table BillingMode is PROVISIONED.", member)
	case units == removeCap:
		*limit = 0
	case units < 0:
		return invalidParameter("Requested %s for OnDemandThroughput is outside of valid range", member)
	default:
		*limit = units
	}
	return nil
}

func raiseWarm(warm *int64, units int64, member string) error {
	if units != 0 && units < *warm {
		return invalidParameter("Requested %s for WarmThroughput is lower than current WarmThroughput, "+
			"decreasing WarmThroughput is not supported", member)
	}
	*warm = max(*warm, units)
	return nil
}

func (t *Table) setThroughput(r throughputRequest) error {
	if t.OnDemand && r.provisioned != nil {
		return invalidParameter("Neither ReadCapacityUnits nor WriteCapacityUnits can be specified when BillingMode is PAY_PER_REQUEST")
	}
	return t.apply(r, t.OnDemand)
}

func (x *Index) setThroughput(r throughputRequest, onDemand bool) error {
	if onDemand && r.provisioned != nil {
		return invalidParameter("ProvisionedThroughput should not be specified for index: %s when BillingMode is PAY_PER_REQUEST", x.Name)
	}
	return x.apply(r, onDemand)
}

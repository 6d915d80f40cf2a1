package engine

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/internal/dynamo/engine/traffic"
)

func (e *Engine) describe(t *table, status string) *api.TableDescription {
	if e.config.Plain {
		t.recount(e.now)
	}
	id := sha256.Sum256(fmt.Append(nil, t.Name, t.created.UnixNano()))
	d := &api.TableDescription{
		TableName: t.Name, TableStatus: status, TableArn: t.primary.arn(), KeySchema: t.Schema(),
		TableId:          fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16]),
		CreationDateTime: api.Timestamp{Time: t.created},
		ItemCount:        t.primary.reported.items, TableSizeBytes: t.primary.reported.bytes,
		ProvisionedThroughput: describeProvisioned(t.Throughput), OnDemandThroughput: describeCaps(t.Throughput),
		WarmThroughput: e.describeWarm(t.primary), DeletionProtectionEnabled: t.Protected,
	}
	for _, a := range t.Attributes {
		definition := api.AttributeDefinition{AttributeName: a.Name, AttributeType: a.Kind.String()}
		d.AttributeDefinitions = append(d.AttributeDefinitions, definition)
	}
	if !t.onDemandSince.IsZero() {
		since := api.Timestamp{Time: t.onDemandSince}
		d.BillingModeSummary = &api.BillingModeSummary{BillingMode: "PROVISIONED", LastUpdateToPayPerRequestDateTime: since}
		if t.OnDemand {
			d.BillingModeSummary.BillingMode = "PAY_PER_REQUEST"
		}
	}
	if t.Class != "" {
		d.TableClassSummary = &api.TableClassSummary{TableClass: t.Class}
	}
	if t.stream != nil {
		d.LatestStreamArn, d.LatestStreamLabel = t.stream.ARN, t.stream.Label
	}
	if t.Stream != "" {
		d.StreamSpecification = &api.StreamSpecification{StreamEnabled: true, StreamViewType: t.Stream}
	}
	for _, ix := range t.indexes {
		e.describeIndex(d, ix)
	}
	return d
}

func (e *Engine) describeIndex(d *api.TableDescription, ix *index) {
	projection := &api.Projection{ProjectionType: ix.Projection, NonKeyAttributes: ix.NonKey}
	if ix.Local {
		d.LocalSecondaryIndexes = append(d.LocalSecondaryIndexes, api.LocalSecondaryIndexDescription{
			IndexName: ix.Name, KeySchema: ix.Schema(), Projection: projection, IndexArn: ix.arn(),
			ItemCount: ix.reported.items, IndexSizeBytes: ix.reported.bytes,
		})
		return
	}
	global := api.GlobalSecondaryIndexDescription{
		IndexName: ix.Name, KeySchema: ix.Schema(), Projection: projection, IndexArn: ix.arn(),
		ItemCount: ix.reported.items, IndexSizeBytes: ix.reported.bytes, IndexStatus: ix.build.status(),
		ProvisionedThroughput: describeProvisioned(ix.Throughput), OnDemandThroughput: describeCaps(ix.Throughput),
		WarmThroughput: (*api.GlobalSecondaryIndexWarmThroughputDescription)(e.describeWarm(ix)),
	}
	if phase := ix.build.phase; phase == allocating || phase == backfilling {
		global.Backfilling = new(phase == backfilling)
	}
	d.GlobalSecondaryIndexes = append(d.GlobalSecondaryIndexes, global)
}

func describeProvisioned(t schema.Throughput) *api.ProvisionedThroughputDescription {
	return &api.ProvisionedThroughputDescription{ReadCapacityUnits: t.Provisioned.Read, WriteCapacityUnits: t.Provisioned.Write}
}

func describeCaps(t schema.Throughput) *api.OnDemandThroughput {
	if t.OnDemandMax == (schema.Capacity{}) {
		return nil
	}
	const uncapped = -1
	return &api.OnDemandThroughput{
		MaxReadRequestUnits: cmp.Or(t.OnDemandMax.Read, uncapped), MaxWriteRequestUnits: cmp.Or(t.OnDemandMax.Write, uncapped),
	}
}

func (e *Engine) describeWarm(ix *index) *api.TableWarmThroughputDescription {
	return &api.TableWarmThroughputDescription{
		ReadUnitsPerSecond:  int64(ix.gate.Rate(e.now, traffic.Read).Warm),
		WriteUnitsPerSecond: int64(ix.gate.Rate(e.now, traffic.Write).Warm),
		Status:              ix.build.status(),
	}
}

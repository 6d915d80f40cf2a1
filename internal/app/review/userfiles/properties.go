package userfiles

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
)

// The members of a definition that change how a table behaves here.
var (
	indexMembers   = []string{"LocalSecondaryIndexes", "GlobalSecondaryIndexes"}
	keyMembers     = append([]string{"TableName", "AttributeDefinitions", "KeySchema"}, indexMembers...)
	settingMembers = []string{
		"BillingMode", "ProvisionedThroughput", "OnDemandThroughput", "WarmThroughput", "TableClass", "StreamSpecification",
	}
)

// propertyNames are the names that a kind of definition may have, separated by spaces.
type propertyNames struct {
	kind         string
	table, index string
}

const (
	sharedNames = `TableName AttributeDefinitions KeySchema LocalSecondaryIndexes GlobalSecondaryIndexes VectorIndexes
		BillingMode WarmThroughput StreamSpecification SSESpecification `
	sharedIndexNames = "IndexName KeySchema Projection WarmThroughput "
	regionalNames    = "ProvisionedThroughput OnDemandThroughput "
	globalNames      = `ReadOnDemandThroughputSettings ReadProvisionedThroughputSettings
		WriteOnDemandThroughputSettings WriteProvisionedThroughputSettings `
)

// apiNames are those of CreateTableInput and TableDescription in the API model.
var apiNames = propertyNames{
	kind: "CreateTable or DescribeTable",
	table: sharedNames + regionalNames + `ArchivalSummary BillingModeSummary CreationDateTime DeletionProtectionEnabled
		DisassociationProtectionEnabled GlobalTableSettingsReplicationMode GlobalTableSourceArn GlobalTableVersion GlobalTableWitnesses
		ItemCount LatestStreamArn LatestStreamLabel MultiRegionConsistency Replicas ResourcePolicy RestoreSummary SSEDescription
		TableArn TableClass TableClassSummary TableId TableSizeBytes TableStatus Tags`,
	index: sharedIndexNames + regionalNames + "Backfilling IndexArn IndexSizeBytes IndexStatus ItemCount",
}

// resourceNames are those of CloudFormation's resource schemas, and of SAM's schema.
var resourceNames = map[string]propertyNames{
	tableType: {
		kind: tableType,
		table: sharedNames + regionalNames + `ContributorInsightsSpecification DeletionProtectionEnabled ImportSourceSpecification
			KinesisStreamSpecification PointInTimeRecoverySpecification ResourcePolicy TableClass Tags TimeToLiveSpecification`,
		index: sharedIndexNames + regionalNames + "ContributorInsightsSpecification",
	},
	globalTableType: {
		kind: globalTableType,
		table: sharedNames + globalNames + `GlobalTableSourceArn GlobalTableWitnesses MultiRegionConsistency
			Replicas TimeToLiveSpecification`,
		index: sharedIndexNames + globalNames,
	},
	simpleTableType: {
		kind:  simpleTableType,
		table: "PointInTimeRecoverySpecification PrimaryKey ProvisionedThroughput SSESpecification TableName Tags",
	},
}

// noteStrangers says which names of a table and its indexes are not valid, and returns them.
// They are no reason to refuse a file, since AWS adds names.
func (l *loader) noteStrangers(s *source, table string, all object, valid propertyNames) (strangers []string) {
	const mostTold = 10
	collect := func(members object, names string) {
		known := strings.Fields(names)
		for _, name := range slices.Sorted(maps.Keys(members)) {
			if slices.Contains(known, name) || len(strangers) == mostTold {
				continue
			}
			if near := text.Closest(name, known); near != "" && members[near] == nil {
				name += " (the nearest is " + near + ")"
			}
			strangers = lists.AppendNew(strangers, text.Cut(name, longestWhy))
		}
	}
	collect(all, valid.table)
	for _, index := range indexesOf(all) {
		collect(asObject(index), valid.index)
	}
	if len(strangers) > 0 {
		l.note(s, "%s has names that are not known in %s, and AWS may refuse them: %s", table, valid.kind, text.List(strangers))
	}
	return strangers
}

// withStrangers adds a likely cause to the refusal of a table, since a refused file shows no notes.
func withStrangers(err error, strangers []string) error {
	if err == nil || len(strangers) == 0 {
		return err
	}
	return fmt.Errorf("%w. These names are not known: %s", err, text.List(strangers))
}

func indexesOf(table object) []any {
	return slices.Concat(asList(table["LocalSecondaryIndexes"]), asList(table["GlobalSecondaryIndexes"]))
}

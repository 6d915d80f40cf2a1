package terraform

import (
	"cmp"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/api"
)

const onDemand, provisioned = "PAY_PER_REQUEST", "PROVISIONED"

// addTable adds an aws_dynamodb_table and returns its name, which is empty if the table is left out.
func (r *Result) addTable(t resource) string {
	var keys reader
	in := &api.CreateTableInput{KeySchema: keySchema(&keys, t.arguments)}
	for _, attribute := range keys.blocks(t.arguments, "attribute") {
		define(in, keys.text(attribute, "name"), keys.text(attribute, "type"))
	}
	globals, locals := keys.blocks(t.arguments, "global_secondary_index"), keys.blocks(t.arguments, "local_secondary_index")
	for _, index := range globals {
		in.GlobalSecondaryIndexes = append(in.GlobalSecondaryIndexes,
			api.GlobalSecondaryIndex{KeySchema: keySchema(&keys, index), Projection: projection(&keys, index)})
	}
	for _, index := range locals {
		key := keySchema(&keys, arguments{"hash_key": t.arguments["hash_key"], "range_key": index["range_key"]})
		in.LocalSecondaryIndexes = append(in.LocalSecondaryIndexes,
			api.LocalSecondaryIndex{KeySchema: key, Projection: projection(&keys, index)})
	}
	if keys.err != nil {
		r.leaveOut(t, keys.err)
		return ""
	}
	if len(in.KeySchema) == 0 {
		r.note(t.place, "is left out, since it has no hash_key")
		return ""
	}

	in.TableName = r.tableName(t)
	r.setBilling(t, in)
	for i, block := range globals {
		index := &in.GlobalSecondaryIndexes[i]
		index.IndexName = r.indexName(t, block, "name", index.KeySchema)
		index.ProvisionedThroughput = r.capacity(t, in, block, "read_capacity", "write_capacity")
		index.OnDemandThroughput, index.WarmThroughput = r.throughput(t, in, block)
	}
	for i, block := range locals {
		in.LocalSecondaryIndexes[i].IndexName = r.indexName(t, block, "name", in.LocalSecondaryIndexes[i].KeySchema)
	}
	r.setOptions(t, in)
	r.Tables = append(r.Tables, Table{File: t.file, Place: t.place, Input: in})
	return in.TableName
}

// addIndex adds an aws_dynamodb_global_secondary_index to its table.
func (r *Result) addIndex(x resource) {
	var keys reader
	table := keys.text(x.arguments, "table_name")
	index := api.GlobalSecondaryIndex{
		KeySchema:  keySchema(&keys, x.arguments),
		Projection: projection(&keys, keys.block(x.arguments, "projection")),
	}
	extended := new(api.CreateTableInput)
	for _, key := range keys.blocks(x.arguments, "key_schema") {
		define(extended, keys.text(key, "attribute_name"), keys.text(key, "attribute_type"))
	}
	t := r.named(table)
	if keys.err != nil {
		r.leaveOut(x, keys.err)
		return
	}
	if t == nil {
		r.note(x.place, "is left out, since its table is not among those that were read")
		return
	}
	in := t.Input
	index.IndexName = r.indexName(x, x.arguments, "index_name", index.KeySchema)
	var rates reader
	block := rates.block(x.arguments, "provisioned_throughput")
	r.onDemandIfUnknown(x, in, rates.err)
	index.ProvisionedThroughput = r.capacity(x, in, block, "read_capacity_units", "write_capacity_units")
	index.OnDemandThroughput, index.WarmThroughput = r.throughput(x, in, x.arguments)
	in.AttributeDefinitions = lists.AppendNew(in.AttributeDefinitions, extended.AttributeDefinitions...)
	in.GlobalSecondaryIndexes = append(in.GlobalSecondaryIndexes, index)
}

// addAttachment adds a resource that belongs to a table, once the tables have been added.
func (r *Result) addAttachment(kind string, attachment resource) {
	switch kind {
	case indexType:
		r.addIndex(attachment)
	case scalingType:
		r.addScalingTarget(attachment)
	case replicaType:
		r.note(attachment.place, "is not applied, since replication is not modelled")
	}
}

// define adds an attribute once, since the provider keeps them in a set.
func define(in *api.CreateTableInput, name, kind string) {
	in.AttributeDefinitions = lists.AppendNew(in.AttributeDefinitions, api.AttributeDefinition{AttributeName: name, AttributeType: kind})
}

// keySchema reads key_schema blocks or, without them, hash_key and range_key. A state has both.
func keySchema(keys *reader, from arguments) (schema []api.KeySchemaElement) {
	add := func(name, role string) {
		if name != "" {
			schema = append(schema, api.KeySchemaElement{AttributeName: name, KeyType: role})
		}
	}
	var blocks reader
	for _, key := range blocks.blocks(from, "key_schema") {
		add(blocks.text(key, "attribute_name"), blocks.text(key, "key_type"))
	}
	if hashKey, _ := from["hash_key"].(string); len(schema) > 0 || blocks.err != nil && hashKey == "" {
		keys.err = cmp.Or(keys.err, blocks.err)
		return schema
	}
	add(keys.text(from, "hash_key"), "HASH")
	add(keys.text(from, "range_key"), "RANGE")
	return schema
}

func projection(keys *reader, from arguments) *api.Projection {
	return &api.Projection{
		ProjectionType:   keys.text(from, "projection_type"),
		NonKeyAttributes: lists.AppendNew(nil, keys.texts(from, "non_key_attributes")...),
	}
}

func (r *Result) tableName(t resource) string {
	var names reader
	name := names.text(t.arguments, "name")
	if name != "" && r.named(name) == nil {
		return name
	}
	standIn := r.standIn(t.label)
	switch {
	case names.err != nil:
		r.note(t.place, "is called %s here, since %v", standIn, names.err)
	case name == "":
		r.note(t.place, "is called %s here, since its name is empty", standIn)
	default: // as in two regions or accounts
		r.note(t.place, "is called %s here, since another table is called %s", standIn, name)
	}
	return standIn
}

func (r *Result) indexName(t resource, index arguments, argument string, key []api.KeySchemaElement) string {
	var names reader
	name := names.text(index, argument)
	if names.err != nil {
		attributes := lists.Map(key, func(k api.KeySchemaElement) string { return k.AttributeName })
		name = r.standIn(strings.Join(append(attributes, "index"), "-"))
		r.note(t.place, "has an index that is called %s here, since %v", name, names.err)
	}
	return name
}

func (r *Result) setBilling(t resource, in *api.CreateTableInput) {
	var mode reader
	in.BillingMode = cmp.Or(mode.text(t.arguments, "billing_mode"), provisioned)
	r.onDemandIfUnknown(t, in, mode.err)
	in.ProvisionedThroughput = r.capacity(t, in, t.arguments, "read_capacity", "write_capacity")
	in.OnDemandThroughput, in.WarmThroughput = r.throughput(t, in, t.arguments)
}

func (r *Result) onDemandIfUnknown(t resource, in *api.CreateTableInput, why error) {
	if why != nil && in.BillingMode != onDemand {
		in.BillingMode = onDemand
		r.note(t.place, "runs on demand here, since %v", why)
	}
}

func (r *Result) capacity(t resource, in *api.CreateTableInput, from arguments, read, write string) *api.ProvisionedThroughput {
	var rates reader
	units := &api.ProvisionedThroughput{ReadCapacityUnits: rates.number(from, read), WriteCapacityUnits: rates.number(from, write)}
	r.onDemandIfUnknown(t, in, rates.err)
	if *units == (api.ProvisionedThroughput{}) {
		return nil
	}
	return units
}

// throughput reads the on-demand limits and the warm throughput of a table or an index.
func (r *Result) throughput(t resource, in *api.CreateTableInput, from arguments) (*api.OnDemandThroughput, *api.WarmThroughput) {
	units := func(block, name string) int64 {
		var rates reader
		n := rates.number(rates.block(from, block), name)
		r.without(t, block, rates.err)
		return max(n, 0)
	}
	limits := &api.OnDemandThroughput{
		MaxReadRequestUnits:  units("on_demand_throughput", "max_read_request_units"),
		MaxWriteRequestUnits: units("on_demand_throughput", "max_write_request_units"),
	}
	if *limits == (api.OnDemandThroughput{}) || in.BillingMode != onDemand {
		limits = nil
	}
	warm := &api.WarmThroughput{
		ReadUnitsPerSecond:  units("warm_throughput", "read_units_per_second"),
		WriteUnitsPerSecond: units("warm_throughput", "write_units_per_second"),
	}
	if *warm == (api.WarmThroughput{}) {
		warm = nil
	}
	return limits, warm
}

func (r *Result) setOptions(t resource, in *api.CreateTableInput) {
	var class, stream, replicas reader
	in.TableClass = class.text(t.arguments, "table_class")
	r.without(t, "table class", class.err)
	if stream.text(t.arguments, "stream_enabled") == "true" {
		if view := stream.text(t.arguments, "stream_view_type"); view != "" {
			in.StreamSpecification = &api.StreamSpecification{StreamEnabled: true, StreamViewType: strings.ToUpper(view)}
		}
	}
	r.without(t, "stream", stream.err)
	if len(replicas.blocks(t.arguments, "replica")) > 0 || replicas.err != nil {
		r.note(t.place, "runs without replicas, since replication is not modelled")
	}
}

func (r *Result) without(t resource, setting string, why error) {
	if why != nil {
		r.note(t.place, "runs without its %s, since %v", setting, why)
	}
}

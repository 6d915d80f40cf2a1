// Package terraform finds the DynamoDB tables in Terraform's source files, states and plans.
// It sees only the text that it is given: it opens no file and no connection.
package terraform

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/api"
)

const (
	tableType   = "aws_dynamodb_table"
	indexType   = "aws_dynamodb_global_secondary_index"
	replicaType = "aws_dynamodb_table_replica"
	scalingType = "aws_appautoscaling_target"
)

// File is one of the user's files.
type File struct{ Name, Text string }

// Table is a table that was found.
type Table struct {
	File string
	// Place is "FILE:LINE: ADDRESS", or "FILE: ADDRESS" for a state or a plan.
	Place   string
	Input   *api.CreateTableInput
	Scaling []Scaling
}

// Result is what the files define.
type Result struct {
	Tables []Table
	// Notes are sentences that say what was assumed, passed over or could not be resolved.
	Notes []string
	// Unresolved counts the tables and indexes that are left out for want of a value.
	Unresolved int
}

// resource is one instance of a resource, from source or from JSON.
type resource struct {
	file, place string
	// label stands in for a name that is not known.
	label string
	arguments
}

func (r *Result) note(place, format string, args ...any) {
	r.Notes = lists.AppendNew(r.Notes, place+" "+fmt.Sprintf(format, args...)+".")
}

func (r *Result) leaveOut(what resource, why error) {
	r.Unresolved++
	r.note(what.place, "is left out, since %v", why)
}

func (r *Result) named(name string) *Table {
	if at := slices.IndexFunc(r.Tables, func(t Table) bool { return t.Input.TableName == name }); at >= 0 {
		return &r.Tables[at]
	}
	return nil
}

// standIn makes a valid table name of a label, which no other table has.
func (r *Result) standIn(label string) string {
	const shortestName = 3
	stem := strings.Trim(regexp.MustCompile(`[^\w.-]+`).ReplaceAllString(label, "-"), "-")
	if len(stem) < shortestName {
		stem = "table-" + stem
	}
	name := stem
	for n := 2; r.named(name) != nil; n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

func isRead(kind string) bool {
	return slices.Contains([]string{tableType, indexType, replicaType, scalingType}, kind)
}

// labelOf shortens an address to what its author chose: module.shop.aws_dynamodb_table.orders[0] becomes shop.orders.
func labelOf(address string) string {
	address = strings.TrimSuffix(strings.TrimSuffix(address, "[0]"), "."+tableType+".this")
	return regexp.MustCompile(`(^|\.)(module|`+tableType+`)\.`).ReplaceAllString(address, "$1")
}

package terraform

import "strings"

// Scaling is the auto scaling of the reads, or the writes, of a table or of one of its GSIs.
type Scaling struct {
	Index string // "" for the table
	Write bool
	// Maximum is a number, or empty if it is not known.
	Maximum string
}

// addScalingTarget reads an aws_appautoscaling_target, whose resource_id is table/NAME or table/NAME/index/NAME.
func (r *Result) addScalingTarget(target resource) {
	if target.arguments["service_namespace"] != "dynamodb" {
		return
	}
	var names reader
	table, index, _ := strings.Cut(strings.TrimPrefix(names.text(target.arguments, "resource_id"), "table/"), "/index/")
	write := strings.HasSuffix(names.text(target.arguments, "scalable_dimension"), "WriteCapacityUnits")
	switch t := r.named(table); {
	case names.err != nil:
		r.note(target.place, "is not applied, since %v", names.err)
	case t == nil:
		r.note(target.place, "is not applied, since its table is not among those that were read")
	default:
		t.scale(index, write, target.arguments["max_capacity"])
	}
}

// addModuleScaling reads the auto scaling inputs of terraform-aws-modules/dynamodb-table.
func (r *Result) addModuleScaling(t *Table, call resource) {
	var settings reader
	if settings.text(call.arguments, "autoscaling_enabled") == "true" {
		if reads := settings.block(call.arguments, "autoscaling_read"); len(reads) > 0 {
			t.scale("", false, reads["max_capacity"])
		}
		if writes := settings.block(call.arguments, "autoscaling_write"); len(writes) > 0 {
			t.scale("", true, writes["max_capacity"])
		}
		indexes := settings.block(call.arguments, "autoscaling_indexes")
		for _, name := range sortedKeys(indexes) {
			t.scale(name, false, settings.block(indexes, name)["read_max_capacity"])
			t.scale(name, true, settings.block(indexes, name)["write_max_capacity"])
		}
	}
	r.without(call, "auto scaling", settings.err)
}

func (t *Table) scale(index string, write bool, maximum any) {
	units, _ := maximum.(string)
	t.Scaling = append(t.Scaling, Scaling{index, write, units})
}

package terraform

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// shown is the output of terraform show -json, for a state or a plan, or else a state file itself.
type shown struct {
	Values  shownValues `json:"values"`
	Planned shownValues `json:"planned_values"`
	Changes []struct {
		Address string `json:"address"`
		Deposed string `json:"deposed"`
		Change  struct {
			AfterUnknown any `json:"after_unknown"`
		} `json:"change"`
	} `json:"resource_changes"`
	Stored []storedResource `json:"resources"`
}

type shownValues struct {
	Root shownModule `json:"root_module"`
}

type shownModule struct {
	Resources []shownResource `json:"resources"`
	Children  []shownModule   `json:"child_modules"`
}

type shownResource struct {
	Address string `json:"address"`
	Mode    string `json:"mode"`
	Type    string `json:"type"`
	Deposed string `json:"deposed_key"`
	Values  any    `json:"values"`
}

type storedResource struct {
	Module    string `json:"module"`
	Mode      string `json:"mode"`
	Type      string `json:"type"`
	Name      string `json:"name"`
	Instances []struct {
		Key        any    `json:"index_key"`
		Deposed    string `json:"deposed"`
		Attributes any    `json:"attributes"`
	} `json:"instances"`
}

// ReadState finds the tables in the output of terraform show -json, or in a state file. Of a plan, it reads what would exist afterwards.
func ReadState(file string, data []byte) (*Result, error) {
	var document shown
	if err := json.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	unknowns := map[string]any{}
	for _, change := range document.Changes {
		if change.Deposed == "" {
			unknowns[change.Address] = change.Change.AfterUnknown
		}
	}
	result := new(Result)
	attachments := map[string][]resource{}
	count := 0
	for _, one := range document.resources() {
		if one.Mode != "managed" || one.Deposed != "" || !isRead(one.Type) {
			continue
		}
		if count++; count > maxInstances {
			return nil, errTooManyInstances
		}
		values, _ := withUnknowns(one.Values, unknowns[one.Address]).(arguments)
		found := resource{file: file, place: file + ": " + one.Address, label: labelOf(one.Address), arguments: values}
		if one.Type == tableType {
			result.addTable(found)
		} else {
			attachments[one.Type] = append(attachments[one.Type], found)
		}
	}
	for _, kind := range sortedKeys(attachments) {
		for _, attachment := range attachments[kind] {
			result.addAttachment(kind, attachment)
		}
	}
	return result, nil
}

func (s shown) resources() []shownResource {
	all := s.Planned.Root.appendTo(s.Values.Root.appendTo(nil))
	for _, stored := range s.Stored {
		for _, instance := range stored.Instances {
			address := strings.TrimPrefix(stored.Module+"."+stored.Type+"."+stored.Name, ".")
			if instance.Key != nil {
				address += fmt.Sprintf("[%#v]", instance.Key)
			}
			all = append(all, shownResource{address, stored.Mode, stored.Type, instance.Deposed, instance.Attributes})
		}
	}
	return all
}

func (m shownModule) appendTo(all []shownResource) []shownResource {
	all = append(all, m.Resources...)
	for _, child := range m.Children {
		all = child.appendTo(all)
	}
	return all
}

// withUnknowns makes arguments of JSON. A plan leaves out what it does not know, and marks it as true in a tree of the same shape.
func withUnknowns(value, marks any) any {
	if marks == true {
		return unknown{"Terraform knows it only after apply"}
	}
	switch value := value.(type) {
	case arguments:
		marked, _ := marks.(arguments)
		// The provider marks these as unknown when they are not set.
		delete(marked, "warm_throughput")
		if marked["global_secondary_index"] == true {
			delete(marked, "global_secondary_index")
		}
		for name := range marked {
			if _, given := value[name]; !given {
				value[name] = nil
			}
		}
		for name, member := range value {
			value[name] = withUnknowns(member, marked[name])
		}
	case []any:
		marked, _ := marks.([]any)
		marked = append(marked, make([]any, len(value))...)
		for i, element := range value {
			value[i] = withUnknowns(element, marked[i])
		}
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	}
	return value
}

package partiql

import (
	"testing"

	"ddblab/internal/dynamo/engine/api"
)

func TestWritesItems(t *testing.T) {
	const read, write = `{"Statement": "select * from T where id = 'a'"}`, `{"Statement": "DELETE FROM T WHERE id = 'a'"}`
	for statement, want := range map[string]bool{read: false, write: true} {
		for op, body := range map[string]string{
			"ExecuteStatement":      statement,
			"BatchExecuteStatement": `{"Statements": [` + statement + `]}`,
			"ExecuteTransaction":    `{"TransactStatements": [` + statement + `]}`,
		} {
			if request, err := api.Decode(op, []byte(body)); err != nil || WritesItems(request) != want {
				t.Errorf("%s %s: want %v (%v)", op, statement, want, err)
			}
		}
	}
}

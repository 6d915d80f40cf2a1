package partiql

import "testing"

func TestRename(t *testing.T) {
	for statement, want := range map[string]string{
		`select a.from, "FROM" from /* from x */ Orders.byStage where b = 'FROM c'`: `select a.from, "FROM" from /* from x */ ` +
			`"p-Orders".byStage where b = 'FROM c'`,
		`INSERT INTO "a.b" VALUE {'update': 1}`: `INSERT INTO "p-a.b" VALUE {'update': 1}`,
		`UPDATE Orders SET a = 1 WHERE pk = ?`:  `UPDATE "p-Orders" SET a = 1 WHERE pk = ?`,
	} {
		if got := Rename(statement, func(table string) string { return "p-" + table }); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

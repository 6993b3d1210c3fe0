package table

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strings"
)

const jsonNull = "null"

// writeJSON writes an array with one object on each line, keys in the columns' order.
func writeJSON(w io.Writer, t *Table, rows iter.Seq[*row]) error {
	separator := "[\n"
	for r := range rows {
		members := t.cells(func(c column) string { return `"` + c.key + `": ` + jsonValue(c, r) })
		if _, err := fmt.Fprintf(w, "%s  {%s}", separator, strings.Join(members, ", ")); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := io.WriteString(w, "\n]\n")
	return err
}

func jsonValue(c column, r *row) string {
	switch {
	case c.number != nil:
		return exact(c.number(r), jsonNull)
	case c.list != nil:
		var items []string
		for _, v := range c.list(r) {
			items = append(items, exact(v, jsonNull))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case c.text(r) == "":
		return jsonNull
	}
	quoted, _ := json.Marshal(c.text(r)) // a string cannot fail
	return string(quoted)
}

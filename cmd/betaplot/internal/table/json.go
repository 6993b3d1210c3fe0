package table

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/posterior"
)

const jsonNull = "null"

// writeJSON writes an array with one object on each line, keys in the columns' order.
func writeJSON(w io.Writer, _ *Table, lines iter.Seq[[]string]) error {
	separator := "[\n"
	for members := range lines {
		if _, err := fmt.Fprintf(w, "%s  {%s}", separator, strings.Join(members, ", ")); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := io.WriteString(w, "\n]\n")
	return err
}

func jsonCell(c *column, r *row) string { return `"` + c.key + `": ` + jsonValue(c, r) }

func jsonValue(c *column, r *row) string {
	switch {
	case c.number != nil:
		return jsonNumber(c.number(r))
	case c.json != nil:
		return c.json(r)
	case c.text(r) == "":
		return jsonNull
	}
	quoted, _ := json.Marshal(c.text(r)) // a string cannot fail
	return string(quoted)
}

// jsonNumber gives null for an infinity too, which JSON cannot write.
func jsonNumber(v float64) string {
	if math.IsInf(v, 0) {
		return jsonNull
	}
	return exact(v, jsonNull)
}

func jsonList(numbers []float64) string {
	items := make([]string, len(numbers))
	for i, v := range numbers {
		items[i] = jsonNumber(v)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func jsonIntervals(intervals []posterior.Interval) string {
	if len(intervals) == 0 {
		return jsonNull
	}
	items := make([]string, len(intervals))
	for i, in := range intervals {
		items[i] = jsonList([]float64{in.Low, in.High})
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// exact returns every digit of a number, or none if it does not exist.
func exact(v float64, none string) string {
	const leastWithoutExponent, leastLarge = 1e-6, 1e21
	if math.IsNaN(v) {
		return none
	}
	if v != 0 && math.Abs(v) < leastWithoutExponent || math.Abs(v) >= leastLarge {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

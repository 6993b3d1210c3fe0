package flipfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const openEnd = math.MaxInt

type lineRange struct{ first, last int }

// A lineList is the lines of --lines, in rising order.
type lineList []lineRange

// parseLines takes an empty text for every line, and returns nil for a wrong one.
func parseLines(text string) (lines lineList) {
	for item := range strings.SplitSeq(cmp.Or(text, ":"), ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(item), ":")
		if !isRange {
			to = from
		}
		first, badFirst := strconv.Atoi(cmp.Or(from, "1"))
		last, badLast := strconv.Atoi(cmp.Or(to, strconv.Itoa(openEnd)))
		if badFirst != nil || badLast != nil || item == "" || first < 1 || last < first || !lines.endsBefore(first) {
			return nil
		}
		lines = append(lines, lineRange{first, last})
	}
	return lines
}

func (l lineList) endsBefore(line int) bool { return len(l) == 0 || l[len(l)-1].last < line }

func (l lineList) has(line int) bool {
	i, _ := slices.BinarySearchFunc(l, line, func(r lineRange, line int) int { return cmp.Compare(r.last, line) })
	return i < len(l) && l[i].first <= line
}

// without leaves out some lines, which rise, and the ranges that start past the end.
func (l lineList) without(lines []int, end int) lineList {
	var kept lineList
	for _, r := range l {
		for _, line := range lines {
			if r.first <= line && line <= r.last {
				kept = append(kept, lineRange{r.first, line - 1})
				r.first = line + 1
			}
		}
		kept = append(kept, r)
	}
	return slices.DeleteFunc(kept, func(r lineRange) bool { return r.first > min(r.last, end) })
}

func (l lineList) String() string {
	items := make([]string, len(l))
	for i, r := range l {
		items[i] = fmt.Sprint(r.first)
		if r.last > r.first {
			items[i] += strings.TrimSuffix(fmt.Sprint(":", r.last), fmt.Sprint(openEnd))
		}
	}
	return strings.Join(items, ",")
}

// onlySkipsTop is true of a list such as 5:, which says where a table starts and
// nothing about its totals.
func (l lineList) onlySkipsTop() bool { return len(l) == 1 && l[0].first > 1 && l[0].last == openEnd }

package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A grouper finds the group of each row.
type grouper struct {
	flips          *collector
	origin, prefix string // the table's name in notes, and the start of its groups' names
	by             []int

	all    []*group
	byKey  map[string]*group // under each spelling that was met
	byName map[string]*group // under its name in NFC, and in one case and width unless --case keeps them
}

func joinNames(first, second string) string {
	if first == "" || second == "" {
		return cmp.Or(first, second)
	}
	return first + ", " + second
}

// keyOf returns a row's own part of its group's name, as it is spelled.
func (g *grouper) keyOf(r *row) (key string, err error) {
	if g.flips.Rows == rowsGroups {
		return strconv.Itoa(r.line), nil
	}
	for _, column := range g.by {
		switch cell := r.cell(column); cell {
		case "":
			return "", errors.New("the --by column is empty; name the group, or leave the line out with --lines")
		case uncomputed:
			return "", errors.New(uncomputedCause)
		default:
			key = joinNames(key, cell)
		}
	}
	return key, nil
}

func (g *grouper) groupOf(r *row) (*group, error) {
	if len(g.all) == 1 && len(g.by) == 0 && g.flips.Rows != rowsGroups {
		return g.all[0], nil
	}
	key, err := g.keyOf(r)
	if found := g.byKey[key]; found != nil || err != nil {
		return found, err
	}
	key = strings.Clone(key)
	name := norm.NFC.String(joinNames(g.prefix, key))
	folded := name
	if g.flips.Case != caseKeep {
		folded = norm.NFC.String(cases.Fold().String(width.Fold.String(strings.TrimSuffix(name, "."))))
	}
	found := g.byName[folded]
	if found == nil {
		if found, err = g.flips.newGroup(name, g.origin, r.order); err != nil {
			return nil, err
		}
		g.all = append(g.all, found)
	} else if found.name != name && g.flips.Case == "" {
		cause := fmt.Sprintf("the names %s and %s differ only in letter case", quote(found.name), quote(name))
		if !strings.EqualFold(found.name, name) {
			cause += ", width or a final full stop"
		}
		return nil, &question{cause: cause, readings: answers("case", caseIgnore, caseKeep)}
	}
	g.byKey[key], g.byName[folded] = found, found
	return found, nil
}

// close numbers the groups of --rows groups, now that the totals are known.
func (g *grouper) close() {
	if g.flips.Rows == rowsGroups {
		for i, each := range slices.SortedFunc(slices.Values(g.all), byFirstRow) {
			each.name = joinNames(g.prefix, strconv.Itoa(i+1))
		}
	}
}

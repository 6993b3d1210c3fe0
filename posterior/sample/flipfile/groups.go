package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/betaplot/betaplot/posterior/sample"
)

func joinNames(first, second string) string {
	if first == "" || second == "" {
		return cmp.Or(first, second)
	}
	return first + ", " + second
}

// asSeen returns a name with single plain spaces, and without the marks that have
// no shape. Joiners and the tags of emoji stay, since they shape their neighbours.
func asSeen(name string) string {
	name = strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Cf, char) && !unicode.In(char, unicode.Join_Control, unicode.Other_Grapheme_Extend) {
			return -1
		}
		return char
	}, name)
	return strings.Join(strings.Fields(name), " ")
}

// keyOf returns a row's own part of its group's name, as it is spelled.
func (c *counter) keyOf(r *row) (key string, err error) {
	if c.Rows == rowsGroups {
		return strconv.Itoa(r.line), nil
	}
	for _, column := range c.by {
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

// groupOf finds or makes a row's group.
func (c *counter) groupOf(r *row) (*group, error) {
	key, err := c.keyOf(r)
	if found := c.byKey[key]; found != nil || err != nil {
		return found, err
	}
	key = strings.Clone(key)
	name := norm.NFC.String(joinNames(c.groupPrefix(), asSeen(key)))
	folded := name
	if c.Case != caseKeep {
		folded = norm.NFC.String(cases.Fold().String(width.Fold.String(strings.TrimSuffix(name, "."))))
	}
	found := c.byName[folded]
	switch {
	case isGarbled(c.groupPrefix() + key):
		return nil, askEncoding(joinNames(c.groupPrefix(), key))
	case found == nil && len(c.flips.groups) == sample.MaxGroups:
		return nil, fmt.Errorf("there are more groups than the limit of %d", sample.MaxGroups)
	case found == nil:
		found = &group{name: name, origin: c.origin, firstRow: r.order}
		c.groups, c.flips.groups = append(c.groups, found), append(c.flips.groups, found)
	case found.name != name && c.Case == "":
		const cause = "the names %s and %s differ only in letter case, width or a final full stop"
		return nil, ask(answers("case", caseIgnore, caseKeep), cause, quote(found.name), quote(name))
	}
	c.byKey[key], c.byName[folded] = found, found
	return found, nil
}

// groupPrefix tells a counter's groups from those of other tables and columns.
func (c *counter) groupPrefix() string {
	if len(c.counters) > 1 {
		return joinNames(c.prefix, c.title())
	}
	return c.prefix
}

package flipfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/internal/number"
)

// maxSpellings bounds the values that a coder remembers, and searches for each cell.
const maxSpellings = 32

// A coder tells heads from tails in one column.
type coder struct {
	vocabulary
	pair        *pair  // the known pair that the column keeps to, once it shows
	other       string // the one unlisted value, where the vocabulary is open
	seen        []spelling
	noneIsValue bool // None stands beside words other than true and false
}

type spelling struct {
	text string
	side side
}

// newCoder takes the column's pair from its first cells, since T alone is
// tails beside H but true beside F.
func newCoder(words vocabulary, cells []string) *coder {
	c := &coder{vocabulary: words}
	for _, cell := range slices.Concat(cells, words.all()) {
		for flip := range words.flipsOf(sampleOf(cell)) {
			value := normal(flip)
			if pairs := pairsOf(value); len(pairs) == 1 && c.pair == nil && len(words.all()) == 0 {
				c.pair = pairs[0]
			}
			isBoolean := len(pairsOf(value, "true"))+len(pairsOf(value, "истина")) > 0
			isOther := !isBoolean && !number.Is(value) && !words.isMissing(value) && !isTotalLabel(value)
			c.noneIsValue = c.noneIsValue || isOther || value == "heads" || value == "tails"
		}
	}
	return c
}

func (c *coder) isMissing(value string) bool {
	return c.vocabulary.isMissing(value) && (value != "none" || !c.noneIsValue)
}

func (c *coder) side(text string) side {
	for _, known := range c.seen {
		if known.text == text {
			return known.side
		}
	}
	s := c.learn(normal(text))
	if s != neither && len(c.seen) < maxSpellings {
		c.seen = append(c.seen, spelling{text: strings.Clone(text), side: s})
	}
	return s
}

func (c *coder) learn(value string) side {
	switch {
	case c.listed(value) != neither:
		return c.listed(value)
	case c.isMissing(value):
		return missing
	case len(c.all()) == 0 && c.pair != nil:
		return c.pair.side(value)
	}
	// A listed word that is known brings its synonyms and its partner. Not so 1,
	// which also goes with 2 and with −1.
	for _, word := range c.all() {
		for _, p := range pairsOf(word, value) {
			if word == "1" || c.pair != nil && c.pair != p {
				continue
			}
			c.pair = p
			if p.side(value) == p.side(word) {
				return c.listed(word)
			}
			return c.listed(word).opposite()
		}
	}
	if c.isOpen() && c.other == "" && c.couldBeOther(value) {
		c.other = value
	}
	if value == c.other {
		return c.listed(c.all()[0]).opposite()
	}
	return neither
}

// couldBeOther reports whether a value may be the outcome that is not listed,
// rather than a slip, a mark for no answer or a total.
func (c *coder) couldBeOther(value string) bool {
	if c.listed("1") != neither {
		return value == "0" || value == "2" || value == "-1"
	}
	isSign := func(text string) bool { return !hasDigit(text) && !strings.ContainsFunc(text, unicode.IsLetter) }
	for _, word := range c.all() {
		isSameKind := number.Is(value) == number.Is(word) && isSign(value) == isSign(word)
		if isKnown(word) || isSlipFor(value, word) || !isSameKind {
			return false
		}
	}
	return value != uncomputed && value != "?" && !isGarbled(value) && !isTotalLabel(value)
}

// spellings returns the distinct values that were seen for a side.
func (c *coder) spellings(s side) []string {
	var texts []string
	for _, known := range c.seen {
		isSame := func(text string) bool { return normal(text) == normal(known.text) }
		if known.side == s && !slices.ContainsFunc(texts, isSame) {
			texts = append(texts, known.text)
		}
	}
	return texts
}

func (c *coder) spelled(s side) string { return strings.Join(c.spellings(s), "/") }

// isPlain reports whether "heads" and "tails" are good enough names for the outcomes.
func (c *coder) isPlain() bool {
	return !slices.ContainsFunc(c.seen, func(known spelling) bool {
		agrees := func(p *pair) bool { return p.plain && p.side(normal(known.text)) == known.side }
		return known.side != missing && !slices.ContainsFunc(knownPairs, agrees)
	})
}

// sortings returns the readings that give a side to each of a column's values.
func (c *coder) sortings(values []string) (readings []reading) {
	except := func(chosen string, s side) string {
		isTaken := func(value string) bool {
			return value == chosen || c.side(value) == s || c.listed(normal(value)) != neither
		}
		return strings.Join(slices.DeleteFunc(slices.Clone(values), isTaken), ",")
	}
	if len(c.flagged.heads) > 0 {
		readings = answers("failure", except("", heads))
	}
	if len(c.flagged.tails) > 0 {
		readings = append(readings, answers("success", except("", tails))...)
	}
	for _, value := range values {
		isHeads := len(c.spellings(heads)) > 0 && value == c.spellings(heads)[0]
		switch {
		case len(c.all()) > 0:
		case isHeads && len(values) > 2:
			success := strings.Join(c.spellings(heads), ",")
			return []reading{{flags: []flag{{"success", success}, {"failure", except("", heads)}}}}
		case len(values) > 2:
			readings = append(readings, reading{flags: []flag{{"success", value}, {"failure", except(value, missing)}}})
		default:
			readings = append(readings, answers("success", value)...)
		}
	}
	return readings
}

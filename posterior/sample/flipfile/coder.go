package flipfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxSpellings bounds the values that a coder remembers, and searches for each cell.
const maxSpellings = 32

// A coder tells heads from tails in one column.
type coder struct {
	vocabulary
	pair  *pair  // the known pair that the column keeps to, once it shows
	other string // the one unlisted value, where the vocabulary is open
	seen  []spelling
}

type spelling struct {
	text string
	side side
}

// newCoder takes the column's pair from its first cells, since T alone is
// tails beside H but true beside F.
func newCoder(words vocabulary, cells []string) *coder {
	c := &coder{vocabulary: words}
	if len(words.all()) > 0 {
		return c
	}
	for _, cell := range cells {
		for flip := range words.flipsOf(sampleOf(cell)) {
			if pairs := pairsOf(normal(flip)); len(pairs) == 1 {
				c.pair = pairs[0]
				return c
			}
		}
	}
	return c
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
		isSameKind := isNumber(value) == isNumber(word) && isSign(value) == isSign(word)
		if isKnown(word) || isSlipFor(value, word) || !isSameKind {
			return false
		}
	}
	return value != uncomputed && value != "?" && utf8.ValidString(value) && !isTotalLabel(value)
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

// refusal says why a value is no flip, given the values found in its column.
func (c *coder) refusal(text string, found []string) string {
	advice := "correct it, sort the values with --success and --failure, or leave the line out with --lines"
	switch value := normal(text); {
	case value == uncomputed:
		return uncomputedCause
	case value == "t" && c.pair == nil && len(c.all()) == 0:
		return "every value is T, which may be tails or true; give --success H or --success T"
	case isNumber(value) && strings.Contains(value, "e+"):
		advice = "a spreadsheet may have rounded a run of digits, so enter runs as text"
	case isNumber(value) && len(found) > 2 && len(c.all()) == 0:
		advice = "correct it, leave a total out with --lines, or give --trials or --tails for counts"
	case len(found) <= 2 && len(c.all()) == 0:
		advice = "say which is heads with --success, or leave the line out with --lines"
	}
	return fmt.Sprintf("%s is neither heads nor tails (values found: %s); %s", quote(text), quoteAll(found), advice)
}

package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/text/language"
)

// An entry describes one font in a file. A collection (.ttc) holds several.
type entry struct {
	font.Description
	narrowFamily string // the family of at most four styles, such as DejaVu Sans Condensed
	path         string
	index        int
	variable     bool
}

// entriesOf reads only the few small tables that describe each font.
func entriesOf(path string, file opentype.Resource) ([]entry, error) {
	loaders, err := opentype.NewLoaders(file)
	entries := make([]entry, len(loaders))
	for i, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		variable := loader.HasTable(opentype.MustNewTag("fvar"))
		entries[i] = entry{
			Description: description, narrowFamily: narrowFamilyOf(loader), path: path, index: i, variable: variable,
		}
	}
	return entries, err
}

func narrowFamilyOf(loader *opentype.Loader) string {
	const familyNameID = 1
	raw, _ := loader.RawTable(opentype.MustNewTag("name")) // without it the name is empty
	names, _, _ := tables.ParseName(raw)
	return names.Name(familyNameID)
}

// hanForms are the words by which a font's name says whose forms of Han
// characters it has, as in Noto Sans CJK TC, Songti TC and AR PL UMing TW.
type hanForms []string

func traditionalForms() hanForms { return hanForms{"TC", "TW"} }

// formsOf returns nil for a language that has no Han characters.
func formsOf(tag string) hanForms {
	script, _ := language.Make(tag).Script()
	return map[string]hanForms{
		"Hant": traditionalForms(), "Hans": {"SC", "CN"}, "Jpan": {"JP"}, "Kore": {"KR"},
	}[script.String()]
}

func (e entry) has(forms hanForms) bool {
	return slices.ContainsFunc(strings.Fields(e.Family), func(word string) bool { return slices.Contains(forms, word) })
}

// compareStyle puts upright fonts first, and then those nearest to a weight.
func compareStyle(a, b entry, weight font.Weight) int {
	distance := func(e entry) float64 { return math.Abs(float64(e.Aspect.Weight - weight)) }
	return cmp.Or(cmp.Compare(a.Aspect.Style, b.Aspect.Style), cmp.Compare(distance(a), distance(b)))
}

// entryFor returns a file's font for a language: the first, unless another has
// that language's forms.
func entryFor(tag string, entries []entry) entry {
	forms := formsOf(tag)
	suited := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.has(forms) })
	if len(suited) == 0 {
		return entries[0]
	}
	return slices.MinFunc(suited, func(a, b entry) int { return compareStyle(a, b, font.WeightNormal) })
}

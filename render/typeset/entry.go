package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// An entry describes one font in a file. A collection (.ttc) holds several.
type entry struct {
	font.Description
	path     string
	index    int
	variable bool
}

// entriesOf reads only the few small tables that describe each font.
func entriesOf(path string, file opentype.Resource) ([]entry, error) {
	loaders, err := opentype.NewLoaders(file)
	entries := make([]entry, len(loaders))
	for i, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		variable := loader.HasTable(opentype.MustNewTag("fvar"))
		entries[i] = entry{Description: description, path: path, index: i, variable: variable}
	}
	return entries, err
}

// traditional reports whether the font has the Han forms of Taiwan, going by
// its name, as in Noto Sans CJK TC, Songti TC and AR PL UMing TW.
func (e entry) traditional() bool {
	words := strings.Fields(e.Family)
	return slices.Contains(words, "TC") || slices.Contains(words, "TW")
}

// compareStyle puts upright fonts first, and then those nearest to a weight.
func compareStyle(a, b entry, weight font.Weight) int {
	distance := func(e entry) float64 { return math.Abs(float64(e.Aspect.Weight - weight)) }
	return cmp.Or(cmp.Compare(a.Aspect.Style, b.Aspect.Style), cmp.Compare(distance(a), distance(b)))
}

// entryFor returns a file's font for a language: the first, unless another has
// that language's forms.
func entryFor(language string, entries []entry) entry {
	traditional := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.traditional() })
	if language != "zh-TW" || len(traditional) == 0 {
		return entries[0]
	}
	return slices.MinFunc(traditional, func(a, b entry) int { return compareStyle(a, b, font.WeightNormal) })
}

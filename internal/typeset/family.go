package typeset

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"

	"github.com/betaplot/betaplot/internal/suggest"
)

// The families that need no installing.
const (
	BuiltIn     = "Liberation Sans"
	spareFamily = "DejaVu Sans"
)

// Families returns the names of the installed families and the built-in ones, in order.
func (f *Fonts) Families() []string {
	names := []string{BuiltIn, spareFamily}
	for _, i := range f.orBuiltIn().system() {
		names = append(names, i.Family)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// useFamily puts an installed family first. Its regular stands in for a bold or an italic that it lacks.
func (f *Fonts) useFamily(name string) error {
	wanted := font.NormalizeFamily(name)
	if wanted == font.NormalizeFamily(BuiltIn) {
		return nil
	}
	members := slices.DeleteFunc(slices.Clone(f.system()), func(i installed) bool {
		return font.NormalizeFamily(i.Family) != wanted && font.NormalizeFamily(i.narrowFamily) != wanted
	})
	if len(members) == 0 && wanted == font.NormalizeFamily(spareFamily) {
		regular, regularErr := f.spareRegular()
		bold, boldErr := f.spareBold()
		f.putFirst(regular, bold, regular)
		return cmp.Or(regularErr, boldErr)
	}
	if len(members) == 0 {
		advice := suggest.Or(name, f.Families(), "install it, or name a .ttf or .otf file")
		return fmt.Errorf("no file or installed family has this name; %s", advice)
	}
	regular, regularErr := nearest(members, font.StyleNormal, font.WeightNormal).open()
	bold, boldErr := nearest(members, font.StyleNormal, font.WeightBold).open()
	italic, italicErr := nearest(members, font.StyleItalic, font.WeightNormal).open()
	if err := cmp.Or(regularErr, boldErr, italicErr); err != nil {
		return err
	}
	f.putFirst(regular, bold, italic)
	return nil
}

// nearest returns the member of a family that best matches a style and a weight, at the usual width.
func nearest(members []installed, style font.Style, weight font.Weight) installed {
	misses := func(i installed) []float64 {
		return []float64{
			math.Abs(float64(i.Aspect.Style) - float64(style)),
			math.Abs(float64(i.Aspect.Stretch - font.StretchNormal)),
			math.Abs(float64(i.Aspect.Weight - weight)),
		}
	}
	return slices.MinFunc(bestFirst(members, weight), func(a, b installed) int {
		return slices.Compare(misses(a), misses(b))
	})
}

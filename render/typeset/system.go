package typeset

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
)

// preferredFamilies come first among system fonts: sans faces, and for Han
// characters the Traditional Chinese forms. Names are as fontscan folds them.
var preferredFamilies = []string{
	"notosanscjktc", "notosanstc", "sourcehansanstc", "pingfangtc", "microsoftjhenghei", "heititc",
	"dejavusans", "notosans",
}

type systemFonts struct {
	scanned bool
	index   []fontscan.Footprint
	opened  map[fontscan.Location]*sfnt.Font // nil for a file that cannot be read
}

// systemFace returns the installed font best suited to draw char, or nil.
// The system is scanned on the first call only.
func (f *Fonts) systemFace(char rune, bold bool) *sfnt.Font {
	s := &f.system
	if !s.scanned {
		var err error
		if s.index, err = fontscan.SystemFonts(log.New(io.Discard, "", 0), ""); err != nil {
			f.err = fmt.Errorf("%q (%U) needs a system font, and looking for one failed: %w", char, char, err)
		}
		s.scanned, s.opened = true, map[fontscan.Location]*sfnt.Font{}
	}
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	candidates := slices.DeleteFunc(slices.Clone(s.index), func(c fontscan.Footprint) bool { return !c.Runes.Contains(char) })
	slices.SortFunc(candidates, func(a, b fontscan.Footprint) int {
		return cmp.Or(
			cmp.Compare(familyRank(a.Family), familyRank(b.Family)),
			cmp.Compare(a.Aspect.Style, b.Aspect.Style),
			cmp.Compare(math.Abs(float64(a.Aspect.Weight-weight)), math.Abs(float64(b.Aspect.Weight-weight))),
			cmp.Compare(a.Location.File, b.Location.File),
			cmp.Compare(a.Location.Index, b.Location.Index),
		)
	})
	for _, c := range candidates {
		face, tried := s.opened[c.Location]
		if !tried {
			face, _ = f.open(c.Location.File, int(c.Location.Index))
			s.opened[c.Location] = face
		}
		if face != nil && draws(face, char) {
			return face
		}
	}
	return nil
}

func familyRank(family string) int {
	if rank := slices.Index(preferredFamilies, family); rank >= 0 {
		return rank
	}
	if strings.Contains(family, "sans") {
		return len(preferredFamilies)
	}
	return len(preferredFamilies) + 1
}

package typeset

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

func goFamilies() map[string][]byte {
	return map[string][]byte{
		"a.ttf": gobolditalic.TTF, "b.ttf": gobold.TTF, "c.ttf": goitalic.TTF, "d.ttf": goregular.TTF,
		"e.ttf": gomono.TTF,
	}
}

func TestFamilyBringsTheStylesThatItHas(t *testing.T) {
	for family, want := range map[string]string{
		"go":      "GoRegular Go-Bold Go-Italic",
		"Go Mono": "GoMono GoMono GoMono",
		BuiltIn:   "LiberationSans LiberationSans-Bold LiberationSans-Italic",
	} {
		fonts, _ := withInstalled(t, goFamilies())
		if err := fonts.useOwn(family); err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, g := range []glyph{fonts.glyph('x', false), fonts.glyph('x', true), fonts.glyph(Italic('x'), false)} {
			name, _ := g.face.Name(nil, sfnt.NameIDPostScript)
			names = append(names, name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s, want %s", family, got, want)
		}
	}
}

func TestMisspeltFamilyGetsASuggestion(t *testing.T) {
	fonts, _ := withInstalled(t, goFamilies())
	if err := fonts.useOwn("Go Moon"); err == nil || !strings.Contains(err.Error(), `did you mean "Go Mono"?`) {
		t.Errorf("error %v", err)
	}
}

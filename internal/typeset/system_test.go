package typeset

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// renameTable changes a tag in a font's directory, which is the first place it occurs.
func renameTable(data []byte, from, to string) []byte {
	return bytes.Replace(data, []byte(from), []byte(to), 1)
}

// variable returns Go Regular with the table that marks a variable font, in place of its hints.
func variable() []byte { return renameTable(goregular.TTF, "fpgm", "fvar") }

// withInstalled returns fonts on a system that has only these files, and their folder.
func withInstalled(t *testing.T, files map[string][]byte) (*Fonts, string) {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	fonts, err := New("")
	if err != nil {
		t.Fatal(err)
	}
	fonts.useSystem(func() []string { return []string{folder} })
	return fonts, folder
}

func TestStaticFontComesBeforeVariable(t *testing.T) {
	for want, files := range map[string]map[string][]byte{
		"GoMono":    {"a.ttf": variable(), "b.TTF": gomono.TTF},
		"GoRegular": {"a.ttf": variable(), "broken.ttf": []byte("not a font")},
	} {
		fonts, _ := withInstalled(t, files)
		face, err := fonts.systemFace('x', false)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := face.Name(nil, sfnt.NameIDPostScript); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUnreadableVariableFontIsNamed(t *testing.T) {
	// As in a CFF2 font, sfnt finds no outlines.
	fonts, folder := withInstalled(t, map[string][]byte{"a.otf": renameTable(variable(), "loca", "lost")})
	_, asInstalled := fonts.systemFace('x', false)
	_, asOwn := New(filepath.Join(folder, "a.otf"))
	for _, err := range []error{asInstalled, asOwn} {
		if err == nil || !strings.Contains(err.Error(), "a.otf is a variable font") {
			t.Errorf("error %v", err)
		}
	}
}

func TestCollectionGivesTheLanguagesForms(t *testing.T) {
	named := func(family string, weight font.Weight) entry {
		return entry{Description: font.Description{Family: family, Aspect: font.Aspect{Weight: weight}}}
	}
	japanese, traditional := named("Serif CJK JP", font.WeightNormal), named("Serif CJK TC", font.WeightNormal)
	collection := []entry{japanese, named("Serif CJK TC", font.WeightThin), traditional}
	if got := entryFor("zh-TW", collection); got != traditional {
		t.Errorf("zh-TW gets %v", got)
	}
	if got := entryFor("en", collection); got != japanese {
		t.Errorf("en gets %v", got)
	}
	if familyRank(traditional, nil) >= familyRank(japanese, nil) {
		t.Error("among system fonts, the Japanese forms come first")
	}
	if ja := formsOf("ja"); familyRank(japanese, ja) >= familyRank(named("Noto Sans CJK TC", font.WeightNormal), ja) {
		t.Error("for Japanese, the Chinese forms come first")
	}
}

func TestDownloadedFontsOfMacOSAreFound(t *testing.T) {
	assets := t.TempDir()
	fonts := filepath.Join(assets, "com_apple_MobileAsset_Font7")
	for _, folder := range []string{fonts, filepath.Join(assets, "com_apple_MobileAsset_DictionaryServices")} {
		if err := os.Mkdir(folder, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	if got := assetFolders(assets); len(got) != 1 || got[0] != fonts {
		t.Errorf("folders %q", got)
	}
}

func TestSignsNeedNoInstalledFont(t *testing.T) {
	fonts, _ := withInstalled(t, nil)
	parsed := len(fonts.files)
	if fonts.glyph('μ', false); len(fonts.files) != parsed {
		t.Error("a spare font was parsed for a letter that Liberation Sans has")
	}
	for bold, want := range map[bool]string{false: "DejaVuSans", true: "DejaVuSans-Bold"} {
		if got, _ := fonts.glyph('∝', bold).face.Name(nil, sfnt.NameIDPostScript); got != want {
			t.Errorf("∝ is set in %s, not %s", got, want)
		}
	}
	if err := fonts.Err(); err != nil {
		t.Error(err)
	}
	fonts, _ = withInstalled(t, nil)
	err := fonts.useFamily("dejavu sans")
	if got, _ := fonts.glyph('x', false).face.Name(nil, sfnt.NameIDPostScript); err != nil || got != "DejaVuSans" {
		t.Errorf("asked for by name: %s, %v", got, err)
	}
}

package typeset

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
)

// preferredFamilies come first among system fonts: sans faces, and for Han
// characters the Traditional Chinese forms. Names are as font.NormalizeFamily folds them.
var preferredFamilies = []string{
	"notosanscjktc", "notosanstc", "sourcehansanstc", "pingfangtc", "microsoftjhenghei", "heititc",
	"dejavusans", "notosans",
}

// An installed font is read no further than it is needed.
type installed struct {
	entry
	rank       int
	characters func() font.Cmap // nil if the file cannot be read
	open       func() (*sfnt.Font, error)
}

// systemFolders returns none on a system without fonts.
func systemFolders() []string {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	return append(folders, assetFolders("/System/Library/AssetsV2")...)
}

// assetFolders returns where macOS keeps the fonts that it downloads, PingFang
// among them since version 15. fontscan knows only the folders of older versions.
func assetFolders(assets string) []string {
	folders, _ := filepath.Glob(filepath.Join(assets, "com_apple_MobileAsset_Font*")) // the pattern is sound
	return folders
}

func hasFontExtension(name string) bool {
	return slices.Contains([]string{".ttf", ".ttc", ".otf", ".otc", ".dfont"}, strings.ToLower(filepath.Ext(name)))
}

// scan lists the fonts under the folders, passing over what cannot be read.
// It does not use fontscan's index, which fails unless it can write a cache.
func (f *Fonts) scan(folders []string) []installed {
	var paths []string
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			if hasFontExtension(name) {
				paths = append(paths, filepath.Join(folder, name))
			}
			return nil
		})
	}
	slices.Sort(paths)
	var fonts []installed
	forms := formsOf(f.language)
	for _, path := range slices.Compact(paths) {
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		entries, _ := entriesOf(path, file)
		file.Close()
		for _, e := range entries {
			fonts = append(fonts, installed{
				entry:      e,
				rank:       familyRank(e, forms),
				characters: sync.OnceValue(e.readCharacters),
				open:       sync.OnceValues(func() (*sfnt.Font, error) { return f.openInstalled(e) }),
			})
		}
	}
	return fonts
}

func (e entry) readCharacters() font.Cmap {
	file, err := os.Open(e.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || e.index >= len(loaders) {
		return nil
	}
	raw, _ := loaders[e.index].RawTable(opentype.MustNewTag("cmap")) // parsing fails without it
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil
	}
	characters, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return nil
	}
	return characters
}

func (f *Fonts) openInstalled(e entry) (*sfnt.Font, error) {
	data, err := os.ReadFile(e.path)
	if err != nil {
		return nil, err
	}
	return f.open(e, data)
}

func (i installed) lists(char rune) bool {
	if i.characters() == nil {
		return false
	}
	_, found := i.characters().Lookup(char)
	return found
}

// systemFace returns the installed font best suited to draw char.
func (f *Fonts) systemFace(char rune, bold bool) (*sfnt.Font, error) {
	fonts := f.systemRegular
	if bold {
		fonts = f.systemBold
	}
	var unreadable error
	for _, candidate := range fonts() {
		if !candidate.lists(char) {
			continue
		}
		face, err := candidate.open()
		if err == nil && draws(face, char) {
			return face, nil
		}
		unreadable = cmp.Or(unreadable, err)
	}
	if unreadable != nil {
		return nil, fmt.Errorf("no usable font has the character %q (%U): %w", char, char, unreadable)
	}
	return nil, fmt.Errorf("no installed font has the character %q (%U)", char, char)
}

// useSystem has the folders scanned when a character first needs a system font.
func (f *Fonts) useSystem(folders func() []string) {
	f.system = sync.OnceValue(func() []installed { return f.scan(folders()) })
	f.systemRegular = sync.OnceValue(func() []installed { return bestFirst(f.system(), font.WeightNormal) })
	f.systemBold = sync.OnceValue(func() []installed { return bestFirst(f.system(), font.WeightBold) })
}

// bestFirst puts variable fonts last. They draw only in their default weight,
// which for Chinese is the thinnest.
func bestFirst(fonts []installed, weight font.Weight) []installed {
	return slices.SortedStableFunc(slices.Values(fonts), func(a, b installed) int {
		switch {
		case a.variable && !b.variable:
			return 1
		case b.variable && !a.variable:
			return -1
		}
		return cmp.Or(cmp.Compare(a.rank, b.rank), compareStyle(a.entry, b.entry, weight))
	})
}

// familyRank is lowest for the best family. Without forms, the Traditional Chinese ones are best.
func familyRank(e entry, forms hanForms) int {
	if forms == nil {
		forms = traditionalForms()
	}
	family := font.NormalizeFamily(e.Family)
	if rank := slices.Index(preferredFamilies, family); rank >= 0 && slices.Equal(forms, traditionalForms()) {
		return rank
	}
	const otherForms, notSans = 2, 1 // the right forms matter more than the style
	rank := len(preferredFamilies)
	if !e.has(forms) {
		rank += otherForms
	}
	if !strings.Contains(family, "sans") || strings.Contains(family, "mono") {
		rank += notSans
	}
	return rank
}

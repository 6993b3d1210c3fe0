// Package typeset measures text and picks a font for each character, once,
// above all canvases. Text is plain Unicode, but for what package formula has sealed.
package typeset

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
)

// Fonts is a chain of fonts: the user's, then the built-in Liberation Sans and DejaVu Sans,
// then the system's. It is a gonum/plot text handler, and safe for concurrent use.
type Fonts struct {
	regular, bold []*sfnt.Font
	italic        []*sfnt.Font // for variables
	glyphs        sync.Map     // glyphKey → glyph
	formulas      sync.Map     // formulaKey → box

	// These have the signs that Liberation Sans lacks, such as ∝, and are parsed when one is first needed.
	spareRegular, spareBold func() (*sfnt.Font, error)

	language                  string
	system                    func() []installed
	systemRegular, systemBold func() []installed // best first

	mu    sync.Mutex
	files map[*sfnt.Font][]byte
	err   error
}

// New returns the built-in fonts, behind the user's if the name is not empty. It
// names a font file, or an installed family, which brings its bold and italic.
func New(name string) (*Fonts, error) { return NewFor("en", name) }

// NewFor is like [New], but from a collection and from the system it takes the
// fonts that have the forms of a language, such as zh-TW or ja.
func NewFor(language, name string) (*Fonts, error) {
	f, err := newBuiltIn(language)
	if err := cmp.Or(err, f.useOwn(name)); err != nil {
		return nil, err
	}
	return f, nil
}

func newBuiltIn(language string) (*Fonts, error) {
	f := &Fonts{language: language, files: map[*sfnt.Font][]byte{}}
	f.useSystem(systemFolders)
	f.spareRegular = sync.OnceValues(func() (*sfnt.Font, error) { return f.parse(dejavusans.TTF, 0) })
	f.spareBold = sync.OnceValues(func() (*sfnt.Font, error) { return f.parse(dejavusansbold.TTF, 0) })
	regular, regularErr := f.parse(liberationsansregular.TTF, 0)
	bold, boldErr := f.parse(liberationsansbold.TTF, 0)
	italic, italicErr := f.parse(liberationsansitalic.TTF, 0)
	f.regular, f.bold, f.italic = []*sfnt.Font{regular}, []*sfnt.Font{bold}, []*sfnt.Font{italic}
	return f, cmp.Or(regularErr, boldErr, italicErr)
}

var builtIn = sync.OnceValue(func() *Fonts {
	fonts, _ := newBuiltIn("en") // a test shows that they load
	return fonts
})

// orBuiltIn lets the zero value stand for the built-in fonts.
func (f *Fonts) orBuiltIn() *Fonts {
	if f == nil || f.regular == nil {
		return builtIn()
	}
	return f
}

// IsFile reports whether a font's name stands for a file rather than a family:
// it looks like a path, or the folder has such a file.
func IsFile(folder, name string) bool {
	info, err := os.Stat(filepath.Join(folder, name))
	return err == nil && !info.IsDir() || hasFontExtension(name) || strings.ContainsAny(name, `/\`)
}

func (f *Fonts) useOwn(name string) error {
	if name == "" {
		return nil
	}
	if !IsFile(".", name) {
		return f.useFamily(name)
	}
	own, err := f.openOwn(name)
	if err == nil {
		f.putFirst(own, own, own)
	}
	return err
}

func (f *Fonts) putFirst(regular, bold, italic *sfnt.Font) {
	f.regular = slices.Insert(f.regular, 0, regular)
	f.bold = slices.Insert(f.bold, 0, bold)
	f.italic = slices.Insert(f.italic, 0, italic)
}

func (f *Fonts) openOwn(path string) (*sfnt.Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	entries, err := entriesOf(path, bytes.NewReader(data))
	if err != nil || len(entries) == 0 {
		return nil, fmt.Errorf("%s is not a TrueType or OpenType font", path)
	}
	return f.open(entryFor(f.language, entries), data)
}

func (f *Fonts) open(e entry, data []byte) (*sfnt.Font, error) {
	face, err := f.parse(data, e.index)
	switch {
	case err == nil:
		return face, nil
	case e.variable:
		return nil, fmt.Errorf("%s is a variable font of a kind that cannot be read; use a static one", e.path)
	}
	return nil, fmt.Errorf("%s cannot be read as a TrueType or OpenType font: %w", e.path, err)
}

func (f *Fonts) parse(data []byte, index int) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	face, err := collection.Font(index)
	f.files[face] = data
	return face, err
}

// File returns the bytes of the file that the font came from, for embedding.
func (f *Fonts) File(face *sfnt.Font) []byte {
	f = f.orBuiltIn()
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.files[face]
}

// Err names the first character measured or drawn that no font has.
func (f *Fonts) Err() error {
	f = f.orBuiltIn()
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.err
}

type glyphKey struct {
	char rune
	bold bool
}

type glyph struct {
	face    *sfnt.Font
	char    rune    // as the face knows it
	advance float64 // in em
}

func (f *Fonts) glyph(char rune, bold bool) glyph {
	f = f.orBuiltIn()
	key := glyphKey{char: char, bold: bold}
	if known, ok := f.glyphs.Load(key); ok {
		return known.(glyph)
	}
	chain := f.regular
	char, isVariable := Upright(char)
	if isVariable {
		chain = f.italic
	} else if bold {
		chain = f.bold
	}
	face := f.faceFor(char, bold, chain)
	g := glyph{face: face, char: char, advance: Advance(face, char)}
	f.glyphs.Store(key, g)
	return g
}

func (f *Fonts) faceFor(char rune, bold bool, chain []*sfnt.Font) *sfnt.Font {
	for _, face := range chain {
		if draws(face, char) {
			return face
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	spare := f.spareRegular
	if bold {
		spare = f.spareBold
	}
	if face, err := spare(); err == nil && draws(face, char) {
		return face
	}
	face, err := f.systemFace(char, bold)
	f.err = cmp.Or(f.err, err)
	return cmp.Or(face, chain[0])
}

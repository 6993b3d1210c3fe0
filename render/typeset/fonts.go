// Package typeset measures text and picks a font for each character, once,
// above all canvases. Text is plain Unicode: nothing in it is markup.
package typeset

import (
	"fmt"
	"os"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
)

// Fonts is a chain of fonts: the user's, then Liberation Sans, then the
// system's. It is a gonum/plot text handler, and safe for concurrent use.
type Fonts struct {
	regular, bold []*sfnt.Font
	glyphs        sync.Map // glyphKey → glyph

	mu     sync.Mutex
	files  map[*sfnt.Font][]byte
	system systemFonts
	err    error
}

// New returns the built-in fonts, behind the font file at path if that is not empty.
func New(path string) (*Fonts, error) {
	f := &Fonts{files: map[*sfnt.Font][]byte{}}
	if path != "" {
		own, err := f.open(path, 0)
		if err != nil {
			return nil, err
		}
		f.regular, f.bold = []*sfnt.Font{own}, []*sfnt.Font{own}
	}
	regular, err := f.parse(liberationsansregular.TTF, 0)
	if err != nil {
		return nil, err
	}
	bold, err := f.parse(liberationsansbold.TTF, 0)
	f.regular, f.bold = append(f.regular, regular), append(f.bold, bold)
	return f, err
}

func (f *Fonts) open(path string, index int) (*sfnt.Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	face, err := f.parse(data, index)
	if err != nil {
		return nil, fmt.Errorf("%s is not a TrueType or OpenType font: %w", path, err)
	}
	return face, nil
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
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.files[face]
}

// Err names the first character measured or drawn that no font has.
func (f *Fonts) Err() error {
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
	advance float64 // in em
}

func (f *Fonts) glyph(char rune, bold bool) glyph {
	key := glyphKey{char, bold}
	if known, ok := f.glyphs.Load(key); ok {
		return known.(glyph)
	}
	face := f.faceFor(char, bold)
	g := glyph{face: face, advance: Advance(face, char)}
	f.glyphs.Store(key, g)
	return g
}

func (f *Fonts) faceFor(char rune, bold bool) *sfnt.Font {
	chain := f.regular
	if bold {
		chain = f.bold
	}
	for _, face := range chain {
		if draws(face, char) {
			return face
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if face := f.systemFace(char, bold); face != nil {
		return face
	}
	if f.err == nil {
		f.err = fmt.Errorf("no installed font has the character %q (%U)", char, char)
	}
	return chain[0]
}

// Package typeset loads fonts. Use it to set a figure in a font of your own
// without a style file, or for a source of frames whose PDF should embed its fonts.
package typeset

import "github.com/betaplot/betaplot/internal/typeset"

// Fonts is a chain of fonts: yours, then Liberation Sans and DejaVu Sans, then the system's.
// It is a gonum/plot text handler, and safe for concurrent use.
type Fonts = typeset.Fonts

// New returns the built-in fonts, behind yours if the name is not empty. It
// names a font file, or an installed family, which brings its bold and italic.
func New(name string) (*Fonts, error) { return typeset.New(name) }

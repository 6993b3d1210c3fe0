package vector

import (
	"slices"
	"strings"
)

// Fragments draws bare SVG elements, for a web page that holds many pictures
// and defines their glyphs once. The zero value is ready. It is not safe for concurrent use.
//
// The elements belong in an svg element whose viewBox is the page in points, and
// whose stroke-linejoin is round.
type Fragments struct {
	device svgDevice
}

// Draw returns the elements of d's first page, each on a line of its own.
func (f *Fragments) Draw(d Document) (string, error) {
	err := f.device.draw(d)
	return string(f.device.body), err
}

// Definitions returns the elements that those drawn so far refer to. An id
// stands for the same shape in any Fragments.
func (f *Fragments) Definitions() []string {
	return slices.Collect(strings.Lines(string(f.device.defs)))
}

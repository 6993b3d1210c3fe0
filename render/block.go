package render

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A block is text and swatches, placed relative to its top left corner.
type block struct {
	size     vg.Point
	slots    []slot
	swatches []swatch
}

type swatch struct {
	ink Ink
	at  vg.Point
}

// add puts another block into this one, its corner at the given offset.
func (b *block) add(other block, at vg.Point) {
	for _, s := range other.slots {
		s.at = s.at.Add(at)
		b.slots = append(b.slots, s)
	}
	for _, s := range other.swatches {
		s.at = s.at.Add(at)
		b.swatches = append(b.swatches, s)
	}
	b.size = vg.Point{X: max(b.size.X, at.X+other.size.X), Y: max(b.size.Y, other.size.Y-at.Y)}
}

func textBlock(f face, text string) block {
	return block{size: vg.Point{X: f.Width(text), Y: f.height(text)}, slots: []slot{{face: f, texts: []string{text}}}}
}

// A slot is a place for text, which may change with the step.
type slot struct {
	face
	at    vg.Point
	texts []string // one for all steps, or one for each
}

func (s slot) draw(c draw.Canvas, step int) {
	c.FillText(s.TextStyle, s.at, s.texts[min(step, len(s.texts)-1)])
}

// flow returns the index at which each line starts when items of these widths,
// a gap apart, are set into a width. An item for which breaks is true starts a line.
func flow(widths []vg.Length, gap, width vg.Length, breaks func(i int) bool) []int {
	var starts []int
	var used vg.Length
	for i, w := range widths {
		if used += gap + w; i == 0 || used > width || breaks(i) {
			starts, used = append(starts, i), w
		}
	}
	return append(starts, len(widths))
}

// run returns the width of items set a gap apart.
func run(widths []vg.Length, gap vg.Length) vg.Length {
	var total vg.Length
	for _, w := range widths {
		total += w + gap
	}
	return max(0, total-gap)
}

package render

import (
	"slices"

	"gonum.org/v1/plot/vg"
)

// legend returns the keys in centred rows of about equal length, less the
// series that a table of numbers has named already.
func (g *page) legend(width vg.Length) block {
	n := g.cells[0].numbers
	var entries []block
	var widths []vg.Length
	for _, key := range g.keys {
		if n.beside || len(g.kept(n.table)) == 0 || !slices.ContainsFunc(n.Rows, func(r Row) bool { return r.Label == key.Key.Full }) {
			entry := g.keyed(key.Ink, g.body.wrap(key.Key.form(g.brief), width-g.ems(swatchWidth+0.4)))
			entries, widths = append(entries, entry), append(widths, entry.size.X)
		}
	}
	gap, never := g.ems(1.4), func(int) bool { return false }
	if g.brief {
		gap = g.ems(0.8)
	}
	starts := flow(widths, gap, width, never)
	for narrower := width; narrower > width/2; narrower -= 2 * g.em {
		if even := flow(widths, gap, narrower, never); len(even) == len(starts) {
			starts = even
		}
	}
	b := block{size: vg.Point{X: width}}
	for line, start := range starts[:len(starts)-1] {
		at := vg.Point{X: (width - run(widths[start:starts[line+1]], gap)) / 2, Y: -b.size.Y - g.ems(0.12*float64(min(line, 1)))}
		for _, entry := range entries[start:starts[line+1]] {
			b.add(entry, at)
			at.X += entry.size.X + gap
		}
	}
	return b
}

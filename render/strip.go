package render

import (
	"cmp"

	"gonum.org/v1/plot/vg"
)

// addFlips puts a strip of each group's latest outcomes above the pane, if
// that is asked for and their order is known.
func (p *Plan) addFlips(pane *Pane) {
	const pitch, mostFlips = 0.85, 40
	groups := p.groups()
	for _, k := range groups {
		if p.Series[k].Flips.Batched() {
			return
		}
	}
	if !p.shows("flips") {
		return
	}
	pane.Above = pitch*float64(len(groups)) + 0.4
	sides := [2]Text{{Full: cmp.Or(p.Words.Tails, p.Words.Coin("tails", "other"))}, {Full: p.Words.Coin("heads", "{H}")}}
	for row, k := range groups {
		for side := 1; side >= 0; side-- {
			ink := Ink{Line: p.Theme.Muted, Marker: [2]Marker{Ring, Dot}[side]}
			if len(groups) > 1 {
				ink.Line = p.Theme.series(k).Line
			}
			pane.Layers = append(pane.Layers, p.explained(moving("flips", sides[side], ink, func(pen *pen, i int) {
				state := p.Series[k].States[i]
				shown := min(state.Flips, mostFlips, int(pen.Size().X/pen.ems(pitch)))
				for age := range shown {
					if int(state.Latest>>age&1) == side {
						offset := vg.Point{X: pen.ems(pitch * (float64(shown-age) - 0.5)), Y: pen.ems(0.1 + pitch*float64(len(groups)-row))}
						pen.mark(vg.Point{X: pen.Min.X, Y: pen.Max.Y}.Add(offset), 1)
					}
				}
			}))...)
		}
	}
}

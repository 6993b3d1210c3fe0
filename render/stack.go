package render

import (
	"math"
	"slices"
)

// posteriors returns each series' posterior through the steps.
func (p *Plan) posteriors() []density {
	densities := make([]density, len(p.Series))
	for k, s := range p.Series {
		densities[k] = density{part: "posterior", ink: p.Theme.series(k), betas: eachStep(p, s.Belief)}
	}
	return densities
}

// overlay draws every step's posterior on one pair of axes, darker as the
// flips mount. The interval, the estimates and the numbers are the last step's.
func (p *Plan) overlay() Scene {
	const mostKeys = 10
	densities, estimators, intervals := p.posteriors(), p.estimators(), p.credibles()
	x := p.densityX(densities)
	pane := Pane{Y: p.densityY(x, densities), Layers: p.guides(alongX)}
	var curves []Layer
	for i, n := range p.Steps {
		age := float64(p.last()-i) / float64(max(1, p.last()))
		for k, d := range densities {
			ink := d.ink
			ink.Line, ink.Width = p.Theme.fade(ink.Line, 1-0.72*age), bold-(bold-thin)*math.Sqrt(age)
			if p.Theme.Patterned && !p.several() {
				ink.Dashes = p.Theme.series(p.last() - i).Dashes
			}
			curves = append(curves, still("posterior", Text{}, ink, func(pen *pen) { pen.density(d.betas[i]) }))
			if stride := (len(p.Steps) + mostKeys - 1) / mostKeys; k == 0 && (i == 0 || (p.last()-i)%stride == 0) {
				if p.several() {
					ink.Line = p.Theme.fade(p.Theme.Text, 1-0.72*age)
				}
				curves = append(curves, Layer{Part: "posterior", Key: Text{Full: "N = " + p.Words.Count(n)}, Ink: ink})
			}
		}
	}
	p.addMarked(&pane, append(curves, p.stackKeys(densities)...), estimators, intervals)
	return Scene{X: p.muAxis(x), Panes: []Pane{pane}, Readout: p.beliefReadout(estimators, intervals)}
}

// stackKeys names the series, and the mark for an infinite end.
func (p *Plan) stackKeys(densities []density) []Layer {
	var keys []Layer
	for k, d := range densities {
		keys = append(keys, Layer{Part: "posterior", Key: p.seriesKey(k, Text{}), Ink: d.ink})
		if min(d.betas[0].A, d.betas[0].B) < 1 {
			keys = append(keys, p.infinityKey())
		}
	}
	return keys
}

// ridges gives each step a row, from the top down, scaled to its own peak.
func (p *Plan) ridges() Scene {
	const ridgeHeight = 0.85 // in rows, which leaves no room for a second lane of marks
	densities, estimators, intervals := p.posteriors(), p.chief(p.estimators()), p.credibles()
	x := p.densityX(densities)
	pane := Pane{Layers: p.guides(alongX), Y: Axis{
		Label: Text{Full: p.Words.Coin("N, the number of flips", "N, the number of trials"), Brief: "N"},
		Spans: []Span{{-float64(p.last()), 1}},
		Names: eachStep(p, func(i int) string { return p.Words.Count(p.Steps[i]) }),
	}}
	// inRow gives the pen one row as its area, with a density axis of its own.
	inRow := func(layer Layer) Layer {
		if layer.At == nil {
			return layer
		}
		return still(layer.Part, layer.Key, layer.Ink, func(pen *pen) {
			for i := range p.Steps {
				var peak float64
				for _, d := range densities {
					peak = max(peak, headroom(d.betas[i], pen.xs))
				}
				row := *pen
				row.Min.Y, row.Max.Y, row.ys = pen.y(-float64(i)), pen.y(ridgeHeight-float64(i)), Span{0, 1.04*peak + 1e-300}
				if pen.ys.contains(-float64(i)) && pen.ys.contains(ridgeHeight-float64(i)) {
					layer.At(i).(sketch).draw(&row, i)
				}
			}
		})
	}
	var layers []Layer
	if !p.crowded() {
		layers = p.bands(intervals)
	}
	for k, d := range densities {
		d.ink.Width = 1.3 * thin
		layers = append(layers, moving("posterior", p.seriesKey(k, p.say("posterior, scaled to its peak", "posterior")), d.ink, func(pen *pen, i int) {
			pen.density(d.betas[i])
		}))
	}
	for _, layer := range slices.Concat(layers, p.pins(estimators), p.stackKeys(densities)) {
		pane.Layers = append(pane.Layers, inRow(layer))
	}
	return Scene{X: p.muAxis(x), Panes: []Pane{pane}, Readout: p.beliefReadout(estimators, intervals)}
}

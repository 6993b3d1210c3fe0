package render

import (
	"slices"

	"gonum.org/v1/plot/vg"
)

// addMarked adds density curves to a pane with their intervals and estimates:
// bands and pins for a few series, and lanes under the axis for many.
func (p *Plan) addMarked(pane *Pane, curves []Layer, estimators []estimator, intervals *credibles) {
	if !p.crowded() {
		pane.Layers = slices.Concat(pane.Layers, p.bands(intervals), curves, p.pins(estimators))
		return
	}
	lanes := p.lanes(estimators, intervals)
	if pane.Layers = slices.Concat(pane.Layers, curves, lanes); len(lanes) > 0 {
		pane.Below = p.laneRoom()
	}
}

// pins marks the estimates at the axis. Each kind has its own height and
// shape, so that close ones stay distinct.
func (p *Plan) pins(estimators []estimator) []Layer {
	var layers []Layer
	for lane, e := range slices.Backward(estimators) {
		for _, k := range p.carriers(e) {
			layers = append(layers, p.explained(moving(e.part, e.name, p.estimatorInk(e, k), func(pen *pen, i int) {
				pen.pin(e.of(p.link(p.Series[k], i)), 0.85*float64(lane+1))
			}))...)
		}
	}
	return layers
}

// bands shades each series' interval under its curve.
func (p *Plan) bands(intervals *credibles) []Layer {
	if intervals == nil {
		return nil
	}
	var layers []Layer
	for k, s := range p.Series {
		layers = append(layers, p.explained(moving("interval", intervals.key, p.Theme.wash(p.Theme.series(k).Line, 1), func(pen *pen, i int) {
			pen.shade(s.Belief(i), intervals.span(k, i))
		}))...)
	}
	return layers
}

// laneHeight is in em.
const laneHeight = 0.62

func (p *Plan) laneRoom() float64 { return laneHeight*float64(len(p.Series)) + 0.3 }

// lane returns the height on the canvas of the k-th row under the axis.
func (p *pen) lane(k int) vg.Length {
	return p.snap(p.Min.Y-p.ems(laneHeight*float64(k+1)), p.snap(p.ems(bold), 0))
}

// lanes gives each series a row under the axis for its interval and estimates.
func (p *Plan) lanes(estimators []estimator, intervals *credibles) []Layer {
	var layers []Layer
	for k, s := range p.Series {
		if intervals != nil {
			layers = append(layers, p.explained(moving("interval", intervals.key, p.Theme.series(k), func(pen *pen, i int) {
				pen.bar(intervals.span(k, i), pen.lane(k))
			}))...)
		}
		for _, e := range slices.Backward(estimators) {
			layers = append(layers, p.explained(moving(e.part, e.name, p.estimatorInk(e, k), func(pen *pen, i int) {
				if v := e.of(p.link(s, i)); pen.xs.contains(v) {
					pen.mark(vg.Point{X: pen.x(v), Y: pen.lane(k)}, 0.85)
				}
			}))...)
		}
	}
	return layers
}

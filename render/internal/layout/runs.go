package layout

import "gonum.org/v1/plot/vg"

// A run is pictures in which the labels beside curves stand still: one glide, one
// early step, or several later steps.
type run struct {
	first, last int  // indexes of moments
	glide       *run // that leads to it, or nil

	ink    *inkMap // all that is stroked or filled solid
	around map[*label]*surroundings
	text   []vg.Rectangle // the labels that have their places
}

// runsOf divides a cell's moments. Runs grow longer as the marks settle, and are
// short again while an axis changes. A stage that is seen by itself has its own.
func (g *page) runsOf(moments []Moment, axesChange func(step int) bool) (runs []*run) {
	// A run is this many times shorter than the steps before it.
	const whileSettled, whileChanging = 4, 20
	end := len(moments) - 1
	if g.IsReveal {
		return []*run{{first: end, last: end}} // what suits the whole picture suits its parts
	}
	var glide *run
	for at := 0; at <= end; at++ {
		step := moments[at].Step
		if moments[at].IsGlide() {
			if glide == nil {
				glide = &run{first: at}
			}
			glide.last = at
			continue
		}
		r := &run{first: at, last: at, glide: glide}
		for step > ridingSteps && !g.isSlow(step) && !g.isSlow(moments[r.last+1].Step) {
			length := r.last + 1 - r.first
			if length >= step/whileSettled || length >= step/whileChanging && axesChange(moments[r.last+1].Step) {
				break
			}
			r.last++
		}
		runs, at, glide = append(runs, r), r.last, nil
	}
	return runs
}

// isSampled reports whether a picture is one of the few, the first and last among
// them, in which each label's distance from its mark is measured.
func (r *run) isSampled(index int) bool {
	const samples = 8
	return (r.last-index)%(1+(r.last-r.first)/samples) == 0 || index == r.first
}

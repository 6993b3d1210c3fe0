package layout

import (
	"slices"

	"gonum.org/v1/plot"
)

// A Stage is a picture that stays. An animation has one for each step, which is
// its frame, and may have others on the way to that.
type Stage struct {
	Step     int     // whose marks and headline it shows
	Axes     int     // the step whose axes it shows
	Glides   int     // the pictures that lead to it
	Seconds  float64 // how long it stays, unless it is a frame
	IsOutset bool    // the marks are where the glide to the step starts
}

func (s Stage) isFrame() bool { return s.Seconds == 0 }

// StageOf returns the usual stage of a step.
func StageOf(step int) Stage { return Stage{Step: step, Axes: step, Glides: glidesBefore(step)} }

// isSlow reports whether a stage stays long enough to be seen by itself.
func (c *Content) isSlow(stage int) bool {
	return !c.isSequence() || c.Stages[stage].Step <= SlowSteps || !c.Stages[stage].isFrame() || stage == len(c.Stages)-1
}

// InStages returns the scene with a step for each stage. A layer is left out of
// those where isAbsent says so, and of the glides to and from them.
func (s Scene) InStages(stages []Stage, isAbsent func(l Layer, stage int) bool) Scene {
	restaged := func(layers []Layer) []Layer {
		layers = slices.Clone(layers)
		for i, l := range layers {
			layers[i] = l.inStages(stages, func(stage int) bool { return isAbsent(l, stage) })
		}
		return layers
	}
	s.Headline, s.Remark, s.X = byStage(stages, s.Headline), byStage(stages, s.Remark), s.X.inStages(stages)
	s.Finding = byStage(stages, s.Finding)
	if s.Strip != nil {
		s.Strip = &Strip{Layers: restaged(s.Strip.Layers), Height: s.Strip.Height, Used: byStage(stages, s.Strip.Used)}
	}
	if s.Table != nil {
		s.Table = s.Table.inStages(stages)
	}
	s.Panes = slices.Clone(s.Panes)
	for i := range s.Panes {
		pane := &s.Panes[i]
		pane.Y, pane.Front = pane.Y.inStages(stages), byStage(stages, pane.Front)
		pane.Layers, pane.Lane.Layers = restaged(pane.Layers), restaged(pane.Lane.Layers)
	}
	return s
}

// byStage turns a function of the step, or nil, into one of the stage.
func byStage[T any](stages []Stage, at func(step int) T) func(stage int) T {
	if at == nil {
		return nil
	}
	return func(stage int) T { return at(stages[stage].Step) }
}

func (a Axis) inStages(stages []Stage) Axis {
	if a.Moves() {
		spans := make([]Span, len(stages))
		for i, stage := range stages {
			spans[i] = a.At(stage.Axes)
			if a.Follows {
				spans[i] = a.At(stage.Step)
			}
		}
		a.Spans = spans
	}
	return a
}

func (t Table) inStages(stages []Stage) *Table {
	t.Counts.Cell, t.Columns = rowsByStage(stages, t.Counts.Cell), slices.Clone(t.Columns)
	for i, c := range t.Columns {
		t.Columns[i].Cell, t.Columns[i].At = rowsByStage(stages, c.Cell), rowsByStage(stages, c.At)
	}
	return &t
}

func rowsByStage[T any](stages []Stage, at func(row, step int) T) func(row, stage int) T {
	if at == nil {
		return nil
	}
	return func(row, stage int) T { return at(row, stages[stage].Step) }
}

func (l Layer) inStages(stages []Stage, isAbsent func(stage int) bool) Layer {
	planned := l
	l.At, l.Label.Spoken = byStage(stages, l.At), byStage(stages, l.Label.Spoken)
	l.Label.Limit = byStage(stages, l.Label.Limit)
	ofSteps := func(m Moment) Moment {
		if step := stages[m.Step].Step; m.IsGlide() && (step != stages[m.Step-1].Step || stages[m.Step-1].IsOutset) {
			return Moment{Step: step, Share: m.Share}
		}
		return AtStep(stages[m.Step].Step)
	}
	if planned.Glide != nil {
		l.At = func(stage int) plot.Plotter {
			if stages[stage].IsOutset {
				return planned.Glide(stages[stage].Step, 0)
			}
			return planned.At(stages[stage].Step)
		}
		l.Glide = func(stage int, share float64) plot.Plotter {
			if m := ofSteps(Moment{Step: stage, Share: share}); m.IsGlide() {
				return planned.Glide(m.Step, m.Share)
			}
			return l.At(stage)
		}
	}
	if planned.Label.Glide != nil {
		l.Label.Glide = func(m Moment) (x, y float64) { return planned.Label.Glide(ofSteps(m)) }
	}
	if planned.Label.From != nil {
		l.Label.From = func(m Moment) float64 { return planned.Label.From(ofSteps(m)) }
	}
	if planned.Label.Text != nil {
		l.Label.Text = func(stage int) (name, value string) { return planned.Label.Text(stages[stage].Step) }
	}
	if planned.Label.Point != nil {
		l.Label.Point = func(stage int) (x, y float64) { return planned.Label.Point(stages[stage].Step) }
	}
	for stage := range stages {
		if isAbsent(stage) {
			l.isAbsent = isAbsent
			break
		}
	}
	return l
}

// isAway reports whether a layer is left out at a moment.
func (l *Layer) isAway(m Moment) bool {
	return l.isAbsent != nil && (l.isAbsent(m.Step) || m.IsGlide() && l.isAbsent(m.Step-1))
}

package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// finish applies the options that mean the same in every scene.
func (p *Plan) finish(scene *Scene) error {
	if len(scene.Panes) == 0 {
		return fmt.Errorf("render: %s planned no pane", p.figure.Name)
	}
	err := scene.X.override("xlim", p.XLabel, p.XLim)
	for i := range scene.Panes {
		pane := &scene.Panes[i]
		if i == 0 {
			err = cmp.Or(err, pane.Y.override("ylim", p.YLabel, p.YLim))
		} else {
			err = cmp.Or(err, pane.Y.override("ylim", nil, nil))
		}
		pane.Layers = slices.DeleteFunc(pane.Layers, func(l Layer) bool { return !p.shows(l.Part) })
		for n, l := range pane.Layers {
			if err == nil && l.inView != nil && l.Key.Full != "" && !l.inView(unionOf(scene.X.Spans), unionOf(pane.Y.Spans)) {
				pane.Layers[n].Key = Text{Full: p.Words.Say("{0} (off the axis)", l.Key.Full)}
			}
		}
	}
	return err
}

// override gives the axis the user's label and limits, and checks its spans:
// gonum/plot hangs on a NaN.
func (a *Axis) override(option string, label *string, limits *Span) error {
	if label != nil {
		a.Label = Text{Full: *label}
	}
	switch {
	case limits == nil:
	case a.Names != nil:
		return &OptionError{Option: option, Reason: "this axis has rows, not numbers"}
	case a.Log && limits.Min <= 0:
		return &OptionError{Option: option, Reason: "a log axis must start above 0"}
	case a.ofMu && limits.within(unit()).width() <= 0:
		return &OptionError{Option: option, Reason: "a probability lies between 0 and 1, so nothing would be in view"}
	case a.Log:
		a.Spans = []Span{{math.Log10(limits.Min), math.Log10(limits.Max)}}
	default:
		a.Spans = []Span{*limits}
	}
	if a.Spans = slices.Clone(a.Spans); len(slices.Compact(slices.Clone(a.Spans))) == 1 {
		a.Spans = a.Spans[:1]
	}
	if len(a.Spans) == 0 || slices.ContainsFunc(a.Spans, func(s Span) bool {
		size := max(-s.Min, s.Max)
		return !(s.width() > 1e-13*size && s.width() > 1e-100 && size < 1e100)
	}) {
		return &OptionError{Option: option, Reason: "the axis needs a lower limit and a distinctly higher one"}
	}
	return nil
}

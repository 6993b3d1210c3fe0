package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// override applies the options that mean the same in every scene.
func override(p *Plan, scene *Scene, o Options) error {
	if len(scene.Panes) == 0 {
		return option.Refuse("Figure.Plan", "its Scene has no Panes")
	}
	if scene.Table != nil && o.YLim != nil {
		return option.Refuse("YLim", "this axis has rows, not numbers")
	}
	isHidden := func(l Layer) bool { return !p.Shows(l.Part) }
	err := overrideAxis(&scene.X, "XLim", o.XLabel, o.XLim)
	for i := range scene.Panes {
		pane := &scene.Panes[i]
		pane.Layers = slices.DeleteFunc(slices.Clone(pane.Layers), isHidden)
		if i == 0 {
			err = cmp.Or(err, overrideAxis(&pane.Y, "YLim", o.YLabel, o.YLim))
		} else {
			err = cmp.Or(err, overrideAxis(&pane.Y, "YLim", nil, nil))
		}
	}
	return err
}

// overrideAxis gives an axis the user's label and limits.
func overrideAxis(a *Axis, field string, label *string, limits *Span) error {
	if label != nil {
		a.Label = Text{Full: *label}
	}
	a.MayRise = a.MayRise && limits == nil
	switch {
	case limits == nil:
	case a.Log && limits.Min <= 0:
		return option.Refuse(field, "a log axis must start above 0")
	case a.Domain == chart.Unit() && limits.Within(a.Domain).Width() <= 0:
		return option.Refuse(field, "a probability lies between 0 and 1, so nothing would be in view")
	case a.Log:
		a.Spans = []Span{{Min: math.Log10(limits.Min), Max: math.Log10(limits.Max)}}
	default:
		a.Spans = []Span{*limits}
	}
	if len(slices.Compact(slices.Clone(a.Spans))) == 1 {
		a.Spans = a.Spans[:1]
	}
	return nil
}

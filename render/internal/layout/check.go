package layout

import (
	"errors"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
)

func (c *Content) check() error {
	if len(c.Panels) == 0 || len(c.Steps) == 0 {
		return errors.New("layout: Content needs Panels and Steps")
	}
	const largestFont = 1e4 // points
	if !(c.FontSize >= 0 && c.FontSize < largestFont) {
		return option.Refuse("FontSize", "it must be from 0, the default, to 10,000 points")
	}
	for _, panel := range c.Panels {
		switch {
		case panel.Scene == nil || len(panel.Panes) == 0:
			return errors.New("layout: a Scene has no Panes")
		case panel.Step < EveryStep || panel.Step >= len(c.Steps) || panel.Step == EveryStep && c.isGrid():
			return errors.New("layout: a Panel's Step is not one of the Steps")
		case len(panel.Panes) != len(c.Panels[0].Panes):
			return errors.New("layout: the Scenes of a grid differ in their Panes")
		case (panel.Table == nil) != (c.Panels[0].Table == nil):
			return errors.New("layout: only some Scenes of a grid have a Table")
		case !panel.X.isSound():
			return option.Refuse("XLim", unsoundAxis)
		case slices.ContainsFunc(panel.Panes, func(p Pane) bool { return !p.Y.isSound() }):
			return option.Refuse("YLim", unsoundAxis)
		}
	}
	return nil
}

const unsoundAxis = "the axis needs a lower limit and a distinctly higher one"

// isSound is false for spans on which ticks could not be told apart, or on which
// gonum/plot would hang.
func (a Axis) isSound() bool {
	const leastShare, narrowest, largest = 1e-13, 1e-100, 1e100
	return !slices.ContainsFunc(a.Spans, func(s Span) bool {
		size := max(-s.Min, s.Max)
		return !(s.Width() > leastShare*size && s.Width() > narrowest && size < largest)
	})
}

package render

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Compose plans the figure for a history and lays it out. It replays the flips if
// the figure needs more detail than the history has. A request that cannot be
// drawn gives an [*OptionError].
func Compose(f Figure, h sample.History, o Options) (*Sheet, error) {
	if err := h.Check(); err != nil {
		return nil, fmt.Errorf("render: History.%w", err)
	}
	if err := cmp.Or(f.Check(o, len(h.Tracks), f.stepCount(h, o)), checkAsked(h, o)); err != nil {
		return nil, err
	}
	h, err := h.With(f.Detail)
	if err != nil {
		return nil, err
	}
	if last := len(h.Steps) - 1; o.Series == SeriesPages && last > 0 {
		h = h.At(h.Steps[last-1], h.Steps[last:])
	}
	var contents []layout.Content
	err = guard.Call(func() (err error) {
		if err := h.CheckPriors(o.Priors, o.Questions); err != nil {
			return option.Refuse("Priors", err.Error())
		}
		if f.Refuses != nil {
			if err := f.Refuses(h, o); err != nil {
				return err
			}
		}
		stepped, err := f.ownSteps(h, o)
		if err != nil {
			return err
		}
		contents, err = f.contents(stepped, o.withDefaults())
		return err
	})
	if err != nil {
		return nil, err
	}
	sheets := make([]*Sheet, len(contents))
	for i, content := range contents {
		content.Narrow = func(size Size, fontSize vg.Length, inLegend bool) (*Sheet, error) {
			narrow := o
			narrow.Size, narrow.FontSize = size, fontSize
			if inLegend {
				narrow.Show = append(slices.Clone(o.Show), chart.Legend)
			}
			return Compose(f, h, narrow)
		}
		if sheets[i], err = layout.Arrange(content); err != nil {
			return nil, err
		}
	}
	if len(sheets) == 1 {
		return sheets[0], nil
	}
	return layout.Bind(sheets), nil
}

func (f Figure) plan(h sample.History, o Options) *Plan {
	p := &Plan{
		History: h, Priors: o.Priors, Questions: o.Questions, Sampler: o.Sampler, Chain: o.Chain, Reveals: o.Reveal, Parts: f.parts(o),
		Layout: o.Layout, Axes: o.Axes, XLim: o.XLim, Theme: o.Theme, Words: o.Words,
	}
	if f.Uses&UsesScale != 0 {
		p.Scale = o.Likelihood
	}
	p.Series, p.InRows = chart.AllSeries(p), f.inRows(o, f.drawnGroups(len(h.Tracks)), len(h.Steps))
	if f.Series != nil {
		p.Series = f.Series(p)
	}
	if o.Sort != AsGiven {
		sortSeries(p, o.Sort)
	}
	panels := 1
	if o.Layout == Grid {
		panels = len(h.Steps)
	}
	if o.Layout == Grid && (!p.InRows || panels == 1) {
		panels = max(panels, len(p.Series))
	}
	p.Room = layout.RoomFor(o.Size, o.FontSize, panels, o.Columns)
	return p
}

// contents returns what the sheet says, or each of its pages.
func (f Figure) contents(h sample.History, o Options) ([]layout.Content, error) {
	p := f.plan(h, o)
	if o.Series == SeriesPages {
		return f.pages(p, o)
	}
	header, panels := f.panels(p, o)
	c, err := f.content(p, o, header, panels)
	return []layout.Content{c}, err
}

func (f Figure) content(p *Plan, o Options, header *Scene, panels []layout.Panel) (layout.Content, error) {
	c := layout.Content{
		Header: header, Panels: panels,
		Steps: p.Steps, Size: o.Size, FontSize: o.FontSize, Columns: o.Columns, Room: p.Room,
		Theme: o.Theme, Words: o.Words, Fonts: o.Fonts, Transparent: o.Transparent,
		GridLines: p.Shows(chart.GridLines), Stepwise: o.Stepwise,
	}
	if len(c.Panels) > 1 && o.Layout == Grid {
		c.Room.Height = layout.Tight
	}
	for i, panel := range c.Panels {
		if i == 0 || panel.Scene != c.Panels[i-1].Scene {
			if err := override(p, panel.Scene, o); err != nil {
				return c, err
			}
		}
	}
	if o.Layout == Sequence {
		f.stage(p, o, &c)
	}
	switch {
	case p.Asked(chart.Legend):
		c.Legend = layout.LegendAlways
	case slices.Contains(o.Hide, chart.Legend):
		c.Legend = layout.LegendNever
	}
	f.head(p, o, &c)
	return c, nil
}

// stage gives an animation or a reveal its stages.
func (f Figure) stage(p *Plan, o Options, c *layout.Content) {
	scene := c.Panels[0].Scene
	if c.IsReveal = o.Reveal; o.Reveal {
		*scene, c.Stages = chart.Reveal(p, *scene)
	} else {
		*scene, c.Stages = chart.Animate(p, *scene, f.Uses&UsesStages != 0 && !p.InRows, !o.Stepwise)
	}
	c.Steps = make([]int, len(c.Stages))
	for i, stage := range c.Stages {
		c.Steps[i] = p.Steps[stage.Step]
		if o.Reveal {
			c.Steps[i] = i + 1
		}
	}
}

package render

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/betaplot/betaplot/posterior/sample"
)

// content is all that a sheet says, before it has a place.
type content struct {
	Options
	title      string
	note       Text
	cells      []cell
	keys       []Layer
	moving     bool // it has several frames
	hasGrid    bool
	hasNumbers bool
}

// A cell is a scene in its own part of the sheet.
type cell struct {
	*Scene
	step    int // or everyStep
	heading Text
	numbers *numbers
}

const everyStep = -1

// Compose plans the figure for a history and lays it out. A request that cannot
// be drawn gives an [*OptionError].
func Compose(f Figure, h sample.History, o Options) (*Sheet, error) {
	o, err := o.withDefaults()
	if err = cmp.Or(err, f.Check(o, len(h.Tracks), len(h.Steps))); err != nil {
		return nil, err
	}
	p := &Plan{Options: o, History: h, Series: h.Series(o.Priors), figure: f, drawn: map[string]bool{}}
	for k, s := range p.Series {
		p.Series[k].Label = fmt.Sprintf("%.200s", s.Label) // a cell of a file can be of any length
	}
	c := content{Options: o, moving: o.Layout == Sequence && len(h.Steps) > 1, hasGrid: p.shows("grid"), hasNumbers: p.shows("numbers")}
	if c.cells, err = p.cells(); err != nil {
		return nil, err
	}
	name := c.cells[0].Title
	if o.Title != nil {
		name = *o.Title
	}
	if p.shows("title") {
		c.title = name
	}
	if p.shows("note") {
		c.note = p.note()
	}
	if p.shows("legend") {
		c.keys = p.keys(c.cells)
	}
	for _, part := range o.Show {
		if !p.drawn[part] {
			return nil, &OptionError{Option: "show", Reason: part + " " + cmp.Or(map[string]string{
				"flips": "needs flips in order, from --sequence, --data or a simulation; counts have none",
				"truth": "needs a true value; give --mu",
			}[part], "is not drawn in this layout; leave it out")}
		}
	}
	c.Size = c.size()
	page, err := c.fit()
	if missing := o.Fonts.Err(); missing != nil {
		return nil, fmt.Errorf("%w; name a font that has it with --font, or install one (for Chinese on Debian, fonts-noto-cjk)", missing)
	}
	if err != nil {
		return nil, err
	}
	sheet := &Sheet{Size: c.Size, Inks: c.inks(), Title: cmp.Or(name, c.cells[0].Title), Words: o.Words, Fonts: o.Fonts, Steps: h.Steps, page: page}
	if o.Layout != Sequence {
		sheet.Steps = h.Steps[p.last():]
	}
	if !o.Transparent {
		sheet.Background = o.Theme.Background
	}
	return sheet, nil
}

func (p *Plan) cells() ([]cell, error) {
	scenes := p.scenes()
	var cells []cell
	for s := range scenes {
		scene := &scenes[s]
		if err := p.finish(scene); err != nil {
			return nil, err
		}
		whole := cell{Scene: scene, step: p.last(), heading: scene.heading, numbers: p.measure(scene.Readout)}
		switch {
		case p.Layout == Sequence:
			whole.step = everyStep
		case p.Layout == Grid && len(p.Steps) > 1:
			whole.numbers.dropCounts()
			for i := range p.last() {
				cells = append(cells, cell{Scene: scene, step: i, heading: p.stepHeading(i), numbers: whole.numbers})
			}
			whole.heading = p.stepHeading(p.last())
		}
		cells = append(cells, whole)
	}
	return cells, nil
}

// scenes returns the plan's one scene, or one for each series or curve.
func (p *Plan) scenes() []Scene {
	whole := p.figure.Plan(p)
	if len(whole.curves) > 0 {
		return whole.curves
	}
	if !p.bySeries(len(p.Series), len(p.Steps)) {
		return []Scene{whole}
	}
	scenes := make([]Scene, len(p.Series))
	for k, s := range p.Series {
		alone := *p
		alone.Series = p.Series[k : k+1]
		scene := p.figure.Plan(&alone)
		// On an x axis of its own, the widest posterior could look the narrowest.
		if scene.heading = (Text{Full: s.Label}); p.Axes != Follow {
			scene.X = whole.X
		}
		for i, pane := range scene.Panes {
			if p.Axes == Fixed && pane.Y.Names == nil {
				scene.Panes[i].Y = whole.Panes[i].Y
			}
		}
		scenes[k] = scene
	}
	return scenes
}

func eachLayer(cells []cell, visit func(Layer)) {
	for i, c := range cells {
		if i > 0 && c.Scene == cells[i-1].Scene {
			continue
		}
		for _, pane := range c.Panes {
			for _, l := range pane.Layers {
				visit(l)
			}
		}
	}
}

func (c *content) inks() []color.NRGBA {
	inks := []color.NRGBA{c.Theme.Text, c.Theme.Muted, c.Theme.Axis, c.Theme.Grid}
	add := func(ink Ink) {
		for _, c := range []color.NRGBA{ink.Line, ink.Fill} {
			if c.A > 0 && !slices.Contains(inks, c) {
				inks = append(inks, c)
			}
		}
	}
	eachLayer(c.cells, func(l Layer) { add(l.Ink) })
	if r := c.cells[0].Readout; len(r.Rows) > 1 && !r.beside {
		for _, row := range r.Rows {
			add(row.Ink)
		}
	}
	return inks
}

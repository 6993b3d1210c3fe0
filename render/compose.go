package render

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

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
			return nil, &OptionError{"show", fmt.Sprintf("there is no %s to draw with these data and this layout", part)}
		}
	}
	c.Size = c.size()
	page, err := c.fit()
	if missing := o.Fonts.Err(); missing != nil {
		return nil, fmt.Errorf("%w; install one that does (for Chinese on Debian, fonts-noto-cjk), or name its file with --font", missing)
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
	if !p.bySeries(len(p.Series), len(p.Steps)) {
		scene := p.figure.Plan(p)
		if len(scene.curves) > 0 {
			return scene.curves
		}
		return []Scene{scene}
	}
	scenes := make([]Scene, len(p.Series))
	var views []Span
	for k, s := range p.Series {
		alone := *p
		alone.Series = p.Series[k : k+1]
		scenes[k] = p.figure.Plan(&alone)
		scenes[k].heading = Text{Full: s.Label}
		views = append(views, scenes[k].X.at(0))
	}
	shared := unionOf(views)
	share := p.Axes != Follow && !slices.ContainsFunc(views, func(v Span) bool { return v.width() < shared.width()/8 })
	for k := range scenes {
		if share {
			scenes[k].X.Spans = []Span{shared}
		}
		for pane := range scenes[k].Panes {
			if y := &scenes[0].Panes[pane].Y; p.Axes == Fixed {
				y.Spans[0] = y.Spans[0].union(scenes[k].Panes[pane].Y.Spans[0])
				scenes[k].Panes[pane].Y.Spans = y.Spans
			}
		}
	}
	return scenes
}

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
		return &OptionError{option, "this axis has rows, not numbers"}
	case a.Log && limits.Min <= 0:
		return &OptionError{option, "a log axis must start above 0"}
	case a.ofMu && limits.within(unit()).width() <= 0:
		return &OptionError{option, "a probability lies between 0 and 1, so nothing would be in view"}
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
		return &OptionError{option, "the axis needs a lower limit and a distinctly higher one"}
	}
	return nil
}

func (p *Plan) stepHeading(i int) Text {
	n := "N = " + p.Words.Count(p.Steps[i])
	if len(p.Tracks) > 1 || p.figure.Uses&UsesData == 0 {
		return Text{Full: p.Words.Flips(p.Steps[i]), Brief: n}
	}
	c := p.Tracks[0].States[i]
	return Text{Full: p.Words.Tally(c.Heads, c.Flips), Brief: n + ", m = " + p.Words.Count(c.Heads)}
}

// note says where the flips and the prior come from.
func (p *Plan) note() Text {
	var full, brief []string
	if p.figure.Uses&UsesData != 0 && p.Steps[p.last()] > 0 {
		if _, simulated := p.Tracks[0].Flips.(sample.Simulation); simulated {
			full = append(full, p.Words.Coin("m heads in N simulated flips", "m “{H}” in N simulated trials"))
			brief = append(brief, p.Words.Say("simulated"))
		} else {
			full = append(full, p.Words.Coin("m heads in N flips", "m “{H}” in N trials"))
		}
	}
	if p.figure.Uses&UsesPriors != 0 && len(p.Priors) == 1 {
		prior, beta := p.Priors[0].Name, p.Words.Beta(p.Priors[0].Beta)
		if prior != beta {
			prior += ", " + beta
		}
		phrase := "prior {0}"
		if p.Chain {
			phrase = "first prior {0}"
		}
		full, brief = append(full, p.Words.Say(phrase, prior)), append(brief, p.Words.Say(phrase, beta))
	}
	return Text{Full: strings.Join(full, " · "), Brief: strings.Join(brief, " · ")}
}

// keys returns the legend: the series, then the parts in the figure's order.
func (p *Plan) keys(cells []cell) []Layer {
	var keys []Layer
	eachLayer(cells, func(l Layer) {
		if l.Key.Full != "" && !slices.ContainsFunc(keys, func(k Layer) bool { return k.Key.Full == l.Key.Full }) {
			keys = append(keys, l)
		}
	})
	order := append(slices.Concat(p.figure.Parts, p.figure.Extras), "")
	place := func(l Layer) int {
		if k := slices.IndexFunc(p.Series, func(s sample.Series) bool { return s.Label == l.Key.Full }); k >= 0 {
			return k - len(p.Series)
		}
		return slices.Index(order, l.Part)
	}
	slices.SortStableFunc(keys, func(a, b Layer) int { return place(a) - place(b) })
	return keys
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

package render

import (
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/words"
)

// Plan is what a figure makes its scene from.
type Plan struct {
	Options // with the defaults filled in
	sample.History
	Series []sample.Series // those that share the axes

	figure Figure
	only   []string        // if not nil, the only parts of the figure's own to draw
	drawn  map[string]bool // the parts that the figure had something to draw for
}

// shows reports whether a part is on. Ask only when there is something to draw.
func (p *Plan) shows(part string) bool {
	p.drawn[part] = true
	own := slices.Contains(p.figure.Parts, part) || slices.Contains(p.figure.Extras, part)
	if own && p.only != nil && !slices.Contains(p.only, part) {
		return false
	}
	return part == "" || p.figure.Shows(p.Options, part)
}

func (p *Plan) asked(part string) bool { return slices.Contains(p.Show, part) }

func (p *Plan) several() bool { return len(p.Series) > 1 }

// crowded reports whether there are too many series to shade their intervals.
func (p *Plan) crowded() bool { return len(p.Series) > 3 }

func (p *Plan) last() int { return len(p.Steps) - 1 }

// say returns a translated label, from its full form and perhaps a brief one.
func (p *Plan) say(full, brief string, values ...string) Text {
	return Text{Full: p.Words.Say(full, values...), Brief: p.Words.Say(brief, values...)}
}

// groups returns the index of one series for each group on the axes.
func (p *Plan) groups() []int {
	return distinct(p.Series, func(a, b sample.Series) bool { return a.Track == b.Track })
}

// priors returns the index of one series for each prior on the axes.
func (p *Plan) priors() []int {
	return distinct(p.Series, func(a, b sample.Series) bool { return a.Prior == b.Prior })
}

func distinct(series []sample.Series, same func(a, b sample.Series) bool) []int {
	var firsts []int
	for k, s := range series {
		if !slices.ContainsFunc(series[:k], func(earlier sample.Series) bool { return same(earlier, s) }) {
			firsts = append(firsts, k)
		}
	}
	return firsts
}

// seriesKey returns the legend's label for a series: its name among several,
// and otherwise what its line stands for.
func (p *Plan) seriesKey(k int, alone Text) Text {
	if p.several() {
		return Text{Full: p.Series[k].Label}
	}
	return alone
}

// explained adds a layer of one of several series without a label, and a key
// in a neutral colour that stands for all of them.
func (p *Plan) explained(layer Layer) []Layer {
	if !p.several() {
		return []Layer{layer}
	}
	key := Layer{Part: layer.Part, Key: layer.Key, Ink: layer.Ink}
	if key.Ink.Line.A > 0 {
		key.Ink.Line = p.Theme.Muted
	}
	for k := range p.Series {
		if slices.Equal(key.Ink.Dashes, p.Theme.series(k).Dashes) {
			key.Ink.Dashes = nil // in print, these say which series it is
		}
	}
	if key.Ink.Fill.A > 0 {
		key.Ink.Fill = p.Theme.wash(p.Theme.Muted, 1.3).Fill
	}
	layer.Key = Text{}
	return []Layer{layer, key}
}

// decimals returns, for each step, the decimals that the narrowest posterior
// so far deserves. They never fall, so they cannot flicker.
func (p *Plan) decimals() []int {
	most := 0
	return eachStep(p, func(i int) int {
		for _, s := range p.Series {
			most = max(most, words.Decimals(s.Belief(i).SD()))
		}
		return most
	})
}

// muAxis returns an axis for the probability of heads.
func (p *Plan) muAxis(spans []Span) Axis {
	label := p.Words.Coin("μ, the probability of heads", "μ, the probability of “{H}”")
	return Axis{Label: Text{Full: label, Brief: p.Words.Say("μ")}, Spans: spans, ofMu: true}
}

func eachStep[T any](p *Plan, at func(i int) T) []T {
	values := make([]T, len(p.Steps))
	for i := range values {
		values[i] = at(i)
	}
	return values
}

// moving returns a layer that draws with a pen of its ink.
func moving(part string, key Text, ink Ink, draw func(pen *pen, i int)) Layer {
	return Layer{Part: part, Key: key, Ink: ink, At: func(i int) plot.Plotter { return sketch{ink, i, draw} }}
}

// still is like moving, for what is the same at every step.
func still(part string, key Text, ink Ink, draw func(pen *pen)) Layer {
	layer := moving(part, key, ink, func(pen *pen, _ int) { draw(pen) })
	layer.Still = true
	return layer
}

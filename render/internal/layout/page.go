package layout

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/formula"
)

// A page is content with every place settled.
type page struct {
	*Content
	em          vg.Length
	body, muted textStyle

	slots           []slot
	strip           vg.Rectangle
	cells           []*cell
	legend          []*Layer
	cost, worstCost float64  // of the places of a still's free labels
	namesOnly       bool     // the curves' labels have no values
	leftOut         []string // the kinds of label that have no room
	keys            []key
	axisEnd         vg.Length // that no x tick label passes
	dataHeight      vg.Length // of all rows of panes and lanes
}

// A slot is text in its place. Each list has one element for all steps, or one for each.
type slot struct {
	style  textStyle
	texts  []string
	places []vg.Point
	owner  *Layer // nil, or the layer without which it is away

	hasNumbers bool // of marks, so it is away while those glide
}

func (s slot) moves() bool { return len(s.texts) > 1 || len(s.places) > 1 || s.owner != nil }

func (s slot) draw(c vg.Canvas, step int) {
	canvas := draw.Canvas{Canvas: c}
	canvas.FillText(s.style.TextStyle, s.places[min(step, len(s.places)-1)], s.texts[min(step, len(s.texts)-1)])
}

func (g *page) ems(n float64) vg.Length { return vg.Length(n) * g.em }

// write sets text that stays.
func (g *page) write(style textStyle, text string, at vg.Point) {
	if text != "" {
		g.slots = append(g.slots, slot{style: style, texts: []string{text}, places: []vg.Point{at}})
	}
}

// shownSteps returns the steps that the sheet has a frame for.
func (g *page) shownSteps() []int {
	if !g.isSequence() {
		return []int{len(g.Steps) - 1}
	}
	steps := make([]int, len(g.Steps))
	for i := range steps {
		steps[i] = i
	}
	return steps
}

// margins returns the page's margins at the sides, and at the top and bottom.
func (g *page) margins() vg.Point {
	switch {
	case g.Room.Height == Tight && !g.isGrid(), g.Size.Physical: // paper has margins of its own
		return vg.Point{X: g.ems(0.4), Y: g.ems(0.25)}
	case g.Room.Height != Ample || g.Room.Narrow:
		return vg.Point{X: g.ems(0.9), Y: g.ems(0.6)}
	}
	return vg.Point{X: g.ems(1.7), Y: g.ems(0.9)}
}

// arrange lays the content out at a size of text, and reports whether it fits.
func (c *Content) arrange(em vg.Length, legend []*Layer, namesOnly bool) (*page, bool) {
	const ( // in em
		leastWidth   = 8
		widestLetter = 1.2
		letterGap    = 0.4 // before an x label of one letter
		uprightLabel = 1.5 // the width of a grid's y label
	)
	g := &page{Content: c, em: em, legend: legend, namesOnly: namesOnly, axisEnd: c.Size.Extent().X}
	g.body, g.muted = newTextStyle(c.Fonts, em, c.Theme.Text), newTextStyle(c.Fonts, em, c.Theme.Muted)
	room := vg.Rectangle{Min: g.margins(), Max: c.Size.Extent().Sub(g.margins())}
	if room.Size().X < g.ems(leastWidth) {
		return nil, false
	}
	room.Max.Y = g.placeHeader(room)
	if g.isGrid() && room.Max.Y < g.Size.Extent().Y-g.margins().Y {
		room.Max.Y -= g.ems(rowGap)
	}
	room.Min.Y = g.placeLegend(room)

	corner, first := room.Min, c.Panels[0]
	isCramped := c.Room.Narrow && c.Room.Height == Tight
	xLabel := g.body.fitted(Text{Full: first.X.Label.Form(isCramped), Brief: first.X.Label.Brief}, room.Size().X)
	// A lone letter costs no line: it goes at the end of the axis.
	isLetter := xLabel != "" && g.body.Width(xLabel) <= g.ems(widestLetter)
	if isLetter {
		room.Max.X -= g.body.Width(xLabel) + g.ems(letterGap)
	} else {
		room.Min.Y += g.body.height(xLabel)
	}
	if g.isGrid() && first.Panes[0].Y.Label.Full != "" {
		room.Min.X += g.ems(uprightLabel)
	}
	if !g.placeCells(room) {
		return nil, false
	}
	data := g.dataBounds()
	if isLetter {
		const pastTick = 1.3 // em
		end := min(room.Max.X, data.Max.X+g.ems(pastTick))
		at := vg.Point{X: end + g.ems(letterGap), Y: room.Min.Y + g.ems(tickRow-tickGap)}
		g.write(g.body, xLabel, at)
		g.axisEnd = at.X - g.ems(letterGap/2)
	} else {
		half := g.body.Width(xLabel) / 2
		centre := min(max((data.Min.X+data.Max.X)/2, corner.X+half), room.Max.X-half)
		g.write(g.body.aligned(draw.XCenter, draw.YBottom), xLabel, vg.Point{X: centre, Y: corner.Y})
	}
	if g.isGrid() {
		g.labelGridY(corner.X, data)
	}
	return g, !slices.ContainsFunc(g.slots, g.overflows)
}

// overflows reports whether a formula, which cannot wrap, is wider than the page.
func (g *page) overflows(s slot) bool {
	text := s.texts[len(s.texts)-1]
	_, sealed, _ := formula.Cut(text)
	return sealed != "" && s.style.Rotation == 0 && s.style.Width(text) > g.Size.Extent().X-2*g.margins().X
}

func (g *page) dataBounds() vg.Rectangle {
	bounds := g.cells[0].areas[0].Rectangle
	for _, c := range g.cells {
		for _, a := range c.areas {
			bounds.Min.Y, bounds.Max.X = min(bounds.Min.Y, a.Min.Y), max(bounds.Max.X, a.Max.X)
		}
	}
	return bounds
}

// labelGridY writes one y label for all rows or, if scenes have several panes, one
// for each pane of the first column.
func (g *page) labelGridY(x vg.Length, data vg.Rectangle) {
	upright := g.muted.aligned(draw.XCenter, draw.YTop)
	upright.Rotation = math.Pi / 2
	write := func(label Text, along vg.Rectangle) {
		text := label.Form(g.muted.Width(label.Full) > along.Size().Y)
		g.write(upright, g.muted.shorten(text, along.Size().Y), vg.Point{X: x, Y: (along.Min.Y + along.Max.Y) / 2})
	}
	if len(g.Panels[0].Panes) == 1 {
		write(g.Panels[0].Panes[0].Y.Label, data)
		return
	}
	for _, c := range g.cells {
		for _, a := range c.areas {
			if a.Min.X == data.Min.X && !a.isLane {
				write(a.y.Label, a.Rectangle)
			}
		}
	}
}

func (g *page) stepsOf(step int) []int {
	if step == EveryStep {
		return g.shownSteps()
	}
	return []int{step}
}

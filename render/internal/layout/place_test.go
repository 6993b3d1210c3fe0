package layout

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
)

var black = color.NRGBA{A: 255}

// A segment is a line from one pair of values to another, or the box between them.
type segment struct {
	x0, y0, x1, y1 float64
	fill           color.Color
}

func (s segment) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	if s.fill != nil {
		p.Box(s.fill, boxOf(p.At(s.x0, s.y0), p.At(s.x1, s.y1)))
		return
	}
	p.Line(draw.LineStyle{Color: black, Width: 1}, []vg.Point{p.At(s.x0, s.y0), p.At(s.x1, s.y1)})
}

func drawing(name string, s segment) Layer {
	l := Layer{Part: name, Key: Text{Full: name}, Ink: theme.Ink{Line: black}, Still: true}
	l.At = func(int) plot.Plotter { return s }
	return l
}

func level(name string, y float64) Layer { return drawing(name, segment{y0: y, x1: 1, y1: y}) }

func wash(end float64) Layer {
	l := drawing("", segment{x1: end, y1: 1, fill: color.NRGBA{A: 30}})
	l.Part = "wash"
	return l
}

// arranged lays out one pane on the unit square, through so many steps.
func arranged(t *testing.T, steps int, pane Pane) *page {
	t.Helper()
	pane.Y.Spans = []Span{{Max: 1}}
	scene := &Scene{X: Axis{Spans: []Span{{Max: 1}}}, Panes: []Pane{pane}}
	c := Content{Steps: make([]int, steps), Panels: []Panel{{Scene: scene, Step: EveryStep}}}
	for step := range steps {
		c.Stages = append(c.Stages, StageOf(step))
	}
	sheet, err := Arrange(c)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.page
}

func (g *page) labelOf(t *testing.T, part string) *label {
	t.Helper()
	for _, l := range g.cells[0].labels {
		if l.Part == part {
			return l
		}
	}
	t.Fatalf("%s has no label", part)
	return nil
}

// valuesAt returns the values at the middle of a label in a picture.
func (l *label) valuesAt(index int) (x, y float64) {
	middle := l.spots[index].box.Min.Add(l.spots[index].box.Max).Scale(0.5).Sub(l.area.Min)
	return float64(middle.X / l.area.Size().X), float64(middle.Y / l.area.Size().Y)
}

func TestANameIsNearestToItsOwnMarkOrHasALineToIt(t *testing.T) {
	g := arranged(t, 1, Pane{Layers: []Layer{level("low", 0.47), level("middle", 0.5), level("high", 0.53)}})
	for part, side := range map[string]float64{"low": -1, "high": 1} {
		l := g.labelOf(t, part)
		if _, y := l.valuesAt(0); side*(y-0.5) < 0 || l.spots[0].leader != nil {
			t.Errorf("%s stands at %v, with the leader %v", part, y, l.spots[0].leader)
		}
	}
	if g.labelOf(t, "middle").spots[0].leader == nil {
		t.Error("the name of the middle line has no line to it")
	}
}

func TestANameStandsAboveItsLineAndAwayFromWhereAnotherLiesOnIt(t *testing.T) {
	g := arranged(t, 1, Pane{Layers: []Layer{drawing("", segment{y0: 0.5, x1: 0.6, y1: 0.5}), level("line", 0.5)}})
	if x, y := g.labelOf(t, "line").valuesAt(0); x < 0.6 || y < 0.5 {
		t.Errorf("it stands at %v, %v", x, y)
	}
}

func TestANameKeepsOffAnotherMarksFill(t *testing.T) {
	own := wash(0.7)
	own.Of = "line"
	for name, c := range map[string]struct {
		fill     Layer
		isInside bool
	}{"another's": {wash(0.7), false}, "its own": {own, true}} {
		g := arranged(t, 1, Pane{Layers: []Layer{c.fill, level("line", 0.5)}})
		if x, _ := g.labelOf(t, "line").valuesAt(0); x < 0.7 != c.isInside {
			t.Errorf("with %s fill, it stands at %v", name, x)
		}
	}
}

func TestANameStandsOnABackgroundOnlyIfItMust(t *testing.T) {
	for end, isInside := range map[float64]bool{0.7: false, 1: true} {
		background := wash(end)
		background.IsBackground = true
		g := arranged(t, 1, Pane{Layers: []Layer{background, level("line", 0.5)}})
		if x, _ := g.labelOf(t, "line").valuesAt(0); x < end != isInside {
			t.Errorf("with a background up to %v, it stands at %v", end, x)
		}
	}
}

func TestALongNameWrapsIntoAGap(t *testing.T) {
	stem := drawing("scaled likelihood", segment{x0: 0.9, x1: 0.9, y1: 0.6})
	l := arranged(t, 1, Pane{Layers: []Layer{wash(0.9), stem}}).labelOf(t, "scaled likelihood")
	if l.shape != wrapped || l.spots[0].leader != nil {
		t.Errorf("it has the shape %v and the leader %v", l.shape, l.spots[0].leader)
	}
}

func TestALegendHasEveryNameOrNone(t *testing.T) {
	hidden := drawing("hidden", segment{x0: 0.02, y0: 0.5, x1: 0.1, y1: 0.5})
	g := arranged(t, 1, Pane{Layers: []Layer{wash(0.6), hidden, drawing("free", segment{x0: 0.8, x1: 0.8, y1: 0.5})}})
	if len(g.legend) != 2 || len(g.cells[0].labels) != 0 {
		t.Errorf("the legend has %d names, and the pane %d", len(g.legend), len(g.cells[0].labels))
	}
}

// riding returns a label at a value that changes from step to step.
func riding(part string, place Place, y float64, xs ...float64) Layer {
	return Layer{Part: part, Label: Label{
		Place: place, Optional: true, Kind: "the values",
		Point: func(step int) (float64, float64) { return xs[step], y },
		Text:  func(int) (string, string) { return part, "0.123" },
	}}
}

func TestInAGlideALabelRidesWithItsMarkAndItsNumberIsAway(t *testing.T) {
	g := arranged(t, 2, Pane{Lane: Lane{Rows: 1, Pitch: 1.3, Layers: []Layer{riding("mean", Over, 0, 0.2, 0.8)}}})
	l := g.labelOf(t, "mean")
	for index, m := range g.cells[0].moments {
		want, _ := l.pointAt(m)
		if x, _ := l.valuesAt(index); math.Abs(x-want) > 1e-9 || l.spots[index].isNameOnly != m.IsGlide() {
			t.Errorf("at %v it is %+v, at %v", m, *l.spots[index], x)
		}
	}
}

func TestAKindOfNumberIsShownForAllOrForNone(t *testing.T) {
	g := arranged(t, 1, Pane{Lane: Lane{Rows: 2, Pitch: 1.3, Layers: []Layer{
		riding("a", After, 0, 0.5), riding("b", Before, 0, 0.55), riding("c", After, -1, 0.5),
	}}})
	if at := g.labelOf(t, "c").spots[0]; at != nil || !slices.Equal(g.leftOut, []string{"the values"}) {
		t.Errorf("the label that had room is %v, and %q are said to be left out", at, g.leftOut)
	}
}

func TestMarginLabelsFollowTheFrontAndLeadToTheirPoints(t *testing.T) {
	g := arranged(t, 2, Pane{
		Front:  func(step int) float64 { return 0.3 + 0.7*float64(step) },
		Layers: []Layer{riding("a", Margin, 0.5, 0.3, 1), riding("b", Margin, 0.5, 0.3, 1), riding("c", Margin, 0.9, 0.3, 1)},
	})
	for part, isDisplaced := range map[string]bool{"a": true, "b": true, "c": false} {
		l := g.labelOf(t, part)
		if x, _ := l.valuesAt(0); x > 0.45 || l.spots[0].leader != nil != isDisplaced {
			t.Errorf("%s stands at %v, with the leader %v", part, x, l.spots[0].leader)
		}
	}
}

// A wash hides the better half of the line at every second step.
func TestANameStaysWhereItCanStayLongest(t *testing.T) {
	const steps = 60
	roaming := wash(0)
	roaming.Still, roaming.At = false, func(step int) plot.Plotter {
		return wash(0.5 * float64(step%2)).At(0)
	}
	l := arranged(t, steps, Pane{Layers: []Layer{roaming, level("line", 0.5)}}).labelOf(t, "line")
	if l.moves {
		t.Error("it moves or blinks, though it could stand still")
	}
}

func TestChangingNumbersStandToTheLeft(t *testing.T) {
	peak := Layer{Part: "peak", Label: Label{
		Point: func(int) (float64, float64) { return 0.5, 0.5 },
		Text:  func(step int) (string, string) { return "peak", string(rune('0' + step)) },
	}}
	stem := drawing("", segment{x0: 0.5, x1: 0.5, y1: 1})
	if x, _ := arranged(t, 2, Pane{Layers: []Layer{stem, peak}}).labelOf(t, "peak").valuesAt(0); x > 0.5 {
		t.Errorf("it stands at %v", x)
	}
}

func TestALeaderCrossesNoText(t *testing.T) {
	box := func(x, y vg.Length) vg.Rectangle { return boxOf(vg.Point{X: x, Y: y}, vg.Point{X: x + 40, Y: y + 10}) }
	for other, hasLeader := range map[vg.Rectangle]bool{box(50, 20): true, box(0, 20): false} {
		p := placer{page: &page{em: 10}}
		line, _ := p.leader(box(0, 60), vg.Point{X: 20}, &run{ink: newInkMap(box(0, 0), 1), text: []vg.Rectangle{other}})
		if line != nil != hasLeader {
			t.Errorf("with text at %v, the leader is %v", other, line)
		}
	}
}

func TestTheDescriptionPutsEachNumberAfterItsSeries(t *testing.T) {
	var layers []Layer
	for _, name := range []string{"A", "B", "B", "A"} {
		layers = append(layers, riding(string(rune('p'+len(layers))), Near, 0.5, 0.5))
		layers[len(layers)-1].Series = name
	}
	scene := Scene{Panes: []Pane{{Layers: layers}}}
	if got := scene.spoken(0); !slices.Equal(got, []string{"A: p 0.123, s 0.123", "B: q 0.123, r 0.123"}) {
		t.Errorf("got %q", got)
	}
}

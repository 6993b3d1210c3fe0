package layer

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// side is the width and the height of the area that the tests draw on.
const side = 100

// drawn returns the paths that a plotter strokes and fills on a plot's scales.
func drawn(plotter plot.Plotter, p *plot.Plot) (strokes, fills []vg.Path) {
	var recording recorder.Canvas
	plotter.Plot(draw.NewCanvas(&recording, side, side), p)
	for _, action := range recording.Actions {
		switch a := action.(type) {
		case *recorder.Stroke:
			strokes = append(strokes, a.Path)
		case *recorder.Fill:
			fills = append(fills, a.Path)
		}
	}
	return strokes, fills
}

func viewOf(xs, ys pen.Span) *plot.Plot {
	p := plot.New()
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = xs.Min, xs.Max, ys.Min, ys.Max
	return p
}

func highest(paths []vg.Path) vg.Point {
	return slices.MaxFunc(
		slices.Concat(paths...),
		func(a, b vg.PathComp) int { return cmp.Compare(a.Pos.Y, b.Pos.Y) },
	).Pos
}

func TestPeakIsWhereEachScalePutsIt(t *testing.T) {
	belief := posterior.Beta{A: 3, B: 199} // its mode is 0.01
	height := belief.Prob(0.01)
	for name, c := range map[string]struct {
		x, y plot.Normalizer
		want vg.Point
	}{
		"log x": {x: plot.LogScale{}, y: plot.LinearScale{},
			want: vg.Point{X: 50, Y: vg.Length(height-1) / 99 * side}},
		"log both": {x: plot.LogScale{}, y: plot.LogScale{},
			want: vg.Point{X: 50, Y: vg.Length(math.Log10(height)) * 50}},
		"inverted x": {x: plot.InvertedScale{Normalizer: plot.LinearScale{}}, y: plot.LinearScale{},
			want: vg.Point{X: 99.01, Y: vg.Length(height-1) / 99 * side}},
	} {
		p := viewOf(pen.Span{Min: 1e-4, Max: 1}, pen.Span{Min: 1, Max: 100})
		p.X.Scale, p.Y.Scale = c.x, c.y
		strokes, _ := drawn(NewDensity(belief), p)
		if miss := highest(strokes).Sub(c.want); miss.Dot(miss) > 1e-4 {
			t.Errorf("%s: the peak is at %v, want %v", name, highest(strokes), c.want)
		}
	}
}

func TestNarrowPeakIsFound(t *testing.T) {
	belief := posterior.Beta{A: 3e8, B: 7e8}
	strokes, _ := drawn(NewDensity(belief), viewOf(pen.Span{Max: 1}, pen.Span{Max: 2 * belief.Prob(0.3)}))
	if miss := highest(strokes).Sub(vg.Point{X: 30, Y: 50}); miss.Dot(miss) > 1e-4 {
		t.Error("the peak is at", highest(strokes))
	}
}

func TestWhatIsOutOfViewBecomesAnArrow(t *testing.T) {
	for name, plotter := range map[string]plot.Plotter{
		"mark":    NewMark(0.9, 0.5),
		"rule":    NewRule(0.9),
		"bar":     &marks.Bar{Interval: posterior.Interval{Low: 0.4, High: 0.9}, At: 0.5, LineStyle: usualLine()},
		"density": NewDensity(posterior.Beta{A: 900, B: 100}),
		"trace":   NewTrace(plotter.XYs{{X: 0.1, Y: 0.5}, {X: 0.9, Y: 0.5}}),
	} {
		_, fills := drawn(plotter, viewOf(pen.Span{Max: 0.5}, pen.Span{Max: 1}))
		if len(fills) != 1 || fills[0][1].Pos.X > side || fills[0][3].Pos.X <= side {
			t.Errorf("%s: no arrow points past the right edge: %v", name, fills)
		}
	}
}

func TestAreaCoversItsProbability(t *testing.T) {
	belief, view := posterior.Beta{A: 17, B: 13}, viewOf(pen.Span{Max: 1}, pen.Span{Max: 5})
	_, fills := drawn(NewArea(belief, belief.ETI(0.8)), view)
	var area float64
	corners := fills[0][:len(fills[0])-1]
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)].Pos
		area += float64(corner.Pos.X*next.Y-next.X*corner.Pos.Y) / 2
	}
	if got := math.Abs(area) * 5 / (side * side); math.Abs(got-0.8) > 0.005 {
		t.Error("the area is", got)
	}
}

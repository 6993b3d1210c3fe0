package layer

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// screen is a recording with pixels.
type screen struct {
	recorder.Canvas
	dpi float64
}

func (s *screen) DPI() float64 { return s.dpi }

// straying returns how many pixels a plotter's paths are at most from a function, over a span.
func straying(t *testing.T, r *rand.Rand, plotter plot.Plotter, f func(float64) float64, over pen.Span, plt *plot.Plot) float64 {
	t.Helper()
	const probes = 700
	s := &screen{dpi: []float64{72, 96, 300, 600}[r.IntN(4)]}
	width := vg.Length(100 + 700*r.Float64())
	c := draw.NewCanvas(s, width, width*vg.Length(0.2+0.5*r.Float64()))
	plotter.Plot(c, plt)
	var paths []vg.Path
	for _, action := range s.Actions {
		switch a := action.(type) {
		case *recorder.Stroke:
			paths = append(paths, a.Path)
		case *recorder.Fill:
			paths = append(paths, a.Path)
		}
	}
	p, worst, pixel := pen.New(c, plt), 0.0, float64(vg.Inch)/s.dpi
	for i := range probes {
		x := over.Min + over.Width()*(float64(i)+r.Float64())/probes
		at := p.At(x, f(x))
		_, isShade := plotter.(*Area)
		isAtSide := isShade && float64(min(at.X-p.XAt(over.Min), p.XAt(over.Max)-at.X)) < pixel // which is made crisp
		if p.Contains(at) && !isAtSide {
			worst = max(worst, distance(at, paths)/pixel)
		}
	}
	return worst
}

func distance(at vg.Point, paths []vg.Path) float64 {
	least := math.Inf(1)
	for _, path := range paths {
		for i := 1; i < len(path) && path[i].Type == vg.LineComp; i++ {
			chord, off := path[i].Pos.Sub(path[i-1].Pos), at.Sub(path[i-1].Pos)
			if length := chord.Dot(chord); length > 0 {
				off = off.Sub(chord.Scale(min(max(off.Dot(chord)/length, 0), 1)))
			}
			least = min(least, float64(off.Dot(off)))
		}
	}
	return math.Sqrt(least)
}

func randomBelief(t *testing.T, r *rand.Rand) (posterior.Belief, string) {
	t.Helper()
	beta := func() string {
		return fmt.Sprintf("beta(%.2f,%.2f)", 0.5*math.Pow(200, r.Float64()), 0.5*math.Pow(200, r.Float64()))
	}
	text := []string{
		beta(), beta() + "+" + beta(), "9*" + beta() + "+" + beta() + "+" + beta(),
		"uniform(0.2,0.7)+" + beta(), "density(min(x,1-x))", "density(2+sin(20*x))",
	}[r.IntN(6)]
	prior, err := expression.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	flips := []int{0, 0, 5, 50, 2000}[r.IntN(5)]
	c := posterior.Counts{Heads: r.IntN(flips + 1), Flips: flips}
	return prior.After(c), fmt.Sprint(text, " after ", c)
}

func TestCurvesAndShadesAreWithinAQuarterOfAPixel(t *testing.T) {
	const bound = 0.25
	r := rand.New(rand.NewPCG(6, 19))
	twoPeaks, _ := expression.Parse("beta(10,20)+beta(20,10)")
	cases := []posterior.Distribution{twoPeaks, posterior.Lift(posterior.Beta{A: 6, B: 46}, posterior.Beta{A: 1, B: 51})}
	names := []string{"two peaks", "a lift over no heads"}
	for n := range 150 {
		belief, name := randomBelief(t, r)
		other, otherName := randomBelief(t, r)
		switch n % 10 {
		case 0:
			cases, names = append(cases, posterior.Difference(belief, other)), append(names, name+" less "+otherName)
		case 1:
			cases, names = append(cases, posterior.Lift(belief, other)), append(names, name+" over "+otherName)
		default:
			cases, names = append(cases, belief), append(names, name)
		}
	}
	for n, d := range cases {
		bulk, middle, hump := posterior.ETI(d, 0.98), posterior.ETI(d, 0.8), marks.HumpOf(d)
		xs := pen.Span{Min: bulk.Low, Max: bulk.High}.Padded(r.Float64())
		seen, peak := xs.Within(marks.SupportOf(d)), marks.Peak(d, xs)
		plt := viewOf(xs, pen.Span{Max: 1.1 * peak})
		logs := &marks.Curve{Hump: hump, Domain: seen, LineStyle: usualLine()}
		logs.At = d.LogDensity()
		depths := pen.Span{Min: math.Log(peak) - 10, Max: math.Log(peak) + 1}
		off := []float64{
			straying(t, r, NewDensity(d), hump.At, seen, plt),
			straying(t, r, NewArea(d, middle), hump.At, pen.Span{Min: middle.Low, Max: middle.High}, plt),
			straying(t, r, logs, logs.At, seen, viewOf(xs, depths)),
		}
		if !(slices.Max(off) <= bound) {
			t.Errorf("%s: the curve, the shade and the logarithm stray by %.2f pixels", names[n], off)
		}
	}
}

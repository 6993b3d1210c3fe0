package render

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
)

func checkSays(t *testing.T, sheet *Sheet, frame int, phrases ...string) {
	t.Helper()
	said := sheet.Describe(frame)
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("frame %d lacks %q: %s", frame, phrase, said)
		}
	}
}

func TestDrawsStateWhatWasDrawn(t *testing.T) {
	in, data := posterior.Interval{Low: 0.4, High: 0.6}, posterior.Counts{Heads: 6, Flips: 9}
	for method := posterior.Exact; method <= posterior.Metropolis; method++ {
		o := Options{Sampler: posterior.Sampler{Method: method, Draws: 3000, Seed: 2}, Steps: []int{0, 400, 401, 3000}}
		o.Questions = posterior.Questions{Level: 0.5, Range: &in}
		run, _ := o.Sampler.Run(posterior.Beta{A: 1, B: 1}, data)
		sheet := compose(t, Draws(), counts(data.Heads, data.Flips), o)
		for frame := 1; frame < len(o.Steps); frame++ {
			var kept []float64
			var sum, inside, accepted float64
			for _, d := range run.Draws[:o.Steps[frame]] {
				if d.Kept {
					kept, sum = append(kept, d.Mu), sum+d.Mu
				}
				if d.Kept && in.Contains(d.Mu) {
					inside++
				}
				if d.Mu == d.Proposed {
					accepted++
				}
			}
			slices.Sort(kept)
			n := len(kept)
			checkSays(t, sheet, frame, "6 heads in 9 flips", "exact 50% interval [0.542, 0.739]",
				fmt.Sprintf("mean of the draws %.3f · exact 0.636", sum/float64(n)),
				fmt.Sprintf("50%% of the draws [%.3f, %.3f]", kept[n/4], kept[n-1-n/4]),
				fmt.Sprintf("draws %.3f · exact 0.328", inside/float64(n)),
				[]string{"from the posterior", fmt.Sprint(n, " kept"), fmt.Sprintf("%.0f%% accepted", 100*accepted/float64(n))}[method])
		}
	}
}

func TestDrawsMarkTheNextHeads(t *testing.T) {
	o := Options{Sampler: posterior.Sampler{Draws: 500, Next: 2}}
	o.Questions.Mark = &posterior.CountRange{Low: 2, High: 2}
	run, _ := o.Sampler.Run(posterior.Beta{A: 1, B: 1}, posterior.Counts{Heads: 1, Flips: 1})
	both := slices.DeleteFunc(run.Draws, func(d posterior.Draw) bool { return d.Next != 2 })
	checkSays(t, compose(t, Draws(), counts(1, 1), o), 0, fmt.Sprintf("P(exactly 2): draws %.3f · exact 0.500", float64(len(both))/500))
}

func TestRejectionThatKeepsNothingSaysSo(t *testing.T) {
	for _, o := range []Options{{}, {Steps: []int{5}}, {Layout: Grid, Steps: []int{5, 50}}, {Size: Size{Width: 320, Height: 240}}} {
		o.Sampler = posterior.Sampler{Method: posterior.Rejection, Draws: 50}
		checkSays(t, compose(t, Draws(), counts(600, 899_999), o), 0, "a match takes 900,000 draws on average")
	}
}

// A pile's area is 1, as the curve's is, with the probability of any points.
func TestPilesHoldEveryDraw(t *testing.T) {
	for _, prior := range []string{"beta(1,1)", "beta(0.001,0.001)", "point(0.5) + beta(2,2)", "grid(11)"} {
		for _, flips := range []int{0, 7, 1e9} {
			o := Options{Priors: shaped(t, prior), Layout: Grid, Steps: []int{10, 100, 5000}, Sampler: posterior.Sampler{Draws: 5000}}
			probe := Draws()
			probe.Plan = func(p *Plan) Scene {
				s := newSampling(p)
				view := s.muAxis(false).At(0)
				densities, points := s.count(s.densityPile(view, false)), s.count(s.pointPile(view))
				chart.EachStep(p, func(step int) (total float64) {
					for i, count := range densities[step].Counts {
						total += float64(count) * densities[step].Unit * densities[step].Columns[i].Width()
					}
					for _, count := range points[step].Counts {
						total += float64(count) * points[step].Unit
					}
					if math.Abs(total-1) > 1e-4 {
						t.Errorf("%s, %d flips, %d draws: the piles hold %v", prior, flips, p.Steps[step], total)
					}
					return total
				})
				return planDraws(p)
			}
			o.Size = Size{Width: 1200, Height: 900}
			compose(t, probe, counts(flips, flips), o)
		}
	}
}

package render

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/posterior"
)

func TestEvidenceSaysWhatItsNumberMeans(t *testing.T) {
	ask := func(q posterior.Questions) Options { return Options{Questions: q} }
	half, never := ask(posterior.Questions{Range: &posterior.Interval{High: 0.5}}), ask(posterior.Questions{Null: new(0.0)})
	// Under a uniform prior, 3 heads in 3 flips have the chance 1/4, and leave 1/16 of the posterior under 0.5.
	for _, c := range []struct {
		heads, flips int
		options      Options
		want         string
	}{
		{3, 3, Options{}, "the flips are 2.00 times as likely under the prior as under μ = 0.5"},
		{1, 2, Options{}, "the flips are 1.50 times as likely under μ = 0.5 as under the prior"},
		{1, 2, Options{}, "↓ favours the fair μ = 0.5 over the prior"},
		{3, 3, half, "15.0 times as likely under the rest of the prior as under 0 < μ < 0.5"},
		{3, 3, half, "↑ favours 0 < μ < 0.5 over the rest of the prior"},
		{3, 3, never, "the data are possible under the prior, but not under μ = 0"},
		{3, 3, Options{Priors: priors(1, 1, 5, 5)}, "as likely the data are under the prior as under μ = 0.5"},
	} {
		if got := said(compose(t, Evidence(), counts(c.heads, c.flips), c.options)); !strings.Contains(got, c.want) {
			t.Errorf("%q is not in %s", c.want, got)
		}
	}
}

func TestEvidenceKeepsItsSentenceAwayInAGlide(t *testing.T) {
	sheet := compose(t, Evidence(), coins(300, 1), Options{}, everyStep()...) // its axes zoom, in stages of their own
	const frame = 2
	for i := range sheet.Glides(frame) + 1 {
		drawn := texts(func(c vg.Canvas) { sheet.DrawGlide(c, frame, i) })
		says := slices.ContainsFunc(drawn, func(s *recorder.FillString) bool { return strings.Contains(s.String, "times") })
		if says != (i == sheet.Glides(frame)) {
			t.Errorf("picture %d of %d: the sentence is there: %v", i, sheet.Glides(frame), says)
		}
	}
}

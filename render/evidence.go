package render

import (
	"math"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

const (
	partEvidence   chart.Part = "evidence"
	partDirections chart.Part = "directions"
)

// Evidence returns the figure of the Bayes factor against a null value, by default ½, or for a range.
func Evidence() Figure {
	return Figure{
		Name:  "evidence",
		About: "the Bayes factor against a null value or for a range, flip by flip",
		Examples: []string{
			"--mu 0.6 --flips 500 -o evidence.gif",
			"--mu 0.52 --flips 2000 --range 0.45,0.55 -o nearly-fair.png",
			"--prior 10,10 --counts 5/20 --null 0.5 -o evidence.png",
		},
		Parts:   []chart.Part{partEvidence, partDirections, chart.Flips},
		Uses:    UsesData | UsesPriors | UsesNull | UsesRange,
		Refuses: refuseEvidence,
		Detail:  sample.WithTrace,
		Plan:    planEvidence,
	}
}

func refuseEvidence(_ sample.History, o Options) error {
	r := o.Questions.Range
	if r == nil {
		return nil
	}
	if o.Questions.Null != nil {
		return option.Refuse("Questions.Range", "evidence follows a range or a null value, not both")
	}
	return refuseCertainty(o)
}

// refuseCertainty refuses a range whose prior odds are 0 or infinite.
func refuseCertainty(o Options) error {
	for _, prior := range o.NamedPriors() {
		if math.IsInf(posterior.LogOdds(prior.Distribution(), *o.Questions.Range), 0) {
			const reason = "the prior is already certain whether μ lies in it, so no flips can be evidence"
			return option.Refuse("Questions.Range", reason)
		}
	}
	return nil
}

// A contest is two hypotheses, and the evidence for the first over the second.
type contest struct {
	title          string
	above, below   Text   // what each side of BF = 1 favours
	first, second  string // such as "under the prior"
	logBayesFactor func(chart.Update) float64
}

const fairCoin = 0.5

func nullContest(p *Plan) contest {
	null := fairCoin
	if p.Questions.Null != nil {
		null = *p.Questions.Null
	}
	given := p.Words.Given(null)
	c := contest{
		title:          p.Words.Say("Evidence about μ = {0}", given),
		above:          p.Say("favours the prior over μ = {0}", "for the prior", given),
		below:          p.Say("favours μ = {0} over the prior", "for μ = {0}", given),
		first:          p.Words.Say("under the prior"),
		second:         p.Words.Say("under {0}", p.Words.Say("μ = {0}", given)),
		logBayesFactor: func(u chart.Update) float64 { return u.Prior.LogBF10(u.Flips, null) },
	}
	if null == fairCoin && p.Words.Heads == "" {
		c.above.Full = p.Words.Say("favours the prior over the fair μ = {0}", given)
		c.below.Full = p.Words.Say("favours the fair μ = {0} over the prior", given)
	}
	return c
}

func rangeContest(p *Plan, r posterior.Interval) contest {
	inside := p.Words.Between(r.Low, r.High)
	return contest{
		title:  p.Words.Say("Evidence about {0}", inside),
		above:  p.Say("favours {0} over the rest of the prior", "for {0}", inside),
		below:  p.Say("favours the rest of the prior over {0}", "against {0}", inside),
		first:  p.Words.Say("under {0}", inside),
		second: p.Words.Say("under the rest of the prior"),
		logBayesFactor: func(u chart.Update) float64 {
			return posterior.LogRangeBF(u.Prior, u.Prior.After(u.Flips), r)
		},
	}
}

// meaning says what a Bayes factor, given as a power of ten, means. The hypothesis that it favours comes first.
func (c contest) meaning(p *Plan, exponent float64) string {
	ahead, behind := c.first, c.second
	if exponent < 0 {
		ahead, behind = behind, ahead
	}
	if math.IsInf(exponent, 0) {
		return p.Words.Say("the data are possible {0}, but not {1}", ahead, behind)
	}
	return p.Words.Coin("the flips are {0} times as likely {1} as {2}", "the data are {0} times as likely {1} as {2}",
		p.Words.Power(math.Abs(exponent), chart.PowerDigits), ahead, behind)
}

func planEvidence(p *Plan) Scene {
	const wordRoom = 0.16 // of the traces' reach, above and below
	c := nullContest(p)
	if r := p.Questions.Range; r != nil {
		c = rangeContest(p, *r)
	}
	x, zooms := chart.FlipsAxis(p)
	pane := Pane{Layers: directions(p, c, frontOf(p, x)), Front: frontOf(p, x)}
	var traces []chart.Trace
	for _, s := range p.Series {
		trace := chart.NewTrace(p, s, x, func(u chart.Update) float64 { return c.logBayesFactor(u) / math.Ln10 })
		ink := s.Ink
		ink.Marker = pen.Dot
		l := trace.Layer(partEvidence, ink, func(step int) (name, value string) {
			_, exponent := trace.Tip(step)
			if math.IsNaN(exponent) {
				exponent = 0 // a log axis has no place for step 0
			}
			factor := p.Words.Power(exponent, chart.PowerDigits)
			switch {
			case p.Several() && (p.Crowded() || p.Layout == Grid):
				return s.Label, p.Number(factor)
			case p.Several():
				name, origin := s.NameAndOrigin(p)
				return name, "\n" + chart.Joined("\n", origin, p.Number(p.Words.Say("BF₁₀ = {0}", factor)))
			}
			return "", p.Number(odds(p, exponent))
		})
		l.Series, l.Label.Bold = p.NameOf(s), true
		traces, pane.Layers = append(traces, trace), append(pane.Layers, l)
	}
	needed := chart.EachStep(p, func(step int) Span {
		reach := Span{Min: -1, Max: 1}
		for _, t := range traces {
			reach = reach.Union(t.Reach(step, math.Inf(-1)))
		}
		return reach.Padded(wordRoom)
	})
	pane.Y = Axis{Label: p.Say("Bayes factor BF₁₀", "BF₁₀"), Log: true, Spans: zooms.Growing(needed)}

	scene := Scene{Title: c.title, X: x, Panes: []Pane{pane}}
	const definition = "BF₁₀ is how many times as likely the data are {0} as {1}"
	scene.Key = chart.Always(p.Say(definition, "", c.first, c.second))
	switch {
	case p.IsTight() || !p.Shows(chart.Numbers):
	case p.Several():
		scene.Finding = scene.Key
	default:
		scene.Finding = func(step int) Text {
			if _, exponent := traces[0].Tip(step); p.Steps[step] > 0 && !math.IsNaN(exponent) {
				return Text{Full: c.meaning(p, exponent)}
			}
			return Text{}
		}
	}
	narration := chart.Narration{Opening: p.Say("with no data, neither side is favoured", "no evidence")}
	if !p.Several() {
		narration.Effect = func(_ bool, step int) Text {
			s := p.Series[0]
			gain := c.logBayesFactor(chart.Update{Prior: s.Earlier(step), Flips: s.New(step), After: s.Belief(step)})
			return p.Say("multiply the Bayes factor by {0}", "BF × {0}", p.Words.Power(gain/math.Ln10, chart.PowerDigits))
		}
	}
	chart.Narrate(p, &scene, narration)
	return scene
}

// odds states a Bayes factor, given as a power of ten, and its inverse if that is the larger.
func odds(p *Plan, exponent float64) string {
	factor := p.Words.Say("BF₁₀ = {0}", p.Words.Power(exponent, chart.PowerDigits))
	if p.Room.IsShort() {
		return p.Words.Power(exponent, chart.PowerDigits)
	}
	if exponent >= 0 {
		return factor
	}
	return factor + "\n" + p.Words.Say("BF₀₁ = {0}", p.Words.Power(-exponent, chart.PowerDigits))
}

// directions says which hypothesis each side of BF = 1 favours.
func directions(p *Plan, c contest, front func(step int) float64) []Layer {
	const strength = 0.45
	even := chart.Moving("", Ink{Line: p.Theme.Axis, Width: theme.Hair}, func(style theme.Style, m layout.Moment) plot.Plotter {
		return chart.UpTo(m.Mix(front), &layer.Rule{Horizontal: true, LineStyle: style.Line})
	})
	wash := Ink{Fill: p.Theme.Tint(p.Theme.Axis, strength)}
	lower := chart.Still(partDirections, wash, func(style theme.Style) plot.Plotter {
		return &marks.Stripe{Span: Span{Min: math.Inf(-1)}, Horizontal: true, Color: style.Fill}
	})
	lower.IsBackground = true
	side := func(arrow string, words Text, y float64) Layer {
		return chart.Caption(partDirections, Ink{Line: p.Theme.Muted}, layout.Label{
			Place: layout.Corner, Optional: true,
			Point: func(int) (float64, float64) { return math.Inf(-1), y },
			Text:  func(int) (string, string) { return arrow + " " + words.Form(p.Room.Narrow), "" },
		})
	}
	return []Layer{lower, even, side("↑", c.above, math.Inf(1)), side("↓", c.below, math.Inf(-1))}
}

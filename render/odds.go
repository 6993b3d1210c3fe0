package render

import (
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
)

func refuseOdds(h sample.History, o Options) error {
	hasRowEach := o.Layout == Ridges && len(h.Tracks) == 1 && len(o.Priors) <= 1
	switch {
	case o.Questions.Range == nil:
		return option.Refuse("Show", "odds needs a range of μ to set against the rest, such as --range 0,0.5")
	case slices.Contains(o.Hide, chart.Numbers):
		return option.Refuse("Show", "odds are numbers, and those are hidden; choose one")
	case o.Layout != Sequence && !hasRowEach && (len(h.Steps) > 1 || o.Layout == Ridges):
		return option.Refuse("Show", "this layout has no place for each step's odds; use pages, or ridges of one series")
	}
	return refuseCertainty(o)
}

// rangeOdds returns a series' prior odds of the range, its posterior odds, and their ratio.
func rangeOdds(p *Plan, s chart.Series, step int) []string {
	const digits = 4 // so that the first times the last is seen to give the second
	before := posterior.LogOdds(chart.UpdateAt(p, s, step).Prior, *p.Questions.Range)
	after := posterior.LogOdds(s.Belief(step), *p.Questions.Range)
	written := func(log float64) string { return p.Words.Power(log/math.Ln10, digits) }
	return []string{written(before), written(after), written(after - before)}
}

// oddsFinding names the two hypotheses, and states each series' odds unless its row does.
func oddsFinding(p *Plan) func(step int) Text {
	if !p.Shows(chart.Odds) {
		return nil
	}
	contest := p.Words.Say("odds of {0} against any other μ", p.Words.Between(p.Questions.Range.Low, p.Questions.Range.High))
	if p.InRows || p.Layout == Ridges {
		return chart.Always(Text{Full: contest})
	}
	texts := chart.EachStepAtOnce(p, func(step int) Text {
		var lines []string
		for _, s := range p.Series {
			line := p.Words.Say("prior {0}, posterior {1}, ratio {2}", rangeOdds(p, s, step)...)
			if p.Several() {
				line = "\n" + p.Words.Say("{0}: {1}", s.Label, line)
			}
			lines = append(lines, line)
		}
		return Text{Full: strings.Replace(p.Words.Say("{0}: {1}", contest, strings.Join(lines, "")), " \n", "\n", 1)}
	})
	return func(step int) Text { return texts[step] }
}

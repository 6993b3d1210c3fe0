package render

import (
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func (p *Plan) field(name Text, value func(i int) string) Field {
	return Field{Name: name, Values: eachStep(p, value)}
}

// readout returns a row for each series, from its fields line by line.
func (p *Plan) readout(lines func(k int, s sample.Series) [][]Field) Readout {
	var r Readout
	for k, s := range p.Series {
		row := Row{Label: s.Label, Ink: p.Theme.series(k)}
		for _, line := range lines(k, s) {
			if len(line) > 0 {
				start := len(row.Fields)
				row.Fields = append(row.Fields, line...)
				row.Fields[start].newLine = true
			}
		}
		r.Rows = append(r.Rows, row)
	}
	return r
}

// countFields returns N and m.
func (p *Plan) countFields(s sample.Series) []Field {
	count := func(name string, of func(posterior.Counts) int) Field {
		f := p.field(Text{Full: name}, func(i int) string { return p.Words.Count(of(s.States[i].Counts)) })
		f.equation, f.rank = true, counted
		return f
	}
	return append(p.timeFields(),
		count("N", func(c posterior.Counts) int { return c.Flips }),
		count("m", func(c posterior.Counts) int { return c.Heads }),
	)
}

// timeFields returns the time of each step, if the data have times.
func (p *Plan) timeFields() []Field {
	if p.Times == nil {
		return nil
	}
	return []Field{{Values: p.Times, rank: counted}}
}

// beliefFields returns N, m and the posterior's parameters.
func (p *Plan) beliefFields(s sample.Series) []Field {
	belief := p.field(Text{}, func(i int) string { return p.Words.Beta(s.Belief(i)) })
	belief.rank = minor
	if p.Steps[p.last()] == 0 {
		// There is nothing to count, and a prior without a name has given its parameters.
		if slices.ContainsFunc(p.Priors, func(prior sample.Prior) bool { return prior.Name != p.Words.Beta(prior.Beta) }) {
			return []Field{belief}
		}
		return nil
	}
	if p.several() {
		belief.Name = p.say("posterior", "")
	}
	fields := append(p.countFields(s), belief)
	if p.Chain {
		fields = append(fields, p.field(p.say("new data", "new"), func(i int) string {
			_, flips := p.link(s, i)
			return p.Words.Say("{0} of {1}", p.Words.Count(flips.Heads), p.Words.Count(flips.Flips))
		}))
	}
	return fields
}

// estimateFields returns the point estimates of the k-th series, and its interval.
func (p *Plan) estimateFields(k int, estimators []estimator, intervals *credibles, decimals []int) []Field {
	var fields []Field
	for _, e := range estimators {
		f := p.field(Text{Full: e.name.form(true)}, func(i int) string {
			return p.Words.Estimate(e.of(p.link(p.Series[k], i)), decimals[i])
		})
		if len(fields) > 0 && intervals != nil {
			f.rank = minor
		}
		fields = append(fields, f)
	}
	if intervals != nil {
		fields = append(fields, p.field(intervals.name, func(i int) string { return p.Words.Interval(intervals.of[k][i], decimals[i]) }))
	}
	return fields
}

// answers returns a function that gives a series' probabilities: of the range,
// of being above the null, and of being the best of the groups.
func (p *Plan) answers() func(s sample.Series) []Field {
	best := map[sample.Prior][][]float64{}
	return func(s sample.Series) []Field {
		var fields []Field
		add := func(name string, probability func(i int) float64) {
			fields = append(fields, p.field(Text{Full: name}, func(i int) string { return p.Words.Probability(probability(i)) }))
		}
		if r := p.Questions.Range; r != nil {
			add("P("+p.Words.Between(*r)+")", func(i int) float64 { return s.Belief(i).Within(*r) })
		}
		if null := p.Questions.Null; null != nil {
			add(p.Words.Say("P(μ > {0})", p.Words.Given(*null)), func(i int) float64 { return s.Belief(i).Above(*null) })
		}
		if len(p.Tracks) > 1 {
			if best[s.Prior] == nil {
				best[s.Prior] = p.ProbBest(s.Prior.Beta)
			}
			group := slices.IndexFunc(p.Tracks, func(t sample.Track) bool { return t.Name == s.Name })
			add(p.Words.Say("P(best)"), func(i int) float64 { return best[s.Prior][i][group] })
		}
		return fields
	}
}

// beliefReadout returns the usual numbers of a figure about the posterior.
func (p *Plan) beliefReadout(estimators []estimator, intervals *credibles) Readout {
	decimals, answers := p.decimals(), p.answers()
	return p.readout(func(k int, s sample.Series) [][]Field {
		return [][]Field{p.beliefFields(s), p.estimateFields(k, estimators, intervals, decimals), answers(s)}
	})
}

package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// An Event is a set of values of μ whose probability is asked for.
type Event struct {
	Name     string // such as "P(μ > 0.5)"
	Brief    string // to head a narrow column, if there is a shorter name
	Interval posterior.Interval
	Prob     func(posterior.Distribution) float64
}

// Events returns the range and the values above the null, as far as they are asked about.
func Events(p *Plan) (events []Event) {
	if r := p.Questions.Range; r != nil {
		events = append(events, Within(p.Words.Say("P({0})", p.Words.Between(r.Low, r.High)), *r))
		events[0].Brief = p.Words.Say("P({0} to {1})", p.Words.Given(r.Low), p.Words.Given(r.High))
	}
	if null := p.Questions.Null; null != nil {
		events = append(events, Exceeding(p.Words.Say("P(μ > {0})", p.Words.Given(*null)), *null))
	}
	return events
}

// Within returns the event that a value lies in an interval.
func Within(name string, in posterior.Interval) Event {
	return Event{Name: name, Interval: in, Prob: func(d posterior.Distribution) float64 { return posterior.Within(d, in) }}
}

// Exceeding returns the event that a value is passed.
func Exceeding(name string, value float64) Event {
	return Event{
		Name: name, Interval: posterior.Interval{Low: math.Nextafter(value, math.Inf(1)), High: math.Inf(1)},
		Prob: func(d posterior.Distribution) float64 { return d.Above(value) },
	}
}

// Stated returns "P(μ > 0.5) = 0.250".
func (e Event) Stated(p *Plan, d posterior.Distribution) string {
	return e.Name + " " + p.Words.IsProbability(e.Prob(d))
}

// Chances returns a series' probability of being the highest or lowest of the groups,
// and its name. That means nothing among runs of one coin, and is then nil.
func Chances(p *Plan) (name string, of func(s Series, step int) float64) {
	hasRoom := p.Several() && (p.InRows || !p.IsTight())
	if len(p.Tracks) < 2 || !p.ShowsIf(Best, hasRoom && !areRuns(p)) || !p.Shows(Numbers) {
		return "", nil
	}
	byPrior := map[int][][]float64{}
	for _, s := range Priors(p) {
		byPrior[s.PriorIndex] = p.ProbBestOf(s.Prior.Distribution(), p.Questions.BestLow)
	}
	return p.Words.ProbBest(p.Questions.BestLow), func(s Series, step int) float64 { return byPrior[s.PriorIndex][step][s.GroupIndex] }
}

// chances returns a function that states [Chances], or nothing.
func chances(p *Plan) func(s Series, step int) string {
	name, of := Chances(p)
	return func(s Series, step int) string {
		if of == nil {
			return ""
		}
		return name + " " + p.Words.IsProbability(of(s, step))
	}
}

// areRuns reports whether the groups are simulations of one coin.
func areRuns(p *Plan) bool {
	first, _ := p.Tracks[0].Flips.(sample.Simulation)
	return !slices.ContainsFunc(p.Tracks, func(t sample.Track) bool {
		run, isSimulated := t.Flips.(sample.Simulation)
		return !isSimulated || run.Mu != first.Mu
	})
}

// Answers returns a function that states a series' probabilities: of the events, and of being the best.
func Answers(p *Plan) func(s Series, step int) []string {
	events, best := Events(p), chances(p)
	return func(s Series, step int) (lines []string) {
		for _, e := range events {
			lines = append(lines, p.Number(e.Stated(p, s.Path.Step(step))))
		}
		return append(lines, best(s, step))
	}
}

// CurvesStateDots reports whether the labels of several curves give the estimates
// that are dots on their bars. Without bars, the lane has room for them.
func CurvesStateDots(p *Plan) bool {
	return p.Several() && p.Shows(Posterior) && p.Shows(Interval) && !p.Crowded() && !p.IsTight()
}

// seriesValues returns a function that gives the numbers in the label of a series' curve.
func seriesValues(p *Plan) func(s Series, step int) string {
	if !p.Several() {
		chance, events := chances(p), Events(p)
		unshaded := events[min(1, len(events)):]
		return func(s Series, step int) string {
			lines := []string{Formula(p, s.Belief(step)), chance(s, step)}
			for _, e := range unshaded {
				lines = append(lines, e.Stated(p, s.Belief(step)))
			}
			return p.Number(Joined("\n", lines...))
		}
	}
	answers, decimals := Answers(p), Decimals(p)
	return func(s Series, step int) string {
		var mean string
		if p.Shows(Mean) && CurvesStateDots(p) {
			name := p.Words.Say("mean")
			mean = name + " " + formula.Equals(name, p.Words.Estimate(s.Belief(step).Mean(), decimals[step]))
		}
		value := p.Number(Joined("\n", append([]string{mean}, answers(s, step)...)...))
		if value != "" {
			return "\n" + value // after the name, it would read as the prior's
		}
		return value
	}
}

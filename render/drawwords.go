package render

import (
	"cmp"
	"math"

	"github.com/betaplot/betaplot/internal/pace"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// narrate heads a scene with the number of draws, the method, and what came of it.
func (s *sampling) narrate(scene *Scene, hasMethod bool) {
	const firstPause, laterPause = 1.3, 0.6 // seconds
	method := s.method(hasMethod)
	scene.Headline = func(step int) Text {
		if s.isGrid() { // so that all its headings have one form
			return Text{Full: s.headline(step).Shortest()}
		}
		return s.headline(step)
	}
	scene.Remark = func(step int) Text {
		result := s.result(step)
		if s.IsTight() { // there is room for one line
			return cmp.Or(result, Text{Full: method.Brief})
		}
		return inLines(method, result)
	}
	scene.Pause = func(step int) float64 {
		switch {
		case !s.isTold(step):
			return 0
		case step <= pace.FirstSteps:
			return firstPause
		}
		return laterPause
	}
	scene.Key = nil
	if s.isGrid() {
		scene.Key = chart.Always(inLines(method, s.key(), s.result(s.Last())))
	}
}

// inLines returns the texts that are not empty, a line each.
func inLines(texts ...Text) (all Text) {
	for _, t := range texts {
		all = Text{Full: chart.Joined("\n", all.Full, t.Full), Brief: chart.Joined("\n", all.Brief, t.Shortest())}
	}
	return all
}

// key says what a grid's marks are.
func (s *sampling) key() Text {
	if levels := s.Questions.Levels(); s.Shows(chart.Interval) && len(levels) == 1 {
		return s.Say("line: exact; bars: the middle {0}", "line: exact; bars: {0}", s.Words.Percent(levels[0]))
	}
	return s.Say("line: exact", "")
}

func (s *sampling) headline(step int) Text {
	say, n := s.Words, s.Steps[step]
	draws := say.Counted("{0} draw|{0} draws", n)
	switch {
	case n == 0:
		return s.Say("No draws yet", "")
	case s.Sampler.Method == posterior.Rejection:
		kept := s.mus[step].kept
		return Text{Full: say.Say("{0}, {1} kept", draws, say.Count(kept)), Brief: say.Say("{0} kept", say.Fraction(kept, n))}
	case s.Sampler.Method == posterior.Metropolis:
		steps, share := say.Counted("{0} step|{0} steps", n), say.Fixed(100*float64(s.accepted[step])/float64(n), 0)+"%"
		return s.Say("{0} of Metropolis, {1} accepted", "{0}, {1} accepted", steps, share)
	case s.Sampler.Next > 0:
		return Text{Full: say.Say("{0}, and {1} of each", draws, say.Flips(s.Sampler.Next)), Brief: draws}
	case s.data.Flips == 0:
		return Text{Full: say.Say("{0} from the prior", draws), Brief: draws}
	}
	return Text{Full: say.Say("{0} from the posterior", draws), Brief: draws}
}

// method says how the draws are made, where the headline does not. Without its pane, a walk's start is said here.
func (s *sampling) method(hasPane bool) Text {
	switch s.Sampler.Method {
	case posterior.Rejection:
		return s.Say("draw μ from the prior, and keep it if it gives {0}", "keep μ if it gives {0}", s.Words.HeadsIn(s.data.Heads, s.data.Flips))
	case posterior.Metropolis:
		sd, start := s.Words.Given(s.Proposal), s.muText(s.Start)
		if hasPane && !s.isGrid() {
			return s.Say("propose a step of sd {0}; always go uphill, and sometimes downhill", "steps of sd {0}", sd)
		}
		return s.Say("from {1}, propose steps of sd {0}; always go uphill, and sometimes downhill", "from {1}, steps of sd {0}", sd, start)
	case posterior.Exact:
	}
	return Text{}
}

// result says what became of the latest draw or, if none is kept, why not.
func (s *sampling) result(step int) Text {
	switch {
	case s.Steps[step] == 0:
		return s.Say("each dot will be one draw", "")
	case s.isTold(step) && (step < s.Last() || s.mus[step].kept > 0):
		return s.latestResult(step)
	case s.mus[step].kept == 0:
		// A match has the predictive probability of the heads, which a flat prior makes 1/(N + 1).
		flat := posterior.Beta{A: 1, B: 1}
		logDraws := flat.LogEvidence(s.data) - s.prior.LogEvidence(s.data) + math.Log(float64(s.data.Flips)+1)
		return s.Say("none was kept: a match takes {0} draws on average", "a match takes {0} draws on average", s.Words.Power(logDraws/math.Ln10, chart.PowerDigits))
	}
	return Text{}
}

func (s *sampling) latestResult(step int) Text {
	d := s.latest(step)
	mu, heads := s.muText(d.Mu), s.Words.Outcomes(true, d.Heads)
	text := s.Say("this draw is μ = {0}", "μ = {0}", mu)
	switch {
	case !d.Kept:
		return s.Say("μ = {0} gave {1}: thrown away", "", mu, heads)
	case s.Sampler.Method == posterior.Rejection:
		text = s.Say("μ = {0} gave {1}: kept", "", mu, heads)
	case s.Sampler.Method == posterior.Metropolis:
		text = s.stepResult(step)
	}
	if s.Sampler.Next > 0 {
		next := s.Words.Say("; then {0}", s.Words.HeadsIn(d.Next, s.Sampler.Next))
		text = Text{Full: text.Full + next, Brief: text.Shortest() + next}
	}
	return text
}

// stepResult says why Metropolis took its latest step, or did not.
func (s *sampling) stepResult(step int) Text {
	logDensity, from, to := s.exact.LogDensity(), s.placeAfter(s.Steps[step]-1), s.latest(step).Proposed
	chance := math.Exp(logDensity(to) - logDensity(from))
	values := []string{s.muText(to), s.muText(from), s.Words.Probability(chance)}
	switch {
	case math.IsInf(logDensity(to), -1):
		return s.Say("the step leads where μ cannot be, so {0} counts again", "out of bounds: refused", s.muText(from))
	case chance > 1:
		return s.Say("{0} is uphill from {1}: accepted", "uphill: accepted", values...)
	case chance == 1:
		return s.Say("{0} is level with {1}: accepted", "level: accepted", values...)
	case s.isAccepted(step):
		return s.Say("{0} is downhill from {1}, so its chance is {2}: accepted", "downhill, chance {2}: accepted", values...)
	}
	return s.Say("{0} is downhill from {1}, so its chance is {2}: refused, and {1} counts again", "downhill, chance {2}: refused", values...)
}

package chart

import (
	"cmp"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Series is one prior's view of one group, ready to draw.
type Series struct {
	sample.Series
	GroupIndex, PriorIndex int // among the history's tracks and the plan's priors
	Ink                    theme.Ink
	// Path is the distribution that the series draws, at first its posterior.
	Path Path

	beliefs Path // its posterior, whatever it draws
}

// longestLabel is in characters. A cell of a file can be of any length.
const longestLabel = 200

// AllSeries crosses every prior of a plan with every group, prior by prior.
func AllSeries(p *Plan) []Series {
	var all []Series
	var names [][]string
	for k, plain := range p.History.Series(p.Priors) {
		s := Series{Series: plain, GroupIndex: k % len(p.Tracks), PriorIndex: k / len(p.Tracks)}
		label := formula.Units(seriesLabel(p, plain))
		s.Label = strings.Join(label[:min(len(label), longestLabel)], "")
		s.Path = BeliefPath(p, s, func(step int) posterior.Belief {
			belief := plain.Belief(step)
			belief.Mean() // one that is worked out on demand is worked out here, on all cores
			return belief
		})
		s.beliefs = s.Path
		all, names = append(all, s), append(names, s.names(p))
	}
	for k, ink := range p.Theme.Lines(names) {
		all[k].Ink = ink
	}
	if len(all) == 1 {
		all[0] = all[0].Alone(p)
	}
	return all
}

// names returns those by which a theme may colour the series. A group's name or a
// prior's is enough unless other series share it.
func (s Series) names(p *Plan) []string {
	names := []string{formula.Source(s.Label)}
	if len(p.Priors) == 1 {
		names = append(names, s.Name)
	}
	if len(p.Tracks) == 1 {
		names = append(names, formula.Source(s.Prior.Name))
	}
	return names
}

// Alone returns the series as it looks with no other on its axes: in its own
// colour if it has one by name, and else in the posterior's.
func (s Series) Alone(p *Plan) Series {
	s.Ink = theme.Ink{Line: cmp.Or(p.Theme.ColorOf(s.names(p)...), p.Theme.Posterior), Width: theme.Bold}
	return s
}

// seriesLabel names a posterior among several priors by the one that it comes from.
func seriesLabel(p *Plan, s sample.Series) string {
	if s.Name != "" {
		upright := typeset.Plain(p.Words.Say("μ = "))
		if value, isOfMu := strings.CutPrefix(s.Label, upright); isOfMu {
			return p.Words.Say("μ = ") + value
		}
		if group, hasPrior := strings.CutSuffix(s.Label, ", "+s.Prior.Name); hasPrior {
			return group + ", " + PriorName(p, s.Prior)
		}
		return s.Label
	}
	name, formula := priorNames(p, s.Prior)
	if isTyped(s.Prior) && p.HasFlips() {
		return p.Words.Say("from prior {0}", name)
	}
	if formula != "" && p.HasFlips() {
		if name != "" {
			return p.Words.Say("{0}, from {1}", name, formula)
		}
		formula = p.Words.Say("from {0}", formula)
	}
	return Joined(", ", name, formula)
}

// NameAndOrigin parts a label such as "Sceptic, from Beta(20, 20)" for two lines. Others have no origin.
func (s Series) NameAndOrigin(p *Plan) (name, origin string) {
	formula := betaFormula(p, s.Prior.Distribution())
	if name, hasBoth := strings.CutSuffix(s.Label, p.Words.Say("{0}, from {1}", "", formula)); hasBoth {
		return name, p.Words.Say("from {0}", formula)
	}
	return s.Label, ""
}

// Belief returns the posterior at a step.
func (s Series) Belief(step int) posterior.Belief { return s.beliefs.Step(step).(posterior.Belief) }

// Earlier returns the posterior at the step before.
func (s Series) Earlier(step int) posterior.Belief {
	if step > 0 {
		return s.Belief(step - 1)
	}
	return s.Prior.Distribution().After(s.Before(0))
}

// New returns the flips that came since the step before.
func (s Series) New(step int) posterior.Counts { return s.States[step].Since(s.Before(step)) }

// Groups returns one series for each group on the axes.
func Groups(p *Plan) []Series { return firsts(p.Series, func(s Series) int { return s.GroupIndex }) }

// Priors returns one series for each prior on the axes.
func Priors(p *Plan) []Series { return firsts(p.Series, func(s Series) int { return s.PriorIndex }) }

func firsts(series []Series, kind func(Series) int) (kept []Series) {
	for _, s := range series {
		if !slices.ContainsFunc(kept, func(other Series) bool { return kind(other) == kind(s) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// Decimals returns, for each step, the decimals that the narrowest series so
// far deserves. They never fall, so they cannot flicker.
func Decimals(p *Plan) []int {
	most := 0
	var all []Series
	for _, panel := range p.Panels() {
		all = append(all, panel.Series...)
	}
	return EachStep(p, func(step int) int {
		for _, s := range all {
			most = max(most, DecimalsOf(s.Path.Step(step), s.States[step].Counts))
		}
		return most
	})
}

// DecimalsOf returns how many decimals one distribution deserves after some flips.
func DecimalsOf(d posterior.Distribution, flips posterior.Counts) int {
	spread := posterior.SD(d)
	if len(d.Atoms()) > 0 { // points can make it 1e-50, which no flips resolve
		spread = max(spread, flips.Likelihood().SD())
	}
	return words.Decimals(spread)
}

package kit

import (
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layout"
)

// Headline returns the data of each step in words: "2 heads in 3 flips".
func Headline(p *Plan) func(step int) layout.Text {
	groups := Groups(p)
	return func(step int) layout.Text {
		text := data(p, groups, step)
		if p.Times != nil && p.Times[step] != "" {
			text = layout.Text{Full: p.Times[step] + " · " + text.Full, Brief: p.Times[step]}
		}
		return text
	}
}

func data(p *Plan, groups []Series, step int) layout.Text {
	var total posterior.Counts
	var full, brief []string
	for _, s := range groups {
		c := s.States[step].Counts
		total = total.Plus(c)
		if len(groups) <= mostInFull {
			full = append(full, s.Name+": "+p.Words.Fraction(c.Heads, c.Flips))
			brief = append(brief, s.Name+" "+p.Words.Count(c.Heads)+"/"+p.Words.Count(c.Flips))
		}
	}
	switch {
	case total.Flips == 0 && p.Words.Heads == "":
		return p.Say("No flips yet", "")
	case total.Flips == 0:
		return p.Say("No data yet", "")
	case len(groups) == 1:
		return layout.Text{Full: p.Words.Tally(total.Heads, total.Flips), Brief: p.Words.Fraction(total.Heads, total.Flips)}
	case AreRuns(p):
		return layout.Text{Full: p.Words.Counted("{0} run of {1}|{0} runs of {1}", len(groups), p.Words.Flips(p.Steps[step]))}
	case len(groups) <= mostInFull:
		return layout.Text{Full: strings.Join(full, " · "), Brief: strings.Join(brief, " · ")}
	}
	const groupsWith = "{0} group, {1}|{0} groups, {1}"
	return layout.Text{
		Full:  p.Words.Counted(groupsWith, len(groups), p.Words.Tally(total.Heads, total.Flips)),
		Brief: p.Words.Counted(groupsWith, len(groups), p.Words.Flips(total.Flips)),
	}
}

// A Story is what an animation says under its headline while the pace is slow.
type Story struct {
	Opening layout.Text // before any flips
	// Effect says what one flip does.
	Effect func(heads bool, step int) layout.Text
}

// Multiplying returns the effect of a flip on a curve, from a phrase about {0}, which is μ or 1 − μ.
func Multiplying(p *Plan, say func(factor string) layout.Text) func(heads bool, step int) layout.Text {
	return func(heads bool, _ int) layout.Text {
		if heads {
			return say(p.Words.Say("μ"))
		}
		return say(p.Words.Say("1 − μ"))
	}
}

// BayesStory returns the story of a posterior.
func BayesStory(p *Plan) Story {
	opening := p.Say("the prior is what we believe about μ before any data", "only the prior")
	if len(p.Priors) == 1 && equal(p.Priors[0].Distribution(), posterior.Beta{A: 1, B: 1}) {
		opening = p.Say("before any data, every value of μ is equally likely", "every μ is equally likely")
	}
	return Story{Opening: opening, Effect: Multiplying(p, func(factor string) layout.Text {
		return p.Say("multiply the curve by {0}, then rescale", "× {0}", factor)
	})}
}

// Tell gives a scene the data as its headline, the strip of flips and, in an
// animation, the story. A remark that the scene already has is kept.
func Tell(p *Plan, scene *layout.Scene, story Story) {
	if p.HasFlips() {
		scene.Headline = Headline(p)
	}
	scene.Strip = flipStrip(p)
	groups := Groups(p)
	if !p.Moves() || p.IsTight() || scene.Remark != nil {
		return
	}
	s := groups[0]
	scene.Remark = func(step int) layout.Text {
		switch flips := s.New(step); {
		case p.Steps[step] == 0:
			return story.Opening
		case len(groups) > 1 || !p.IsSlow(step) && !s.Flips.Batched():
			return layout.Text{}
		case flips.Flips != 1:
			return layout.Text{
				Full:  p.Words.Say("new: {0}", p.Words.Tally(flips.Heads, flips.Flips)),
				Brief: p.Words.Say("new: {0}", p.Words.Fraction(flips.Heads, flips.Flips)),
			}
		case story.Effect != nil:
			side, effect := p.Words.Side(flips.Heads == 1, 1), story.Effect(flips.Heads == 1, step)
			return layout.Text{Full: p.Words.Say("{0}: {1}", side, effect.Full), Brief: p.Words.Say("{0}: {1}", side, effect.Form(true))}
		}
		return layout.Text{}
	}
}

// Always returns a text that is the same at every step.
func Always(text layout.Text) func(step int) layout.Text {
	return func(int) layout.Text { return text }
}

package chart

import (
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A Narration is what an animation says under its headline while the pace is slow.
type Narration struct {
	Opening layout.Text // before any flips
	// Effect says what one flip does.
	Effect func(heads bool, step int) layout.Text
}

// BySide returns the effect of a flip from what is said of heads and of tails.
func BySide(ofHeads, ofTails layout.Text) func(heads bool, step int) layout.Text {
	return func(heads bool, _ int) layout.Text {
		if heads {
			return ofHeads
		}
		return ofTails
	}
}

// Multiplying returns the effect of a flip on a curve, from a phrase about {0}, which is μ or 1 − μ.
func Multiplying(p *Plan, say func(factor string) layout.Text) func(heads bool, step int) layout.Text {
	ofTails := say(p.Words.Say("1 − μ"))
	ofTails.Brief = say(p.Words.Say("(1 − μ)")).Brief // which has the sign × in place of words
	return BySide(say(p.Words.Say("μ")), ofTails)
}

// BayesNarration returns the narration of a posterior.
func BayesNarration(p *Plan) Narration {
	opening := p.Say("the prior is what we believe about μ before any data", "our belief before any data")
	if len(p.Priors) == 1 && equal(p.Priors[0].Distribution(), posterior.Beta{A: 1, B: 1}) {
		opening = p.Say("before any data, every value of μ is equally likely", "every μ is equally likely")
	}
	return Narration{Opening: opening, Effect: Multiplying(p, func(factor string) layout.Text {
		return p.Say("multiply the curve by {0}, then rescale", "curve × {0}, rescaled", factor)
	})}
}

// Narrate gives a scene the data as its headline, the strip of flips and, in an
// animation, the narration. A remark that the scene already has is kept.
func Narrate(p *Plan, scene *layout.Scene, narration Narration) {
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
			return narration.Opening
		case len(groups) > 1 || !p.IsSlow(step) && !s.Flips.Batched():
			return layout.Text{}
		case flips.Flips != 1:
			return layout.Text{
				Full:  p.Words.Say("new: {0}", p.Words.HeadsIn(flips.Heads, flips.Flips)),
				Brief: p.Words.Say("new: {0}", p.Words.Fraction(flips.Heads, flips.Flips)),
			}
		case narration.Effect != nil:
			side, effect := p.Words.Side(flips.Heads == 1, 1), narration.Effect(flips.Heads == 1, step)
			return layout.Text{
				Full:  p.Words.Say("{0}: {1}", side, effect.Full),
				Brief: p.Words.Say("{0}: {1}", side, effect.Shortest()),
			}
		}
		return layout.Text{}
	}
}

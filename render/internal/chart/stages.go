package chart

import (
	"cmp"
	"slices"

	"github.com/betaplot/betaplot/internal/pace"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A showing is what a stage of an animation is there to show.
type showing int

const (
	theStep      showing = iota
	theZoom              // the step before, on the next axes
	theChance            // of the new flip at each μ, over the curve before it
	theProduct           // of those two
	theRescaling         // of the product to the step's posterior
)

// Animate returns a scene in the stages of its animation. An axis zooms in a stage of
// its own and, if the figure shows Bayes' rule, each of the first flips takes three.
// Unless it glides, there is one stage for each step.
func Animate(p *Plan, scene layout.Scene, showsRule, glides bool) (layout.Scene, []layout.Stage) {
	const zoomGlides, zoomSeconds = 8, 0.5
	var stages []layout.Stage
	var shows []showing
	add := func(what showing, stage layout.Stage) { stages, shows = append(stages, stage), append(shows, what) }
	zooms := zoomSteps(p, &scene)
	for step := range p.Steps {
		own := layout.StageOf(step)
		if glides && slices.Contains(zooms, step) {
			add(theZoom, layout.Stage{Step: step - 1, Axes: step, Glides: zoomGlides, Seconds: zoomSeconds})
		}
		switch {
		case !glides:
			own.Glides = 0
			add(theStep, own)
		case showsRule && isWorkedThrough(p, step):
			add(theChance, layout.Stage{Step: step, Axes: step, Glides: landingGlides, Seconds: chanceSeconds[step-1]})
			add(theProduct, layout.Stage{Step: step, Axes: step, Glides: own.Glides, Seconds: productSeconds[step-1]})
			// The step's likelihood would pass for a factor of the product, and the last frame is held.
			if p.Shows(Likelihood) || step == p.Last() {
				add(theRescaling, layout.Stage{Step: step, Axes: step, Glides: own.Glides, Seconds: chanceSeconds[step-1]})
				own.Glides = 0
				add(theStep, own)
			} else {
				add(theRescaling, own)
			}
		case scene.Pause != nil && scene.Pause(step) > 0 && step > 0:
			add(theStep, layout.Stage{Step: step, Axes: step, Seconds: scene.Pause(step), IsOutset: true})
			add(theStep, own)
		default:
			add(theStep, own)
		}
	}
	isAtWork := func(stage int) bool { return shows[stage] >= theChance && stages[stage].Seconds > 0 }
	staged := scene.InStages(stages, func(l layout.Layer, stage int) bool {
		hasOwnPane := p.Scale != Scaled && cmp.Or(l.Of, l.Part) == Likelihood
		isShade := l.Part == Interval && l.Of == Posterior   // the whole area is meant
		isPriorsFill := l.Part == Prior && l.Ink.Line.A == 0 // only one area is spoken of
		return isAtWork(stage) && (!l.Still || isPriorsFill) && l.Part != Flips && !hasOwnPane || shows[stage] == theRescaling && isShade
	})
	rule := workedRule{Plan: p, stages: stages, shows: shows}
	if slices.Contains(shows, theChance) {
		rule.addTo(&staged)
	}
	staged.Finding = onlyWhile(staged.Finding, func(stage int) bool { return !isAtWork(stage) })
	if usual := staged.Remark; usual != nil {
		staged.Remark = func(stage int) layout.Text {
			axes := stages[stage].Axes
			zoomsIn := slices.ContainsFunc(scene.Panes, func(pane layout.Pane) bool {
				return pane.Y.At(axes).Width() < pane.Y.At(axes-1).Width()
			})
			switch {
			case shows[stage] == theZoom && zoomsIn:
				return p.Say("no new data: the axis zooms in", "the axis zooms in")
			case shows[stage] == theZoom:
				return p.Say("no new data: the axis zooms out", "the axis zooms out")
			case shows[stage] != theStep:
				return rule.remark(stage)
			case !glides && !zoomsIn && slices.Contains(zooms, stage) && usual(stage).Full == "":
				return p.Say("the axis has zoomed out", "")
			}
			return usual(stage)
		}
	}
	return staged, stages
}

// The pace of a flip that is worked through. Its words are new only the first time.
var (
	chanceSeconds  = [pace.FirstSteps]float64{1.1, 0.6, 0.5}
	productSeconds = [pace.FirstSteps]float64{2, 1.2, 0.9}
)

const landingGlides = 3

// Reveal returns a scene of one step in stages on one layout: the prior, then the
// likelihood if that is drawn, and then all.
func Reveal(p *Plan, scene layout.Scene) (layout.Scene, []layout.Stage) {
	remarks := []layout.Text{p.Say("the prior is what we believe about μ before any data", "the prior, before any data")}
	arrives := map[Part]int{"": 0, Prior: 0, PriorMean: 0, Previous: 0, Truth: 0, Flips: 1}
	if p.Shows(Likelihood) {
		remarks = append(remarks, p.Say("the likelihood says how well each μ explains the data", "how well each μ explains the data"))
		arrives[Likelihood], arrives[MLE] = 1, 1
	}
	remarks = append(remarks, p.Say("the posterior is prior × likelihood, rescaled", ""))
	last := len(remarks) - 1
	if scene.Remark != nil {
		remarks[last] = scene.Remark(p.Last())
	}
	stages := slices.Repeat([]layout.Stage{{Step: p.Last(), Axes: p.Last()}}, len(remarks))
	staged := scene.InStages(stages, func(l layout.Layer, stage int) bool {
		first, isEarly := arrives[cmp.Or(l.Of, l.Part)]
		return stage < last && (!isEarly || stage < first)
	})
	staged.Finding = onlyWhile(staged.Finding, func(stage int) bool { return stage == last })
	if !p.IsTight() {
		staged.Remark = func(stage int) layout.Text { return remarks[stage] }
	}
	return staged, stages
}

// onlyWhile returns a text, if there is one, that is empty except in some stages.
func onlyWhile(text func(stage int) layout.Text, isDue func(stage int) bool) func(stage int) layout.Text {
	if text == nil {
		return nil
	}
	return func(stage int) layout.Text {
		if !isDue(stage) {
			return layout.Text{}
		}
		return text(stage)
	}
}

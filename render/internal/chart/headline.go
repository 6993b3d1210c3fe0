package chart

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Headline returns the data of each step in words: "2 heads in 3 flips".
func Headline(p *Plan) func(step int) layout.Text {
	groups := Groups(p)
	return func(step int) layout.Text {
		text := data(p, groups, step)
		if p.Chain {
			text = afterEarlier(p, groups, step, text)
		}
		if p.Times != nil && p.Times[step] != "" {
			text = layout.Text{Full: p.Times[step] + " · " + text.Full, Brief: p.Times[step]}
		}
		return text
	}
}

// afterEarlier says that the flips of a link in a chain are only the new ones.
func afterEarlier(p *Plan, groups []Series, step int, flips layout.Text) layout.Text {
	switch earlier := groups[0].Before(step); {
	case len(groups) == 1 && earlier.Flips > 0:
		full := p.Words.Say("{0}, after {1}", flips.Full, p.Words.Fraction(earlier.Heads, earlier.Flips))
		return layout.Text{Full: full, Brief: p.Words.Say("new: {0}", flips.Shortest())}
	case slices.ContainsFunc(groups, func(s Series) bool { return s.Before(step).Flips > 0 }):
		return layout.Text{Full: p.Words.Say("new: {0}", flips.Full), Brief: p.Words.Say("new: {0}", flips.Shortest())}
	}
	return flips
}

// TimeOf returns the date or number of a step, or nothing if the data have none for it.
func TimeOf(p *Plan, step int) string {
	if p.Times == nil {
		return ""
	}
	return p.Times[step]
}

func data(p *Plan, groups []Series, step int) layout.Text {
	inFull := MostInFull
	if p.InRows {
		inFull-- // the rows have their counts
	}
	var total posterior.Counts
	var full, brief []string
	for _, s := range groups {
		c := UpdateAt(p, s, step).Flips
		total = total.Plus(c)
		if len(groups) <= MostInFull {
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
		return layout.Text{
			Full:  p.Words.HeadsIn(total.Heads, total.Flips),
			Brief: p.Words.Fraction(total.Heads, total.Flips),
		}
	case areRuns(p) && !p.Chain:
		each := p.Words.Flips(p.Steps[step])
		return layout.Text{Full: p.Words.Counted("{0} run of {1}|{0} runs of {1}", len(groups), each)}
	case len(groups) <= inFull:
		return layout.Text{Full: strings.Join(full, " · "), Brief: strings.Join(brief, " · ")}
	}
	const groupsWith = "{0} group, {1}|{0} groups, {1}"
	return layout.Text{
		Full:  p.Words.Counted(groupsWith, len(groups), p.Words.HeadsIn(total.Heads, total.Flips)),
		Brief: p.Words.Counted(groupsWith, len(groups), p.Words.Flips(total.Flips)),
	}
}

// Always returns a text that is the same at every step.
func Always(text layout.Text) func(step int) layout.Text {
	return func(int) layout.Text { return text }
}

package render

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

func (p *Plan) stepHeading(i int) Text {
	n := "N = " + p.Words.Count(p.Steps[i])
	if p.Times != nil && p.Times[i] != "" {
		return Text{Full: p.Times[i]}
	}
	if len(p.Tracks) > 1 || p.figure.Uses&UsesData == 0 {
		return Text{Full: p.Words.Flips(p.Steps[i]), Brief: n}
	}
	c := p.Tracks[0].States[i]
	return Text{Full: p.Words.Tally(c.Heads, c.Flips), Brief: n + ", m = " + p.Words.Count(c.Heads)}
}

// note says where the flips and the prior come from.
func (p *Plan) note() Text {
	var full, brief []string
	if p.figure.Uses&UsesData != 0 && p.Steps[p.last()] > 0 {
		if _, simulated := p.Tracks[0].Flips.(sample.Simulation); simulated {
			full = append(full, p.Words.Coin("m heads in N simulated flips", "m “{H}” in N simulated trials"))
			brief = append(brief, p.Words.Say("simulated"))
		} else {
			full = append(full, p.Words.Coin("m heads in N flips", "m “{H}” in N trials"))
		}
	}
	if p.figure.Uses&UsesPriors != 0 && len(p.Priors) == 1 {
		prior, beta := p.Priors[0].Name, p.Words.Beta(p.Priors[0].Beta)
		if prior != beta {
			prior += ", " + beta
		}
		phrase := "prior {0}"
		if p.Chain {
			phrase = "first prior {0}"
		}
		full, brief = append(full, p.Words.Say(phrase, prior)), append(brief, p.Words.Say(phrase, beta))
	}
	return Text{Full: strings.Join(full, " · "), Brief: strings.Join(brief, " · ")}
}

// keys returns the legend: the series, then the parts in the figure's order.
func (p *Plan) keys(cells []cell) []Layer {
	var keys []Layer
	eachLayer(cells, func(l Layer) {
		if l.Key.Full != "" && !slices.ContainsFunc(keys, func(k Layer) bool { return k.Key.Full == l.Key.Full }) {
			keys = append(keys, l)
		}
	})
	order := append(slices.Concat(p.figure.Parts, p.figure.Extras), "")
	place := func(l Layer) int {
		if k := slices.IndexFunc(p.Series, func(s sample.Series) bool { return s.Label == l.Key.Full }); k >= 0 {
			return k - len(p.Series)
		}
		return slices.Index(order, l.Part)
	}
	slices.SortStableFunc(keys, func(a, b Layer) int { return place(a) - place(b) })
	return keys
}

package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// longestStrip is more flips than any strip has room for.
const longestStrip = 1000

// flipStrip returns a row of flips for each group, or nil. Unasked, an
// animation of one group has it, if the order of its flips is known.
func flipStrip(p *Plan) *layout.Strip {
	const height = 1.8 // em
	groups := Groups(p)
	isBatched := slices.ContainsFunc(groups, func(s Series) bool { return s.Flips.Batched() })
	if isBatched || !p.ShowsIf(Flips, p.Moves() && len(groups) == 1 && !p.IsTight()) {
		return nil
	}
	strip := &layout.Strip{Height: height, Used: func(step int) float64 {
		const swatches, letter, square = 3.4, 0.7, 0.08 // em, at the most
		switch {
		case len(groups) > 1 || p.Steps[step] > longestStrip:
			return math.Inf(1)
		case p.Steps[step] > marks.MostCoins:
			names := p.Words.Side(true, longestStrip) + p.Words.Side(false, longestStrip)
			return swatches + letter*float64(formula.Length(names)+len(formula.Plain(names)))/2 + square*float64(p.Steps[step])
		}
		return marks.CoinPitch * float64(p.Steps[step])
	}}
	for _, s := range groups {
		ink := p.Theme.Text
		if len(groups) > 1 {
			ink = s.Ink.Line
		}
		strip.Layers = append(strip.Layers, flipRow(p, s, ink))
	}
	return strip
}

func flipRow(p *Plan, s Series, ink color.NRGBA) layout.Layer {
	const tailsStrength = 0.22
	pale := theme.Mix(p.Theme.Background, ink, tailsStrength)
	flips := marks.Flips{
		Opening:    s.Opening(min(longestStrip, s.States[p.Last()].Flips)),
		Background: p.Theme.Background,
		HeadsSide:  marks.Side{Name: p.Words.Side(true, longestStrip), Color: ink},
		TailsSide:  marks.Side{Name: p.Words.Side(false, longestStrip), Color: pale},
	}
	flips.HeadsSide.Letter, flips.TailsSide.Letter = p.Words.Initials()
	return Moving(Flips, theme.Ink{Line: ink, Fill: pale}, func(_ theme.Style, m layout.Moment) plot.Plotter {
		const landed = 0.4 // the share of a glide after which the coin lies still
		now := flips
		now.Counts, now.Falling = s.States[m.Step].Counts, max(0, 1-m.Share/landed)
		return &now
	})
}

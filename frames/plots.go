package frames

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/paper"
)

// Plots returns a source of n gonum plots. The zero size is 800 × 450 pixels.
//
// at is called as by [Canvases]: once for each frame, in order from 0, and
// never concurrently. Each plot is drawn before the next call. So at may keep
// state, change its data in place, and return the same plot every time.
//
// A nil plot, an axis that is NaN and a panic each make writing fail.
func Plots(n int, size paper.Size, at func(frame int) *plot.Plot) Source {
	return &canvases{n: n, size: size, at: func(c draw.Canvas, frame int) (frameInfo, error) {
		if at == nil {
			return frameInfo{}, errors.New("the function given to Plots is nil")
		}
		return drawPlot(c, at(frame))
	}}
}

func drawPlot(c draw.Canvas, p *plot.Plot) (frameInfo, error) {
	if p == nil {
		return frameInfo{}, errors.New("it is nil")
	}
	if err := errors.Join(checkAxis("X", p.X), checkAxis("Y", p.Y)); err != nil {
		return frameInfo{}, err
	}
	p.Draw(c)
	info := frameInfo{title: p.Title.Text}
	if p.BackgroundColor != nil {
		info.background = graphics.InkOf(p.BackgroundColor)
	}
	return info, nil
}

// checkAxis refuses the limits for which gonum's search for ticks never ends.
// It squares them, and takes an infinite one to mean that there are no data.
func checkAxis(name string, axis plot.Axis) error {
	const largest = 1e150
	for _, limit := range []float64{axis.Min, axis.Max} {
		if !(math.Abs(limit) <= largest) && !math.IsInf(limit, 0) {
			return fmt.Errorf("%s.Min and %[1]s.Max are %g and %g, and must be numbers within ±%g",
				name, axis.Min, axis.Max, largest)
		}
	}
	return nil
}

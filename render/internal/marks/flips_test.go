package marks

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/posterior"
)

func TestEveryFlipIsASquareOrInTheBar(t *testing.T) {
	const partsOfSquare = 5
	outcomes := slices.Repeat([]bool{true, false, false, false}, 200)
	strip := func(flips int) []vg.Path {
		var recording recorder.Canvas
		f := &Flips{Counts: posterior.Counts{Heads: flips / 4, Flips: flips}, Opening: outcomes}
		f.HeadsSide.Color, f.TailsSide.Color = color.Black, color.White
		f.Plot(draw.NewCanvas(&recording, 400, 20), plot.New())
		var fills []vg.Path
		for _, action := range recording.Actions {
			if fill, ok := action.(*recorder.Fill); ok {
				fills = append(fills, fill.Path)
			}
		}
		return fills[2:] // after the key
	}
	var squares [2]int // heads, tails
	for i, block := range strip(200) {
		squares[i%2] += len(block) / partsOfSquare
	}
	if squares != [2]int{50, 150} {
		t.Error("the squares are", squares)
	}
	width := func(box vg.Path) float64 { return float64(box[2].Pos.X - box[0].Pos.X) }
	if bar := strip(800); math.Abs(3*width(bar[0])-width(bar[1])) > 1e-9 {
		t.Errorf("the bar is split %v to %v", width(bar[0]), width(bar[1]))
	}
}

//go:build unix

package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

// vgimg takes as long over every plot, and would take minutes over all.
const plotFrames, vgimgFrames = 300, 10

// plots compares two ways to animate ordinary plots.
func (b bench) plots() {
	const target = 40
	t := b.medians(3, subprogram("with-frames", "@0.gif"), subprogram("with-vgimg", "@1.gif"))
	ours, theirs := t[0].seconds/plotFrames, t[1].seconds/vgimgFrames
	header("for each gonum plot", "time", "× frames, target 40", "GIF")
	const row = "| %s | %.1f ms | %.0f%s | %.1f kB |\n"
	fmt.Printf(row, "`frames.Save`", 1000*ours, 1.0, "", 1000*b.megabytesOf("0.gif")/plotFrames)
	fmt.Printf(row, "vgimg and `gif.EncodeAll`", 1000*theirs, theirs/ours, verdict(theirs >= target*ours),
		1000*b.megabytesOf("1.gif")/vgimgFrames)
}

// ordinaryPlot has a line, a scatter in four colours and a legend, and all its data move.
func ordinaryPlot(frame int) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = fmt.Sprint("A wave at time ", frame), "distance", "height"
	wave := func(x float64) float64 { return math.Sin(x - float64(frame)/20) }
	line := plotter.NewFunction(wave)
	line.Samples, line.Width = 200, 1.5
	p.Add(line)
	p.Legend.Add("wave", line)
	random := rand.New(rand.NewPCG(1, 2))
	for group := range 4 {
		points := make(plotter.XYs, 50)
		for i := range points {
			x := 10 * random.Float64()
			points[i] = plotter.XY{X: x, Y: wave(x) + random.NormFloat64()/4}
		}
		scatter, err := plotter.NewScatter(points)
		if err != nil {
			log.Fatal(err)
		}
		scatter.Color, scatter.Shape = plotutil.Color(group), vgdraw.CircleGlyph{}
		p.Add(scatter)
		p.Legend.Add(fmt.Sprint("buoy ", group+1), scatter)
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 10, -2, 2
	return p
}

func withFrames(path string) error {
	return frames.Save(path, frames.Plots(plotFrames, render.Size{}, ordinaryPlot), frames.Options{})
}

// withVgimg is the plain way. It takes the nearest colour, which is faster than gif.Encode's dithering.
func withVgimg(path string) error {
	var animation gif.GIF
	for frame := range vgimgFrames {
		canvas := vgimg.New(800*vg.Inch/vgimg.DefaultDPI, 450*vg.Inch/vgimg.DefaultDPI)
		ordinaryPlot(frame).Draw(vgdraw.New(canvas))
		indexed := image.NewPaletted(canvas.Image().Bounds(), palette.Plan9)
		draw.Draw(indexed, indexed.Rect, canvas.Image(), image.Point{}, draw.Src)
		animation.Image, animation.Delay = append(animation.Image, indexed), append(animation.Delay, 4)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return cmp.Or(gif.EncodeAll(file, &animation), file.Close())
}

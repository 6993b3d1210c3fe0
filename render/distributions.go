package render

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// These serve more than one figure of distributions.

// distributionScene draws each series' path in the plan's layout, with its marks and intervals.
func distributionScene(p *Plan, x Axis, drawn chart.Drawn, marks []chart.Estimate, credible *chart.Bars) Scene {
	if p.InRows || p.Layout == Ridges {
		return rows{Plan: p, x: x, drawn: drawn, marks: marks, credible: credible, hasCurves: true}.scene()
	}
	scene := Scene{X: x}
	if p.Layout == Overlay {
		drawn.Curves, scene.Remark = overlaid(p, drawn.Curves), overlayKey(p)
	}
	scene.Panes = chart.Panes(p, x, drawn)
	chart.NewLane(p, marks, credible, chart.Spreads(p)).Under(&scene, len(scene.Panes)-1)
	if len(credible.All()) > 1 && !p.Moves() && scene.Remark == nil {
		scene.Remark = scene.Key
	}
	return scene
}

// nested draws the k-th series' intervals of one kind on one line, the narrower the thicker.
func nested(credible *chart.Bars, k int, m layout.Moment, model marks.Bar) plot.Plotter {
	levels := credible.Levels()
	var plotters []plot.Plotter
	for n, b := range levels {
		bar := model
		if len(levels) > 1 {
			const thinnest, thickest = 0.4, 1.8 // of the usual width
			bar.Width *= vg.Length(thinnest + (thickest-thinnest)*float64(n)/float64(len(levels)-1))
		}
		if n > 0 {
			bar.Ends = draw.GlyphStyle{}
		}
		plotters = append(plotters, b.Plotter(k, m, bar))
	}
	return chart.Together(plotters...)
}

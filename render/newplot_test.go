package render_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/style"
)

func TestNewPlotHasTheStyleAndExactTicks(t *testing.T) {
	var o render.Options
	if err := (style.Style{Theme: "dark", Lang: "ru"}).Apply(&o); err != nil {
		t.Fatal(err)
	}
	p := render.NewPlot(o)
	if p.BackgroundColor != o.Theme.Background || p.Title.TextStyle.Color != o.Theme.Text ||
		p.TextHandler != o.Fonts {
		t.Errorf("the title is %+v on %v", p.Title.TextStyle, p.BackgroundColor)
	}
	ticks := p.X.Tick.Marker.Ticks(0.9999999, 1)
	if !slices.ContainsFunc(ticks, func(tick plot.Tick) bool { return tick.Label == "0,99999996" }) {
		t.Error("the ticks are", ticks)
	}
	for _, high := range []float64{1, math.Nextafter(1, 2), math.NaN(), math.Inf(1)} {
		if ticks := p.X.Tick.Marker.Ticks(1, high); ticks != nil {
			t.Errorf("from 1 to %v the ticks are %v", high, ticks)
		}
	}
}

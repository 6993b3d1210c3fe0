package chart

import (
	"math"
	"slices"
	"testing"

	"github.com/betaplot/betaplot/render/internal/layout"
)

func TestZoomsNeverCutAPeak(t *testing.T) {
	const steps, opening, growth, rounding = 300, 5, 2.4, 1e-12
	for name, peakAt := range map[string]func(step float64) float64{
		"level":   func(float64) float64 { return 2 },
		"rising":  func(step float64) float64 { return math.Sqrt(1 + step) },
		"falling": func(step float64) float64 { return 1 / (1 + step) },
		"swaying": func(step float64) float64 { return (1 + step) * (1.1 + math.Sin(step)) },
		"soaring": func(step float64) float64 { return math.Exp(step / 10) },
	} {
		var peaks []float64
		var needed []layout.Span
		for step := range steps {
			peaks = append(peaks, peakAt(float64(step)))
			needed = append(needed, layout.Span{Max: peaks[step]})
		}
		zooms := NewZooms(peaks, opening, growth)
		if growths := len(zooms.starts) - 1; growths > mostZooms {
			t.Errorf("%s: the axis grows %d times", name, growths)
		}
		spans := zooms.Growing(needed)
		for step, peak := range peaks {
			if spans[step].Max < peak*(1-rounding) {
				t.Errorf("%s: at step %d the axis ends at %g, under a peak of %g", name, step, spans[step].Max, peak)
			}
		}
	}
}

func TestSlightGrowthHasNoZoom(t *testing.T) {
	if got := NewZooms([]float64{1, 1.1, 1.2, 1.3}, 0, 2).starts; !slices.Equal(got, []int{0}) {
		t.Errorf("zooms start at %v, want only 0", got)
	}
}

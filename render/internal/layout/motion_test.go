package layout

import (
	"math"
	"testing"
)

func TestBetweenMovesEveryValueEvenly(t *testing.T) {
	from, to := Span{Max: 1}, Span{Min: 0.4, Max: 0.41}
	for _, value := range []float64{0, 0.405, 1} {
		place := func(s Span) float64 { return (value - s.Min) / s.Width() }
		for _, share := range []float64{0, 0.25, 0.5, 1} {
			got, want := place(Between(from, to, share)), (1-share)*place(from)+share*place(to)
			if math.Abs(got-want) > 1e-9 {
				t.Errorf("at a share of %g, %g is %g of the way along the axis, want %g", share, value, got, want)
			}
		}
	}
}

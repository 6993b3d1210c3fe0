package render

import (
	"math"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/render/words"
)

// A ticker places ticks whose labels are exact. gonum's own rounds them, and
// labels [0.9999999, 1] as 1, 1, 1, 1.
type ticker struct {
	Axis
	words  words.Words
	length float64              // of the axis, in em
	width  func(string) float64 // of a label, in em; nil for an upright axis
}

// Ticks implements plot.Ticker: the finest round step whose labels have room.
func (t ticker) Ticks(low, high float64) []plot.Tick {
	if t.Names != nil {
		return t.rows(Span{low, high})
	}
	span, place := Span{low, high}, func(v float64) float64 { return v }
	logarithmic := t.Log && (math.Floor(high) > math.Ceil(low) || math.Abs(low) > 12)
	if t.Log && !logarithmic {
		// Too short for two powers of ten: label round values at their logarithms.
		span, place = Span{math.Pow(10, low), math.Pow(10, high)}, math.Log10
	}
	gap := min(max(3, t.length/9), max(t.length/4, 1.4))
	if t.width != nil {
		gap = min(max(4.4, t.length/14), t.length/2.6)
	}
	finest := span.width() * gap / t.length
	if t.Whole || logarithmic {
		finest = max(finest, 1)
	}
	for rung := 3 * int(math.Floor(math.Log10(finest))); ; rung++ {
		exponent := int(math.Floor(float64(rung) / 3))
		step := [...]float64{1, 2, 5}[rung-3*exponent] * math.Pow10(exponent)
		if step < finest*(1-1e-9) {
			continue
		}
		var ticks []plot.Tick
		for k := math.Ceil(span.Min/step - 1e-6); k <= span.Max/step+1e-6; k++ {
			label := t.linear(k*step, exponent, span)
			if logarithmic {
				label = t.power(int64(k*step), span)
			}
			ticks = append(ticks, plot.Tick{Value: min(max(place(k*step), low), high), Label: label})
		}
		if t.haveRoom(ticks, high-low) {
			return ticks
		}
	}
}

func (t ticker) haveRoom(ticks []plot.Tick, extent float64) bool {
	for i := 1; i < len(ticks); i++ {
		needed := 1.2
		if t.width != nil {
			needed = (t.width(ticks[i-1].Label)+t.width(ticks[i].Label))/2 + 0.8
		}
		if (ticks[i].Value-ticks[i-1].Value)/extent*t.length < needed {
			return false
		}
	}
	return true
}

// linear labels a multiple of 10^exponent.
func (t ticker) linear(v float64, exponent int, span Span) string {
	magnitude := int(math.Floor(math.Log10(max(-span.Min, span.Max))))
	switch {
	case v == 0:
		return "0"
	case magnitude < -4 || magnitude >= 6 && magnitude-exponent < 3:
		return t.words.Fixed(v/math.Pow10(magnitude), max(0, magnitude-exponent)) + "×" + words.PowerOfTen(int64(magnitude))
	case math.Abs(v-1) < math.Pow10(exponent)/2 && span.Max <= 1.1:
		return "1"
	}
	return t.words.Fixed(v, max(0, -exponent))
}

// power labels a power of ten: 1/100 to 10,000 in full if the axis goes no further.
func (t ticker) power(exponent int64, span Span) string {
	switch {
	case exponent != 0 && (span.Min <= -4 || span.Max >= 5):
		return words.PowerOfTen(exponent)
	case exponent < 0:
		return "1/" + t.words.Fixed(math.Pow10(int(-exponent)), 0)
	}
	return t.words.Fixed(math.Pow10(int(exponent)), 0)
}

// rowHeight is the least room for a row's name, in em.
const rowHeight = 1.15

// rows names every row, or every second, fifth or tenth if they are too close.
func (t ticker) rows(span Span) []plot.Tick {
	stride := 1
	for _, stride = range []int{1, 2, 5, 10, 20, 50, 100} {
		if float64(stride)*t.length/span.width() >= rowHeight {
			break
		}
	}
	var ticks []plot.Tick
	for row := stride - 1; row < len(t.Names); row += stride {
		if span.contains(-float64(row)) {
			ticks = append(ticks, plot.Tick{Value: -float64(row), Label: t.Names[row]})
		}
	}
	return ticks
}

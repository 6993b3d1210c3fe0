package layout

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/when"
	"github.com/betaplot/betaplot/internal/words"
)

// nearlyAll is a factor that keeps an exact fit from failing by rounding error.
const nearlyAll = 0.999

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
	if t.Times != nil && t.Times.Kind != when.Number {
		return t.times(low, high)
	}
	span, place := Span{Min: low, Max: high}, func(v float64) float64 { return v }
	logarithmic := t.Log && (math.Floor(high) > math.Ceil(low) || math.Abs(low) > 12)
	if t.Log && !logarithmic {
		// Too short for two powers of ten: label round values at their logarithms.
		span, place = Span{Min: math.Pow(10, low), Max: math.Pow(10, high)}, math.Log10
	}
	finest := span.Width() * t.gap(span) / t.length
	if t.Whole || logarithmic {
		finest = max(finest, 1)
	}
	const (
		fewestTicks  = 3
		mostCrowding = 2.6  // how many times closer than is comfortable ticks may be
		rounding     = 1e-6 // of a step, so that a tick on an end is kept
	)
	var finer []plot.Tick // too close for comfort, but better than too few
	// The steps 1, 2, 5, 10, 20 and so on are the rungs of a ladder, three to a power of ten.
	for rung := 3*int(math.Floor(math.Log10(finest))) - 1; ; rung++ {
		exponent := int(math.Floor(float64(rung) / 3))
		step := [...]float64{1, 2, 5}[rung-3*exponent] * math.Pow10(exponent)
		if step < finest/mostCrowding || step < 1 && (t.Whole || logarithmic) {
			continue
		}
		var ticks []plot.Tick
		for k := math.Ceil(span.Min/step - rounding); k <= span.Max/step+rounding; k++ {
			if t.Downward && k > 0 {
				break
			}
			label := t.linear(k*step, exponent, span)
			if t.Signed && k > 0 {
				label = "+" + label
			}
			if logarithmic {
				label = t.power(int64(k*step), span)
			}
			ticks = append(ticks, plot.Tick{Value: min(max(place(k*step), low), high), Label: label})
		}
		switch {
		case !t.haveRoom(ticks, high-low):
		case step < finest*(1-1e-9):
			finer = ticks
		case len(ticks) < fewestTicks && finer != nil:
			return finer
		default:
			return ticks
		}
	}
}

// times returns the finest round dates or times of day whose labels have room.
func (t ticker) times(low, high float64) (ticks []plot.Tick) {
	finest := (high - low) * t.gap(Span{Min: low, Max: high}) / t.length
	for marks := range t.Times.Marks(low, high, finest) {
		ticks = ticks[:0]
		for _, mark := range marks {
			ticks = append(ticks, plot.Tick{Value: mark.Place, Label: mark.Label})
		}
		if t.haveRoom(ticks, high-low) {
			break
		}
	}
	return ticks
}

// gap returns the least distance between ticks, in em: a comfortable one, but
// less on an axis too short for three ticks and more on a very long one.
func (t ticker) gap(span Span) float64 {
	const (
		upright, level, counts = 3, 4.2, 1.3
		fewCounts              = 13 // which are all labelled
		leastUpright           = 1.4
		// The number of gaps on a very short axis, and on a very long one.
		fewestUpright, mostUpright = 3.5, 9
		fewestLevel, mostLevel     = 2.6, 14
	)
	switch {
	case t.width == nil:
		return min(max(upright, t.length/mostUpright), max(t.length/fewestUpright, leastUpright))
	case t.Whole && !t.Log && span.Width() < fewCounts:
		return counts
	}
	return min(max(level, t.length/mostLevel), t.length/fewestLevel)
}

func (t ticker) haveRoom(ticks []plot.Tick, extent float64) bool {
	const uprightPitch, wordGap = 1.2, 0.7 // em
	for i := 1; i < len(ticks); i++ {
		needed := uprightPitch
		if t.width != nil {
			needed = (t.width(ticks[i-1].Label)+t.width(ticks[i].Label))/2 + wordGap
		}
		if (ticks[i].Value-ticks[i-1].Value)/extent*t.length < needed {
			return false
		}
	}
	return true
}

// linear labels a multiple of 10^exponent.
func (t ticker) linear(v float64, exponent int, span Span) string {
	if t.Downward {
		v = -v
	}
	magnitude := int(math.Floor(math.Log10(max(-span.Min, span.Max))))
	switch {
	case v == 0:
		return "0"
	case t.Times != nil && exponent >= 0 && magnitude == 3:
		return strconv.Itoa(int(v)) // a year has no separator
	case t.Percent && t.Points:
		return t.words.Fixed(100*v, max(0, -exponent-2))
	case t.Percent:
		return t.words.Fixed(100*v, max(0, -exponent-2)) + "%"
	case magnitude < -4 || magnitude >= 6 && magnitude-exponent < 3:
		mantissa := t.words.Fixed(v/math.Pow10(magnitude), max(0, magnitude-exponent))
		return mantissa + "×" + words.PowerOfTen(int64(magnitude))
	case math.Abs(v-1) < math.Pow10(exponent)/2 && span.Max <= 1.1 && !t.Signed:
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

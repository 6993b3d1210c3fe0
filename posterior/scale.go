package posterior

import (
	"math"
	"slices"
)

// A scale lays the values of μ out along a line, on which a density is tabulated.
// Under Beta(0.001, 0.001) most of the mass is nearer to 0 or 1 than a float64
// can tell, and only a logarithm keeps it in order.
type scale struct {
	place func(p point) float64 // which rises with μ
	point func(place float64) point
	// logSlope is the log of the rate at which the log odds rise along the line.
	logSlope func(p point) float64
	bends    []float64 // the values of μ where that rate is not smooth
	unit     float64   // the length in which μ changes by a factor of e, toward an end that is at infinity
}

func (s *scale) placeOf(x float64) float64 {
	if s == plainScale {
		return x // without the logarithms of a point
	}
	return s.place(pointAt(x))
}

// plainScale is μ itself.
var plainScale = &scale{
	place:    func(p point) float64 { return p.x },
	point:    pointAt,
	logSlope: func(p point) float64 { return -p.logX - p.logY },
}

// logScale is ln μ, on which a ratio is a difference.
var logScale = &scale{
	place:    func(p point) float64 { return p.logX },
	point:    pointAtLog,
	logSlope: func(p point) float64 { return -p.logY },
	unit:     1,
}

// endWidth is how near to 0 and 1 the rankScale turns logarithmic, and logEndWidth is its log.
const endWidth, logEndWidth = 0x1p-10, -10 * math.Ln2

// rankScale tells all values of μ apart. It is μ itself, so that jumps and poles
// keep their exact places, but for both ends, which are stretched without limit.
var rankScale = &scale{
	place: func(p point) float64 {
		switch {
		case p.x < endWidth:
			return endWidth * (1 + p.logX - logEndWidth)
		case p.y < endWidth:
			return 1 - endWidth*(1+p.logY-logEndWidth)
		}
		return p.x
	},
	point: func(place float64) point {
		switch {
		case place < endWidth:
			return pointAtLog(place/endWidth - 1 + logEndWidth)
		case 1-place < endWidth:
			return pointAtLog((1-place)/endWidth - 1 + logEndWidth).mirror()
		}
		return pointAt(place)
	},
	logSlope: func(p point) float64 { return -max(p.logX, p.logY) - max(min(p.logX, p.logY), logEndWidth) },
	bends:    []float64{endWidth, 1 - endWidth},
	unit:     endWidth,
}

// outline moves the outline of a density of μ onto the line. An end that goes to
// infinity is brought in to where the density on the line is negligible.
func (s *scale) outline(ofMu outline, logDensity func(place float64) float64) (onLine outline) {
	for _, x := range ofMu.breaks {
		onLine.breaks = append(onLine.breaks, s.placeOf(x))
	}
	support := spanOf(ofMu.breaks)
	for _, x := range support.cutAt(slices.Concat(ofMu.breaks, ofMu.hints, s.bends, []float64{support.middle()})) {
		if place := s.placeOf(x); !math.IsInf(place, 0) {
			onLine.hints = append(onLine.hints, place)
		}
	}
	follow := func(from, direction float64) (end float64) {
		const growth, furthest = 4, 1e300
		for stride := s.unit; ; stride *= growth {
			end = from + direction*stride
			onLine.hints = append(onLine.hints, end)
			if !(logDensity(end)+math.Log(stride) > logNegligible) || stride > furthest {
				return end
			}
		}
	}
	inner, last := spanOf(onLine.hints), len(onLine.breaks)-1
	if math.IsInf(onLine.breaks[0], 0) {
		onLine.breaks[0] = follow(inner.Low, -1)
	}
	if math.IsInf(onLine.breaks[last], 0) {
		onLine.breaks[last] = follow(inner.High, 1)
	}
	return onLine
}

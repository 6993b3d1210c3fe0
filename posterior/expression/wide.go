package expression

import "math"

// A wide number is value × e^scale, so that x^900*(1-x)^900 neither underflows
// nor loses its sign. In the usual range the scale is 0, and the arithmetic is
// that of a float64. Outside it the value is 1 or −1.
type wide struct {
	value, scale float64
}

// The usual range, in which no product or quotient of two numbers leaves that of a float64.
const (
	leastUsual, greatestUsual = 1e-150, 1e150
	logGreatestUsual          = 345
)

func isUsual(value float64) bool {
	size := math.Abs(value)
	return leastUsual <= size && size <= greatestUsual
}

func newWide(value float64) wide {
	if isUsual(value) || value == 0 {
		return wide{value: value}
	}
	return fromLog(value, math.Log(math.Abs(value)))
}

// fromLog returns the number that has the sign of the first argument, and the log of its size.
func fromLog(sign, log float64) wide {
	switch {
	case math.IsNaN(sign):
		return wide{value: sign}
	case math.Abs(log) > logGreatestUsual && !math.IsInf(log, 0):
		return wide{value: math.Copysign(1, sign), scale: log}
	}
	return wide{value: math.Copysign(math.Exp(log), sign)}
}

// float returns the nearest float64 that is 0 only if the number is.
func (a wide) float() float64 {
	if a.scale == 0 {
		return a.value
	}
	return a.value * max(math.Exp(a.scale), math.SmallestNonzeroFloat64)
}

func (a wide) isTiny() bool { return a.scale < 0 }

// log is NaN if the number is negative.
func (a wide) log() float64 { return a.scale + math.Log(a.value) }

func (a wide) abs() wide { return wide{value: math.Abs(a.value), scale: a.scale} }

func (a wide) plus(b wide) wide {
	if a.scale == 0 && b.scale == 0 {
		return newWide(a.value + b.value)
	}
	logA, logB := a.abs().log(), b.abs().log()
	if logA < logB {
		a, b, logA, logB = b, a, logB, logA
	}
	share := math.Copysign(math.Exp(logB-logA), a.value*b.value)
	if a.scale == 0 {
		return newWide(a.value * (1 + share))
	}
	return fromLog(a.value, logA+math.Log1p(share))
}

func (a wide) minus(b wide) wide { return a.plus(wide{value: -b.value, scale: b.scale}) }

func (a wide) times(b wide) wide {
	if a.scale == 0 && b.scale == 0 {
		return newWide(a.value * b.value)
	}
	return fromLog(a.value*b.value, a.abs().log()+b.abs().log())
}

func (a wide) over(b wide) wide {
	if a.scale == 0 && b.scale == 0 {
		return newWide(a.value / b.value)
	}
	return fromLog(a.value/b.value, a.abs().log()-b.abs().log())
}

func (a wide) power(b wide) wide {
	exponent := b.float()
	if a.scale == 0 {
		if value := math.Pow(a.value, exponent); isUsual(value) {
			return wide{value: value}
		}
	}
	sign := 1.0
	if a.value < 0 {
		sign = math.Pow(-1, exponent) // NaN unless the exponent is whole
	}
	return fromLog(sign, exponent*a.abs().log())
}

func (a wide) isBelow(b wide) bool { return a.minus(b).value < 0 }

func (a wide) isAtMost(b wide) bool { return a == b || a.isBelow(b) }

func (a wide) min(b wide) wide {
	if b.isBelow(a) || math.IsNaN(b.value) {
		return b
	}
	return a
}

func (a wide) max(b wide) wide {
	if a.isBelow(b) || math.IsNaN(b.value) {
		return b
	}
	return a
}

// shrunk returns the number with a small share taken from whichever field holds its digits.
func (a wide) shrunk(share float64) wide {
	if a.scale == 0 {
		return wide{value: a.value * (1 - share)}
	}
	return wide{value: a.value, scale: a.scale * (1 - share)}
}

package expression

import "math"

// A function is what a formula can do with one value.
type function struct {
	of      func(a wide) wide
	isExact bool // it rounds nothing
	isStep  bool // it jumps wherever its value changes
}

var functions = map[string]function{
	"abs":   {of: wide.abs, isExact: true},
	"sqrt":  {of: func(a wide) wide { return a.power(newWide(0.5)) }},
	"exp":   {of: func(a wide) wide { return fromLog(1, a.float()) }},
	"log":   {of: naturalLog},
	"ln":    {of: naturalLog},
	"log10": {of: func(a wide) wide { return newWide(a.log() / math.Ln10) }},
	"cos":   {of: ofFloat(math.Cos)},
	"sin":   {of: startingAsLine(math.Sin)},
	"tan":   {of: startingAsLine(math.Tan)},
	"atan":  {of: startingAsLine(math.Atan)},
	"tanh":  {of: startingAsLine(math.Tanh)},
	"floor": {of: ofFloat(math.Floor), isExact: true, isStep: true},
	"ceil":  {of: ofFloat(math.Ceil), isExact: true, isStep: true},
}

func naturalLog(a wide) wide { return newWide(a.log()) }

func ofFloat(f func(float64) float64) func(wide) wide {
	return func(a wide) wide { return newWide(f(a.float())) }
}

// startingAsLine widens a function for which f(a) = a near 0.
func startingAsLine(f func(float64) float64) func(wide) wide {
	return func(a wide) wide {
		if a.isTiny() {
			return a
		}
		return newWide(f(a.float()))
	}
}

// An operator is what a formula can do with two values.
type operator struct {
	of func(a, b wide) wide
	// compares says that it rounds nothing, and jumps or bends where the two values cross.
	compares bool
}

var operators = map[string]operator{
	"+":   {of: wide.plus},
	"-":   {of: wide.minus},
	"*":   {of: wide.times},
	"/":   {of: wide.over},
	"^":   {of: wide.power},
	"**":  {of: wide.power},
	"pow": {of: wide.power},
	"min": {of: wide.min, compares: true},
	"max": {of: wide.max, compares: true},
	"<":   condition(wide.isBelow),
	"<=":  condition(wide.isAtMost),
	">":   condition(func(a, b wide) bool { return b.isBelow(a) }),
	">=":  condition(func(a, b wide) bool { return b.isAtMost(a) }),
	"&&":  condition(func(a, b wide) bool { return a.value != 0 && b.value != 0 }),
	"||":  condition(func(a, b wide) bool { return a.value != 0 || b.value != 0 }),
}

func condition(holds func(a, b wide) bool) operator {
	return operator{of: func(a, b wide) wide { return wide{value: truth(holds(a, b))} }, compares: true}
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

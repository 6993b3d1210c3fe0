package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/formula"
)

// many is a number that takes a noun's last form in every built-in language.
const many = 100

// Coin returns the first of two phrases if the outcomes are a coin's, and
// otherwise the second, which may name the counted outcome as {H}.
func (w Words) Coin(coin, other string, values ...string) string {
	if w.Heads == "" {
		return w.Say(coin, values...)
	}
	return strings.ReplaceAll(w.Say(other, values...), "{H}", w.Side(true, many))
}

// Side names heads or tails, in the form for so many of them.
func (w Words) Side(heads bool, n int) string {
	switch {
	case heads && w.Heads != "":
		return w.noun(w.Heads, n)
	case heads:
		return w.Say("heads")
	case w.Tails != "":
		return w.noun(w.Tails, n)
	}
	return w.Coin("tails", "other")
}

// noun returns the form of an outcome's name that goes with a number.
func (w Words) noun(name string, n int) string {
	if w.Verbatim {
		return name
	}
	return w.phrasebook().formFor(name, n)
}

// Initials returns the letters on the two sides of a coin: the initials of their
// names or, if those are the same, 1 and 0.
func (w Words) Initials() (heads, tails string) {
	initial := func(name string) string {
		first, _ := utf8.DecodeRuneInString(formula.Plain(name))
		return string(unicode.ToUpper(first))
	}
	if heads, tails = initial(w.Side(true, 1)), initial(w.Side(false, 1)); heads == tails {
		return "1", "0"
	}
	return heads, tails
}

// Flips returns "20 flips".
func (w Words) Flips(n int) string {
	switch {
	case w.Trials != "":
		return w.Say("{0} {1}", w.Count(n), w.noun(w.Trials, n))
	case w.Heads != "":
		return w.Counted("{0} trial|{0} trials", n)
	}
	return w.Counted("{0} flip|{0} flips", n)
}

// Outcomes returns "12 heads" or "8 tails".
func (w Words) Outcomes(heads bool, n int) string {
	switch {
	case w.Heads != "":
		return w.Say("{0} {1}", w.Count(n), w.Side(heads, n))
	case heads:
		return w.Counted("{0} head|{0} heads", n)
	}
	return w.Counted("{0} tail|{0} tails", n)
}

// HeadsIn returns "12 heads in 20 flips".
func (w Words) HeadsIn(heads, flips int) string {
	return w.Say("{0} in {1}", w.Outcomes(true, heads), w.Flips(flips))
}

// Fraction returns "12 of 20".
func (w Words) Fraction(part, whole int) string {
	return w.Say("{0} of {1}", w.Count(part), w.Count(whole))
}

// HeadsHeading heads a column of heads: with m, or with the name that the user gave them.
func (w Words) HeadsHeading() string {
	if w.Heads == "" || w.Verbatim {
		return w.Say("m")
	}
	return w.Side(true, many)
}

// FlipsHeading heads a column of flips: with N, or with the name that the user gave them.
func (w Words) FlipsHeading() string {
	if w.Trials == "" {
		return w.Say("N")
	}
	return w.noun(w.Trials, many)
}

// FlipsAxis returns "N, the number of flips".
func (w Words) FlipsAxis() string {
	if w.Trials != "" {
		return w.Say("N, the number of {0}", w.noun(w.Trials, many))
	}
	return w.Coin("N, the number of flips", "N, the number of trials")
}

// MuAxis returns "μ, the probability of heads".
func (w Words) MuAxis() string {
	if w.Trials != "" {
		return w.Say("μ, the rate of {0}", w.Side(true, many))
	}
	return w.Coin("μ, the probability of heads", "μ, the probability of {H}")
}

// ProbBest returns "P(highest)" or "P(lowest)". It does not say "best", since high may be bad.
func (w Words) ProbBest(bestLow bool) string {
	if bestLow {
		return w.Say("P(lowest)")
	}
	return w.Say("P(highest)")
}

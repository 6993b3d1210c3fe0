package main

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A printed is a number as a reader takes it.
type printed struct {
	text        string
	value, unit float64 // unit is that of its last digit
	decimals    int
	hasExponent bool
	isPercent   bool
}

var (
	englishNumber = regexp.MustCompile(`(1 − |[<>] )?([−+]?\d+(?:,\d{3})*(?:\.(\d+))?)(?:×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%| points)?|∞`)
	russianNumber = regexp.MustCompile(`(1 − |[<>] )?([−+]?\d+(?:\p{Zs}\d{3}\b)*(?:,(\d+))?)(?:×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%|.п\..?п\.)?|∞`)

	englishDigits = strings.NewReplacer("−", "-", ",", "")
	russianDigits = strings.NewReplacer("−", "-", ",", ".", "\u00a0", "", " ", "")
	raisedDigits  = strings.NewReplacer(strings.Split("⁻-⁰0¹1²2³3⁴4⁵5⁶6⁷7⁸8⁹9", "")...)
)

// numbersIn reads the numbers in a text of the call's language.
func (c *sweptCall) numbersIn(text string) (numbers []printed) {
	pattern, digits := englishNumber, englishDigits
	if c.sheet.Language() == "ru" {
		pattern, digits = russianNumber, russianDigits
	}
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		prefix, mantissa, fraction, exponent, percent := match[1], match[2], match[3], match[4], match[5]
		value, _ := strconv.ParseFloat(digits.Replace(mantissa), 64)
		power, _ := strconv.Atoi(raisedDigits.Replace(exponent))
		if percent != "" {
			power -= 2
		}
		n := printed{
			text: match[0], value: value * math.Pow10(power), unit: math.Pow10(power - len(fraction)),
			decimals: len(fraction), hasExponent: exponent != "", isPercent: percent != "",
		}
		switch {
		case n.text == "∞":
			n.value, n.unit = math.Inf(1), 0
		case prefix == "1 − ":
			n.value = 1 - n.value
		case prefix == "> " && n.value > 1:
			n.unit = math.Inf(1)
		case prefix != "":
			n.unit *= 2 // "< 0.001" may be a whole unit off
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// A statement is a number that a label gives as the place of a part's mark.
type statement struct {
	printed
	part string
}

var (
	// estimateParts are drawn as a marker at their value.
	estimateParts = []string{"mean", "median", "map", "mle", "priormean"}

	bracketed = regexp.MustCompile(`\[[^\]]*\]`)
	// priorShape matches the numbers of a prior in words, which are neither an interval nor counts.
	priorShape     = regexp.MustCompile(`(uniform on|cut to|равномерное на|усечённое до|截取) \[[^\]]*\]|\[[^\]]*\] 上均勻|[\d.,]+( : [\d.,]+)+`)
	startsAsNumber = regexp.MustCompile(`^([<>] |[−+])?[\d∞]`)
)

// statements returns the places that a label states.
func (c *sweptCall) statements(l *seenLabel) (all []statement) {
	add := func(part string, numbers []printed) {
		for _, n := range numbers {
			if c.isInPoints() && !n.isPercent {
				n.value, n.unit = n.value/100, n.unit/100
			}
			all = append(all, statement{printed: n, part: part})
		}
	}
	intervals := bracketed.FindAllString(priorShape.ReplaceAllString(l.Value, ""), -1)
	add("interval", c.numbersIn(strings.Join(intervals, " ")))
	firstLine, _, _ := strings.Cut(strings.TrimPrefix(l.Value, "= "), "\n")
	firstLine = strings.TrimPrefix(firstLine, l.Series+": ")
	if firstLine == "" && (l.Part == "posterior" || slices.Contains(estimateParts, l.Part)) { // the value is under its name
		firstLine, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimSpace(l.Value), "= "), "\n")
	}
	switch {
	case l.Part == "truth" && l.Value == "" && !strings.Contains(l.Name, "/") && c.figure() != "predict":
		add(l.Part, c.numbersIn(l.Name))
	case l.Part == "posterior":
		firstLine = strings.TrimPrefix(firstLine, c.sheet.Say("posterior")+" ")
		for _, part := range []string{"mean", "median"} {
			if number, ok := strings.CutPrefix(firstLine, c.sheet.Say(part)+" "); ok {
				add(part, c.numbersIn(number))
			}
		}
	case !startsAsNumber.MatchString(firstLine):
	case l.Part == "sd" && strings.Contains(firstLine, " ± "):
		add("mean", c.numbersIn(firstLine)[:1])
	case l.Part == "interval" && intervals != nil: // a panel has the estimate before its interval
		add("mean", c.numbersIn(firstLine)[:1])
	case l.Part == "interval" || slices.Contains(estimateParts, l.Part):
		add(l.Part, c.numbersIn(firstLine)[:1])
	}
	return all
}

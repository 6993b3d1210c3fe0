package main

// What panels share is true of each, and a heading names the data that its curves use.

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

var (
	equalEstimates = regexp.MustCompile(`(mean|среднее) = (?:\pL+ = )?(median|медиана|MAP|MLE|ОМП)`)
	partsByName    = map[string]string{"median": "median", "медиана": "median", "MAP": "map", "MLE": "mle", "ОМП": "mle"}
	saysUnitsOfMax = regexp.MustCompile(`(units of|единицах|L /) max|…[^…]{0,6}x L`)
	inBrackets     = regexp.MustCompile(`\(.*\)`)
)

// falseKeys finds a key such as "dot: mean = MAP" over a panel that draws the two apart.
func falseKeys(p *picture) (faults []string) {
	for _, t := range p.texts {
		match := equalEstimates.FindStringSubmatch(t.text)
		if match == nil || t.isOfLabel {
			continue
		}
		for _, other := range p.marksWhere(func(m *seenMark) bool { return m.Part == partsByName[match[2]] && m.markers != nil }) {
			isApart := func(mean *seenMark) bool {
				if mean.Part != "mean" || mean.Panel != other.Panel || mean.Series != other.Series || mean.markers == nil {
					return false
				}
				off := mean.markers[0].X - other.markers[0].X
				return max(off, -off) > p.sheet.Size.Dot()
			}
			if slices.ContainsFunc(p.marks, isApart) {
				faults = append(faults, fmt.Sprintf("%q is false of panel %d", t.text, other.Panel))
			}
		}
	}
	return faults
}

// falseHeadings finds a panel's heading with counts, none of which give the one likelihood that it draws.
func falseHeadings(p *picture) (faults []string) {
	for panel := range p.panels() {
		likelihoods := p.marksWhere(func(m *seenMark) bool {
			return m.Panel == panel && m.Part == "likelihood" && len(m.curves) == 1 && len(m.strokes) > 0
		})
		if len(likelihoods) != 1 {
			continue
		}
		heading := p.heading(panel)
		counts := p.numbersIn(inBrackets.ReplaceAllString(priorShape.ReplaceAllString(heading, ""), ""))
		if len(counts) >= 2 && !p.isLikelihoodOfSome(likelihoods[0].curves[0], counts) {
			faults = append(faults, fmt.Sprintf("%q is over the likelihood of other flips", heading))
		}
	}
	return faults
}

// isLikelihoodOfSome reports whether a curve is the likelihood of any two counts, as heads and then flips or tails.
func (p *picture) isLikelihoodOfSome(c *seenCurve, counts []printed) bool {
	fits := func(heads, tails float64) bool {
		if tails < 0 || heads < 0 {
			return false
		}
		scale := 1.0 // to unit area, or else to its peak
		if (p.figure() == "likelihood" || p.hasOwnScale()) && heads+tails > 0 {
			const inside = 1e-15 // gonum's density is NaN at an end
			scale /= distuv.Beta{Alpha: heads + 1, Beta: tails + 1}.Prob(min(max(heads/(heads+tails), inside*inside), 1-inside))
		}
		if p.hasOwnScale() && !saysUnitsOfMax.MatchString(p.allText()) {
			logArea := mathext.Lbeta(heads+1, tails+1)
			if p.has("binomial") {
				logArea = -math.Log(heads + tails + 1)
			}
			if logPeak := logArea - math.Log(scale); logPeak < -600 { // in units of a power of ten
				logArea -= math.Ln10 * math.Floor(logPeak/math.Ln10)
			}
			scale = math.Exp(logArea)
		}
		return c.isBeta(heads+1, tails+1, scale)
	}
	for i, heads := range counts {
		for j, other := range counts {
			if i != j && (fits(heads.value, other.value-heads.value) || fits(heads.value, other.value)) {
				return true
			}
		}
	}
	return false
}

// hasOwnScale reports whether the call asks for the likelihood on an axis of its own.
func (p *picture) hasOwnScale() bool { return p.has("--likelihood") && !p.has("scaled") }

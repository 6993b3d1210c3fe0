package main

// Words state facts, not verdicts.

import (
	"fmt"
	"regexp"
	"slices"
)

var (
	verdict = regexp.MustCompile(`\b(best|beats|better|worst|worse|winner)\b|лучш|хуже|худш`)
	// A Bayes factor compares a value with one prior, so a word on the coin must name the prior too.
	verdictOnCoin = regexp.MustCompile(`\b(fair|biased)\b|честн|несимметричн`)
	saysPrior     = regexp.MustCompile(`prior|априорн`)
	// A likelihood is only proportional to a density, and a factor of two terms needs its brackets.
	falseAlgebra = regexp.MustCompile(`= (likelihood|правдоподобие)|(posterior|prior) = scaled|× 1 − \pL`)

	saysLikelihood = regexp.MustCompile(`likelihood|правдоподоби`)
	saysScaled     = regexp.MustCompile(`scaled|∝|нормир|в долях`)
)

// verdicts finds words that say more than the numbers do, in the picture or its description.
func verdicts(p *picture) (faults []string) {
	text := p.allText() + p.description
	for _, t := range p.texts {
		if p.figure() == "evidence" && verdictOnCoin.MatchString(t.text) && !saysPrior.MatchString(t.text) {
			faults = append(faults, fmt.Sprintf("%q names only one hypothesis", t.text))
		}
	}
	for _, pattern := range []*regexp.Regexp{verdict, falseAlgebra} {
		if found := pattern.FindString(text); found != "" {
			faults = append(faults, fmt.Sprintf("it says %q", found))
		}
	}
	return faults
}

// unscaledLikelihoods finds a likelihood on the axis of a density or a probability that is not said to be scaled.
func unscaledLikelihoods(p *picture) (faults []string) {
	if p.figure() == "likelihood" || p.hasOwnScale() { // its axis is the likelihood's own
		return nil
	}
	for _, l := range p.labels {
		if l.Part == "likelihood" && saysLikelihood.MatchString(l.Name) && !saysScaled.MatchString(l.String()) {
			faults = append(faults, fmt.Sprintf("%q does not say that it is scaled", l))
		}
	}
	isLikelihood := func(m *seenMark) bool { return m.Part == "likelihood" && len(m.lines()) > 0 }
	if slices.ContainsFunc(p.legend, isLikelihood) && slices.ContainsFunc(p.marks, isLikelihood) && p.isFrame && !saysScaled.MatchString(p.allText()) {
		faults = append(faults, "the legend does not say that the likelihood is scaled")
	}
	return faults
}

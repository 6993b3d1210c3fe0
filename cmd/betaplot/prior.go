package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/posterior/sample"
)

// addPrior reads one --prior. A fit stays a flat prior until the flips are loaded.
func (r *request) addPrior(text string) error {
	typed, err := withName(parsePriorText)(text)
	_, badName := parseLabel(typed.name)
	prior := sample.Prior{Name: typed.name, Beta: posterior.Beta{A: 1, B: 1}}
	switch {
	case err != nil || badName != nil:
		return cmp.Or(badName, err)
	case strings.EqualFold(typed.value, "fit"):
		r.fitted = append(r.fitted, len(r.look.Priors))
	default:
		belief, err := parseBelief(typed.value)
		if err != nil {
			return err
		}
		if beta, ok := belief.(posterior.Beta); ok {
			prior.Beta = beta
		} else {
			prior = sample.Prior{Name: cmp.Or(typed.name, shortened(typed.value)), Belief: belief}
		}
	}
	r.look.Priors = append(r.look.Priors, prior)
	return nil
}

func parsePriorText(text string) (string, error) { return parseText(strings.TrimSpace(text)) }

// shortened makes an expression fit to be a label.
func shortened(text string) string {
	const longest = 60
	chars := []rune(strings.Join(strings.Fields(text), " "))
	if len(chars) > longest {
		return string(chars[:longest-1]) + "…"
	}
	return string(chars)
}

// parseBelief reads one of the forms that state a Beta, or else an expression.
func parseBelief(text string) (posterior.Belief, error) {
	beta, err := parseBeta(text)
	hasBrackets, hasOperator := strings.Contains(text, "("), strings.ContainsAny(text, "+*")
	isBareForm := !hasBrackets && (strings.Contains(text, ",") || !hasOperator)
	isKeyedForm := strings.Count(text, "(") == 1 && strings.HasPrefix(strings.ToLower(text), "beta(") &&
		strings.Contains(text, "=")
	if err == nil || isBareForm || isKeyedForm {
		return beta, err
	}
	return expression.Parse(text)
}

// fitPriors replaces each --prior fit with the Beta that suits the flips best.
func (r *request) fitPriors(f flips) error {
	if len(r.fitted) == 0 {
		return nil
	}
	history, err := f.History([]int{f.last}, sample.WithCounts)
	if err != nil {
		return f.blame(err)
	}
	groups := make([]posterior.Counts, len(history.Tracks))
	for i, track := range history.Tracks {
		groups[i] = track.States[0].Counts
	}
	fitted, err := posterior.Fit(groups)
	if err != nil {
		return wrongValue("prior", "fit", err)
	}
	for _, i := range r.fitted {
		r.look.Priors[i].Beta, r.look.Priors[i].Fitted = fitted, true
	}
	return nil
}

// checkPriors blames --prior if one rules out the flips.
func (r *request) checkPriors(history sample.History) error {
	if err := history.CheckPriors(r.look.Priors, r.look.Questions); err != nil {
		return wrongFlag("prior", err.Error())
	}
	return nil
}

func parseBeta(text string) (posterior.Beta, error) {
	unknown := errors.New("write A,B or uniform, jeffreys, mean=0.4,sd=0.1, mean=0.3,n=20, mode=0.3,n=20, " +
		"q50=0.3,q90=0.5, fit, or an expression such as point(0.5) + beta(10,10)")
	text = strings.ToLower(strings.TrimSpace(text))
	if inner, ok := strings.CutPrefix(text, "beta("); ok {
		text = strings.TrimSuffix(inner, ")")
	}
	byName := map[string]string{"uniform": "1,1", "jeffreys": "0.5,0.5"}
	terms := strings.Split(cmp.Or(byName[text], text), ",")
	if len(terms) != 2 {
		return posterior.Beta{}, unknown
	}
	var keys [2]string
	var values [2]float64
	for i, term := range terms {
		equals := strings.Index(term, "=")
		value, err := parseNumber(term[equals+1:])
		if err != nil {
			return posterior.Beta{}, err
		}
		keys[i], values[i] = strings.TrimSpace(term[:max(equals, 0)]), value
	}
	if keys[0] > keys[1] {
		keys, values = [2]string{keys[1], keys[0]}, [2]float64{values[1], values[0]}
	}
	switch keys {
	case [2]string{}, [2]string{"a", "b"}:
		return posterior.NewPrior(values[0], values[1])
	case [2]string{"mean", "sd"}:
		return posterior.PriorFromMeanSD(values[0], values[1])
	case [2]string{"mean", "n"}:
		return posterior.PriorFromMeanSize(values[0], values[1])
	case [2]string{"mode", "n"}:
		return posterior.PriorFromModeSize(values[0], values[1])
	}
	var quantiles [2]posterior.Quantile
	for i, key := range keys {
		percent, isQuantile := strings.CutPrefix(key, "q")
		p, err := parseNumber(percent + "%")
		if !isQuantile || err != nil {
			return posterior.Beta{}, unknown
		}
		quantiles[i] = posterior.Quantile{P: p, X: values[i]}
	}
	return posterior.PriorFromQuantiles(quantiles[0], quantiles[1])
}

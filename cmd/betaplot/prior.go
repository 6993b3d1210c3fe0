package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func parsePrior(text string) (sample.Prior, error) {
	prior, err := withName(parseBeta)(text)
	return sample.Prior{Name: prior.name, Beta: prior.value}, err
}

func parseBeta(text string) (posterior.Beta, error) {
	unknown := errors.New("write A,B or uniform, jeffreys, mean=0.4,sd=0.1, mean=0.3,n=20, mode=0.3,n=20 or q50=0.3,q90=0.5")
	text = strings.ToLower(strings.TrimSpace(text))
	if inner, ok := strings.CutPrefix(text, "beta("); ok {
		text = strings.TrimSuffix(inner, ")")
	}
	terms := strings.Split(cmp.Or(map[string]string{"uniform": "1,1", "jeffreys": "0.5,0.5"}[text], text), ",")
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

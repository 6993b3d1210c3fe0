package chart

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

var priorCall = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(beta|point|uniform|triangle|histogram|grid|truncate|density)\(`)
})

// isTyped reports whether a prior has no name but the expression that made it.
func isTyped(prior sample.Prior) bool {
	return prior.Belief != nil && priorCall().MatchString(prior.Name)
}

// PriorName returns a prior's name. An expression is put in words, unless another prior would get the same.
func PriorName(p *Plan, prior sample.Prior) string {
	name := priorInWords(p, prior)
	isNamesake := func(other sample.Prior) bool { return other.Name != prior.Name && priorInWords(p, other) == name }
	if !isTyped(prior) || slices.ContainsFunc(p.Priors, isNamesake) {
		return prior.Name
	}
	return name
}

func priorInWords(p *Plan, prior sample.Prior) string {
	const mostParts = 3
	if !isTyped(prior) {
		return prior.Name
	}
	if points := len(prior.Belief.Atoms()); points > 1 && prior.Belief.Knots() == nil {
		return p.Words.Counted("{0} point|{0} points", points)
	}
	parts := posterior.Parts(prior.Belief)
	if len(parts) > mostParts || len(parts) == 1 && (parts[0].Name == "" || strings.Contains(parts[0].Name, "density")) {
		return prior.Name
	}
	var terms []string
	for _, part := range parts {
		if len(parts) == 1 {
			return partInWords(p, part.Name)
		}
		terms = append(terms, p.Words.Parameter(part.Weight)+" × "+partInWords(p, part.Name))
	}
	return strings.Join(terms, " + ")
}

// partInWords says what the name of a [posterior.Part] means. A formula stays as it was typed, unless it is long.
func partInWords(p *Plan, name string) string {
	const longest, mostBins = 32, 8
	kind, inner, _ := strings.Cut(strings.TrimSuffix(name, ")"), "(")
	arguments := strings.Split(inner, ",")
	written := func(from int, write func(float64) string) (numbers []string) {
		for _, argument := range arguments[from:] {
			value, _ := strconv.ParseFloat(argument, 64)
			numbers = append(numbers, write(value))
		}
		return numbers
	}
	lastTwo := func(write func(float64) string) string {
		pair := written(len(arguments)-2, write)
		return p.Words.Pair(pair[0], pair[1])
	}
	switch n := len(arguments); {
	case kind == "beta" && n == 2:
		return p.Words.Say("Beta({0})", lastTwo(p.Words.Parameter))
	case kind == "point":
		return p.Words.Say("point at {0}", written(0, p.Words.Given)[0])
	case kind == "triangle":
		return p.Words.Say("triangle, peak {0}", written(0, p.Words.Given)[0])
	case kind == "uniform" && n == 2:
		return p.Words.Say("uniform on [{0}]", lastTwo(p.Words.Given))
	case kind == "truncate" && n > 2:
		return p.Words.Say("{0} cut to [{1}]", partInWords(p, strings.Join(arguments[:n-2], ",")), lastTwo(p.Words.Given))
	case kind == "histogram":
		heights := written(0, p.Words.Parameter)
		if n > mostBins {
			heights = append(heights[:mostBins/2], "…")
		}
		return p.Words.Say("histogram {0}", strings.Join(heights, " : "))
	case utf8.RuneCountInString(name) > longest:
		return kind + "(…)"
	}
	return name
}

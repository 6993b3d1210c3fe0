package chart

import (
	"cmp"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Formula returns "Beta(17, 13)" or, a line each, the weighted parts of a small
// mixture. Points are left out, for their stems say it. Others have no formula.
func Formula(p *Plan, d posterior.Distribution) string {
	const mostParts = 5
	belief, isBelief := d.(posterior.Belief)
	if !isBelief || d.Knots() == nil {
		return ""
	}
	parts := posterior.Parts(belief)
	if len(parts) == 1 || len(parts) > mostParts {
		return betaFormula(p, d)
	}
	isPrior := slices.ContainsFunc(p.Priors, func(prior sample.Prior) bool { return prior.Distribution() == belief })
	var lines []string
	for _, part := range parts {
		if part.Belief.Knots() != nil {
			weight, name := p.Words.Probability(part.Weight), betaFormula(p, part.Belief)
			if name == "" && !isPrior { // flips have made it another curve than its name says
				lines = append(lines, weight+" "+p.Words.Say("from {0}", partInWords(p, part.Name)))
			} else {
				lines = append(lines, weight+" × "+cmp.Or(name, partInWords(p, part.Name)))
			}
		}
	}
	return "\n" + strings.Join(lines, "\n+ ")
}

func betaFormula(p *Plan, d posterior.Distribution) string {
	if beta, ok := d.(posterior.Beta); ok {
		return p.Words.Beta(beta.A, beta.B)
	}
	return ""
}

// PriorValue returns what the label of a prior's curve says of it. That is
// nothing if its expression is too long, and the note must then name it.
func PriorValue(p *Plan, prior sample.Prior) string {
	const longest = 28
	title, parts := PriorTitle(p, prior), Formula(p, prior.Distribution())
	switch {
	case strings.HasPrefix(parts, "\n") && isTyped(prior):
		return parts
	case formula.Length(title) > longest && parts == "":
		return ""
	}
	return title
}

// PriorTitle returns a prior's name with its parameters, such as "Sceptic, Beta(20, 20)".
func PriorTitle(p *Plan, prior sample.Prior) string {
	name, formula := priorNames(p, prior)
	return Joined(", ", name, formula)
}

func priorNames(p *Plan, prior sample.Prior) (name, formula string) {
	name, formula = PriorName(p, prior), betaFormula(p, prior.Distribution())
	if name == formula {
		name = ""
	}
	switch beta, _ := prior.Distribution().(posterior.Beta); {
	case prior.Fitted:
		name = Joined(", ", name, p.Words.Say("fitted to these data"))
	case name != "":
	case beta == posterior.Beta{A: 0.5, B: 0.5}:
		name = p.Words.Say("Jeffreys")
	case beta == posterior.Beta{A: 1, B: 1} && len(p.Priors) > 1:
		name = p.Words.Say("uniform")
	}
	return name, formula
}

package words

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// successors gives each key of an earlier release the phrases that have taken its place.
// A successor has the old key's placeholders, with the same meanings, and may have more.
func successors() map[string][]string {
	return map[string][]string{
		"dot: {0}":          nil, // ridges have the key of all rows
		"shade: {0}":        nil,
		"P(beats {0})":      {"P(higher than {0})", "P(lower than {0})"},
		"likelihood of {0}": {"scaled likelihood of {0}"},

		"P(best)":          {"P(highest)", "P(lowest)"},
		"P(beats control)": {"P(higher than {0})", "P(lower than {0})"},
		"mean difference":  {"mean difference vs {0}"},
		"every μ fits":     {"every μ fits equally"},
		"normal":           {"normal approx."},
		"only the prior":   {"no data yet, only the prior", "our belief before any data", "forecast from the prior"},

		"favours μ ≠ {0}":              {"favours the prior over μ = {0}"},
		"favours the whole prior":      {"favours the prior over μ = {0}"},
		"favours μ = {0}":              {"favours μ = {0} over the prior"},
		"favours μ = {0} alone":        {"favours μ = {0} over the prior"},
		"favours a biased coin":        {"favours the prior over the fair μ = {0}"},
		"favours a fair coin, μ = {0}": {"favours the fair μ = {0} over the prior"},
		"favours {0}":                  {"favours {0} over the rest of the prior"},
		"favours μ outside that range": {"favours the rest of the prior over {0}"},
		"inside":                       {"for {0}"},
		"outside":                      {"against {0}"},
		"biased":                       nil, // no phrase is about a biased coin alone
	}
}

// Current returns a user's words under today's keys. A successor's own text comes
// first, and then that of its shortest old key, which is the most general.
func Current(own map[string]string) map[string]string {
	current, renamed := maps.Clone(own), successors()
	shorter := func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }
	for _, old := range slices.SortedFunc(maps.Keys(renamed), shorter) {
		text, isSet := own[old]
		delete(current, old)
		for _, key := range renamed[old] {
			if _, isTaken := current[key]; isSet && !isTaken {
				current[key] = text
			}
		}
	}
	return current
}

// isOptional reports whether a text may lack a key's placeholder, because an old key that rewords it had none.
func isOptional(key, mark string) bool {
	for old, keys := range successors() {
		if slices.Contains(keys, key) && !strings.Contains(old, mark) {
			return true
		}
	}
	return false
}

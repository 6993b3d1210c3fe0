package words

import "maps"

// successors gives each key of an earlier release the phrases that have taken its place.
// A successor has the old key's placeholders, with the same meanings, and may have more.
func successors() map[string][]string {
	return map[string][]string{
		"likelihood of {0}": {"scaled likelihood of {0}"},
	}
}

// Current returns a user's words under today's keys. A successor's own text comes first.
func Current(own map[string]string) map[string]string {
	current := maps.Clone(own)
	for old, keys := range successors() {
		text, isSet := own[old]
		delete(current, old)
		for _, key := range keys {
			if _, hasOwn := own[key]; isSet && !hasOwn {
				current[key] = text
			}
		}
	}
	return current
}

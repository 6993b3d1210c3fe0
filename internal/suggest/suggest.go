// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

const (
	lettersPerSlip = 3   // a name with more slips than one in so many letters is another name
	shortestStart  = 3   // fewer letters start too many names
	longestName    = 200 // comparing takes time in the product of the lengths
)

// Nearest returns the known name that is fewest slips away, or else the first
// that starts with what was typed, or else "". Case does not count.
func Nearest(typed string, known []string) string {
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	if length > longestName {
		return ""
	}
	nearest, fewest := "", max(1, length/lettersPerSlip)+1
	for _, name := range known {
		slips := edlib.OSADamerauLevenshteinDistance(typed, strings.ToLower(name))
		if slips < fewest && slips < length {
			nearest, fewest = name, slips
		}
	}
	if nearest != "" || length < shortestStart {
		return nearest
	}
	for _, name := range known {
		if strings.HasPrefix(strings.ToLower(name), typed) {
			return name
		}
	}
	return ""
}

// Or asks `did you mean "mean"?` if a known name is near, and otherwise returns the advice.
func Or(typed string, known []string, advice string) string {
	if name := Nearest(typed, known); name != "" {
		return `did you mean "` + name + `"?`
	}
	return advice
}

// Among is like [Or], with a list of the known names for advice.
func Among(typed string, known []string) string {
	return Or(typed, known, "use one of "+strings.Join(known, ", "))
}

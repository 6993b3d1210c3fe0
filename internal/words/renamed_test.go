package words

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryOldKeyRewordsItsSuccessors(t *testing.T) {
	for old, keys := range successors() {
		if slices.Contains(Keys(), old) {
			t.Errorf("%q is still a key", old)
		}
		text := "own " + old
		w := rewording(t, "en", old, text)
		for _, key := range keys {
			if !slices.Contains(Keys(), key) || w.Wording(key) != text {
				t.Errorf("%q does not reword %q", old, key)
			}
			// A printed style has the old text under the new key.
			if err := Check(key, text); err != nil {
				t.Error(err)
			}
			for _, mark := range placeholder().FindAllString(old, -1) {
				if !strings.Contains(key, mark) {
					t.Errorf("%q lacks the %s of %q", key, mark, old)
				}
			}
		}
	}
}

func TestSuccessorTakesItsOwnTextAndThenTheMostGeneral(t *testing.T) {
	const key = "favours μ = {0} over the prior"
	old := []string{"favours μ = {0} alone", "narrow {0}", "favours μ = {0}", "general {0}"}
	if got := rewording(t, "en", old...).Say(key, "1"); got != "general 1" {
		t.Error(got)
	}
	if got := rewording(t, "en", append(old, key, "own {0}")...).Say(key, "1"); got != "own 1" {
		t.Error(got)
	}
}

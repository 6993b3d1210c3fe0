package suggest

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"mean", "median", "map", "m", "likelihood", "правдоподобие"}
	for typed, want := range map[string]string{
		"maen": "mean", "MAP": "map", "liklihood": "likelihood", "like": "likelihood", "medain": "median",
		"правдоподобье": "правдоподобие", "average": "", "x": "", "": "",
	} {
		if got := Nearest(typed, known); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

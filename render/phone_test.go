package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

var numberPattern = regexp.MustCompile(`\d+(\.\d+)?`)

// A numberReader is a canvas that lists the numbers in its text, apart from the ticks.
type numberReader struct {
	recorder.Canvas
	inLabel bool
	numbers []string
}

func (r *numberReader) BeginMark(drawn.Mark)   {}
func (r *numberReader) BeginLabel(drawn.Label) { r.inLabel = true }
func (r *numberReader) End()                   { r.inLabel = false }

func (r *numberReader) FillString(_ font.Face, _ vg.Point, text string) {
	if isTick := !r.inLabel && !strings.Contains(text, " "); !isTick {
		r.numbers = append(r.numbers, numberPattern.FindAllString(text, -1)...)
	}
}

func numbersIn(source layout.Source, frame int) []string {
	var reader numberReader
	source.Draw(&reader, frame)
	return reader.numbers
}

func TestAPhoneHasEveryNumberOfTheWideLayout(t *testing.T) {
	asked := posterior.Questions{Range: &posterior.Interval{Low: 0.4, High: 0.6}}
	for name, c := range map[string]struct {
		mus     []float64
		options Options
	}{
		"one coin":     {mus: []float64{0.7}},
		"questions":    {mus: []float64{0.7}, options: Options{Questions: asked}},
		"a mixture":    {mus: []float64{0.7}, options: Options{Priors: shaped(t, "point(0.5) + beta(10,10)")}},
		"three priors": {mus: []float64{0.7}, options: Options{Priors: priors(0.5, 0.5, 20, 20, 2, 8)}},
		"two coins":    {mus: []float64{0.4, 0.7}},
		"three coins":  {mus: []float64{0.3, 0.5, 0.7}},
		"six coins":    {mus: []float64{0.2, 0.3, 0.4, 0.5, 0.6, 0.7}},
		"a grid":       {mus: []float64{0.7}, options: Options{Layout: Grid}},
		"an overlay":   {mus: []float64{0.7}, options: Options{Layout: Overlay}},
		"ridges":       {mus: []float64{0.7}, options: Options{Layout: Ridges}},
	} {
		steps := []int{0, 1, 7, 40}
		for _, f := range Figures() {
			if f.Check(c.options, len(c.mus), len(steps)) != nil {
				continue
			}
			t.Run(fmt.Sprint(f.Name, " of ", name), func(t *testing.T) {
				wide := compose(t, f, coins(40, c.mus...), c.options, steps...)
				phone, err := wide.ForPhone()
				if err != nil {
					t.Fatal(err)
				}
				for frame := range wide.Frames() {
					// The 1 is that of a formula, such as Nμ(1−μ).
					kept := append(numbersIn(phone, frame), "1")
					lost := slices.DeleteFunc(numbersIn(wide, frame), func(n string) bool { return slices.Contains(kept, n) })
					if len(lost) > 0 {
						t.Errorf("frame %d lacks %v", frame, lost)
					}
				}
			})
		}
	}
}

func TestADifferenceLeavesTheTrueValuesAsTheyWere(t *testing.T) {
	history, err := coins(40, 0.4, 0.7).History([]int{40}, Difference().Detail)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Compose(Difference(), history, Options{}); err != nil || *history.Tracks[1].Truth != 0.7 {
		t.Errorf("the true μ is now %v (%v)", *history.Tracks[1].Truth, err)
	}
}

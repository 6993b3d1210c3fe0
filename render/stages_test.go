package render

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/posterior/sample"
)

// stays returns the descriptions of the pictures that stay before a frame.
func stays(sheet *Sheet, frame int) (descriptions []string) {
	for glide := range sheet.Glides(frame) {
		if seconds, description := sheet.Stay(frame, glide); seconds > 0 {
			descriptions = append(descriptions, description)
		}
	}
	return descriptions
}

func TestTheAreaOfTheProductIsTheChanceGivenToTheFlip(t *testing.T) {
	flips := sample.Of([]bool{true, false, true, true})
	for prior, want := range map[string][]string{
		"beta(2,3)":               {"area 0.400", "area 0.500", "area 0.429"},
		"point(0.2)+3*point(0.6)": {"sum 0.500", "sum 0.440", "sum 0.527"},
	} {
		for _, f := range []Figure{Posterior(), Update()} {
			sheet := compose(t, f, flips, Options{Priors: shaped(t, prior)}, 0, 1, 2, 3, 4)
			for i, total := range want {
				said := stays(sheet, i+1)
				if len(said) < 2 || !strings.Contains(said[1], total) || strings.Contains(said[1], "mean") {
					t.Errorf("%s under %s, flip %d: want %q in the second of %q", f.Name, prior, i+1, total, said)
				}
			}
			if sheet.Frames() != 5 || stays(sheet, 4) != nil {
				t.Errorf("%s has %d frames, and the last has the stages %q", f.Name, sheet.Frames(), stays(sheet, 4))
			}
		}
	}
}

func TestAnAxisZoomsWithNoNewFlipAndSaysSo(t *testing.T) {
	sheet := compose(t, Posterior(), coins(300, 0.3), Options{}, everyStep()...)
	zooms := 0
	for frame := 4; frame < sheet.Frames(); frame++ {
		for _, said := range stays(sheet, frame) {
			zooms++
			if !strings.HasPrefix(said, sheet.Caption(frame-1)) || !strings.Contains(said, "zooms out") {
				t.Errorf("before frame %d: %s", frame, said)
			}
		}
	}
	stepwise := compose(t, Posterior(), coins(300, 0.3), Options{Stepwise: true}, everyStep()...)
	for frame := range stepwise.Frames() {
		if strings.Contains(stepwise.Describe(frame), "zoomed out") {
			zooms++
		}
		if stepwise.Glides(frame) != 0 {
			t.Errorf("stepwise, frame %d has glides", frame)
		}
	}
	if zooms < 3 {
		t.Errorf("the two animations speak of %d zooms", zooms)
	}
}

func TestARevealOnlyAdds(t *testing.T) {
	for _, c := range []struct {
		figure Figure
		prior  string
		names  []string
	}{
		{Update(), "beta(5,5)", []string{"prior", "MLE", "MAP"}},
		{Update(), "uniform", []string{"prior", "likelihood", "posterior"}},
		{Posterior(), "point(0.5)+beta(2,2)", []string{"prior", "mean"}},
	} {
		sheet := compose(t, c.figure, counts(12, 20), Options{Priors: shaped(t, c.prior), Reveal: true})
		if sheet.Frames() != len(c.names) {
			t.Fatalf("%s has %d stages", c.figure.Name, sheet.Frames())
		}
		var before []*recorder.FillString
		for stage, name := range c.names {
			now := texts(func(c vg.Canvas) { sheet.Draw(c, stage) })
			isName := func(text *recorder.FillString) bool { return text.String == name }
			if !slices.ContainsFunc(now, isName) || slices.ContainsFunc(before, isName) {
				t.Errorf("%s under %s: %q does not arrive at stage %d", c.figure.Name, c.prior, name, stage)
			}
			remark := 0.84 * sheet.Size.Extent().Y // the header lies above this
			for _, old := range before {
				isSame := func(text *recorder.FillString) bool { return text.String == old.String && text.Point == old.Point }
				if old.Point.Y < remark && !slices.ContainsFunc(now, isSame) {
					t.Errorf("%s under %s: %q moves or goes at stage %d", c.figure.Name, c.prior, old.String, stage)
				}
			}
			before = now
		}
	}
}

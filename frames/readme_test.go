package frames_test

import (
	"image/gif"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

func readmeFlips() error {
	sheet, err := render.Posterior().Animate([]bool{true, false, true}, render.Options{})
	if err == nil {
		err = frames.Save("posterior.gif", sheet, frames.Options{})
	}
	return err
}

func readmeWave() error {
	wave := frames.Plots(100, render.Size{}, func(frame int) *plot.Plot {
		p := plot.New()
		p.Add(plotter.NewFunction(func(x float64) float64 { return math.Sin(x - float64(frame)/10) }))
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 10, -1, 1
		return p
	})
	err := frames.Save("wave.gif", wave, frames.Options{})
	return err
}

func TestExamplesInTheReadmeAreTheseAndRun(t *testing.T) {
	flattened := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	readme, err := os.ReadFile("../README.md")
	check(err)
	source, err := os.ReadFile("readme_test.go")
	check(err)
	blocks := regexp.MustCompile("(?s)```go\n(?:import \\()?(.*?)```").FindAllStringSubmatch(string(readme), -1)
	for _, block := range blocks {
		if !strings.Contains(flattened(string(source)), flattened(block[1])) {
			t.Errorf("this file lacks the README's\n%s", block[1])
		}
	}
	t.Chdir(t.TempDir())
	check(readmeFlips())
	check(readmeWave())
	// Four steps, of which the last three each follow two stages and three glides, and the last one more stage.
	for name, want := range map[string]int{"posterior.gif": 4 + 3*(2+3+9+9) + 1, "wave.gif": 100} {
		file, err := os.Open(name)
		check(err)
		animation, err := gif.DecodeAll(file)
		check(err)
		check(file.Close())
		if len(animation.Image) != want || len(blocks) != 3 {
			t.Errorf("%s has %d pictures, want %d, from %d blocks", name, len(animation.Image), want, len(blocks))
		}
	}
}

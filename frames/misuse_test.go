package frames

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
)

func wantError(t *testing.T, name string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", name, err, want)
	}
}

// spoiled returns plots whose last is changed.
func spoiled(change func(*plot.Plot) *plot.Plot) Source {
	return Plots(9, small, func(frame int) *plot.Plot {
		if frame == 8 {
			return change(ordinary(frame))
		}
		return ordinary(frame)
	})
}

// panicky is a source that panics as it draws its last frame.
type panicky struct{}

func (panicky) Frames() int            { return 9 }
func (panicky) FrameSize() render.Size { return small }
func (panicky) Draw(_ vg.Canvas, frame int) {
	if frame == 8 {
		panic("spilt ink")
	}
}

func TestAWrongSourceIsAnErrorAndLeavesNoFile(t *testing.T) {
	sources := map[string]Source{
		"Source is nil":            nil,
		"nil pointer":              (*render.Sheet)(nil),
		"Frames: there are 0":      &render.Sheet{},
		"Frames: there are -1":     Plots(-1, small, ordinary),
		"limit of 20,000":          Plots(math.MaxInt, small, ordinary),
		"given to Plots is nil":    Plots(2, small, nil),
		"given to Canvases is nil": Canvases(2, small, nil),
		"Size: Width":              Plots(2, render.Size{Width: math.NaN()}, ordinary),
		"from 0, the default":      Plots(2, render.Size{Width: -5, Height: -5}, ordinary),
		"to a million":             Plots(2, render.Size{DPI: math.Inf(1)}, ordinary),
		"plot 8: it is nil":        spoiled(func(*plot.Plot) *plot.Plot { return nil }),
		"plot 8: panic":            spoiled(func(*plot.Plot) *plot.Plot { return &plot.Plot{} }),
		"misuse_test.go":           spoiled(func(*plot.Plot) *plot.Plot { panic("no plot") }),
		"Y.Min and Y.Max":          spoiled(func(p *plot.Plot) *plot.Plot { p.Y.Max = math.NaN(); return p }),
		"X.Min and X.Max":          spoiled(func(p *plot.Plot) *plot.Plot { p.X.Max = math.MaxFloat64; return p }),
		"greater than 0":           spoiled(func(p *plot.Plot) *plot.Plot { p.X.Scale = plot.LogScale{}; return p }),
		"spilt ink":                panicky{},
	}
	names := []string{"a.gif", "a.html", "a.png", "a.svg", "a.pdf", "a.tex", "a%d.png"}
	if _, err := exec.LookPath("ffmpeg"); err == nil {
		names = append(names, "a.mp4")
	}
	folder := t.TempDir()
	for want, source := range sources {
		for _, name := range names {
			wantError(t, name, Save(filepath.Join(folder, name), source, Options{}), want)
		}
	}
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAWrongPaceNamesItsField(t *testing.T) {
	format := must(FormatOf(".gif"))
	for field, paces := range map[string][]Pace{
		"Pace.FPS":      {{FPS: -1}, {FPS: math.NaN()}, {FPS: math.Inf(1)}, {FPS: 1e-300}, {FPS: 1, Duration: 1}},
		"Pace.Duration": {{Duration: -time.Second}, {Duration: 1}, {Duration: math.MaxInt64, Hold: time.Second}},
		"Pace.Hold":     {{Hold: -1}, {Hold: time.Hour}},
		"Pace.Plays":    {{Plays: -1}, {Plays: math.MaxInt}},
	} {
		for _, pace := range paces {
			err := format.Write(t.Context(), io.Discard, Plots(3, small, ordinary), Options{Pace: pace})
			if option, ok := errors.AsType[*render.OptionError](err); !ok || option.Option != field {
				t.Errorf("%+v: got %v, want an error in %s", pace, err, field)
			}
		}
	}
}

func TestWrongArgumentsAreErrors(t *testing.T) {
	ctx, source := t.Context(), Plots(3, small, ordinary)
	gif, png := must(FormatOf(".gif")), must(FormatOf(".png"))
	ignore := func(int, []byte) error { return nil }
	var noContext context.Context
	for want, err := range map[string]error{
		"must end in":      Save("", source, Options{}),
		"one number":       Save("%d%d.png", source, Options{}),
		"not a still":      Save("%d.gif", source, Options{}),
		"Format is not":    Format{}.Write(ctx, io.Discard, source, Options{}),
		"FormatOf or":      Format{Extension: ".gif"}.Check(small, 1, Pace{}),
		"at least one":     gif.Check(render.Size{}, 0, Pace{}),
		"writer is nil":    gif.Write(ctx, nil, source, Options{}),
		"context is nil":   gif.Write(noContext, io.Discard, source, Options{}),
		"WriteEach is nil": png.WriteEach(ctx, source, Options{}, nil),
		"in Progress":      gif.Write(ctx, io.Discard, source, Options{Progress: func(int) { panic("in Progress") }}),
		"in Mark":          png.WriteEach(ctx, source, Options{Mark: func(int) string { panic("in Mark") }}, ignore),
		"Mark: ":           png.WriteEach(ctx, source, Options{Mark: func(int) string { return "<" }}, ignore),
		"in save":          png.WriteEach(ctx, source, Options{}, func(int, []byte) error { panic("in save") }),
	} {
		wantError(t, want, err, want)
	}
	if steps := AnimationSteps(nil, 5); steps != nil {
		t.Errorf("nothing has the steps %v", steps)
	}
}

func TestSaveReplacesALongerSeriesWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	saved := func(s Source) ([]string, error) {
		err := Save("n/%02d.svg", s, Options{})
		return must(filepath.Glob("n/*")), err
	}
	long, err := saved(Plots(4, small, ordinary))
	if err != nil || len(long) != 4 {
		t.Fatal(long, err)
	}
	if names, err := saved(panicky{}); err == nil || !slices.Equal(names, long) {
		t.Errorf("a failure left %v: %v", names, err)
	}
	if names, err := saved(Plots(2, small, ordinary)); err != nil || !slices.Equal(names, long[:2]) {
		t.Errorf("a shorter run left %v: %v", names, err)
	}
}

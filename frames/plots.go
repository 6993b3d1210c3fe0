package frames

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"sync"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/paper"
)

// Plots returns a source of n gonum plots. The zero size is 800 × 450 pixels.
//
// at is called as frames are first needed: once for each, in order from 0, and
// never concurrently. Each plot is drawn before the next call. So at may keep
// state, change its data in place, and return the same plot every time.
//
// The source keeps the marks of every frame, and can be written many times.
// A nil plot, an axis that is NaN and a panic each make writing fail.
func Plots(n int, size paper.Size, at func(frame int) *plot.Plot) Source {
	return &plots{n: n, size: size, at: at}
}

type plots struct {
	n    int
	size paper.Size
	at   func(frame int) *plot.Plot

	recording sync.Mutex // held while at is called and its plot is drawn
	mu        sync.Mutex // guards what follows, so that old frames play during a recording
	recorded  []recordedPlot
	err       error
}

type recordedPlot struct {
	displayList displayList
	title       string
	background  color.NRGBA
}

func (p *plots) Frames() int                 { return p.n }
func (p *plots) FrameSize() paper.Size       { return p.size }
func (p *plots) Draw(c vg.Canvas, frame int) { p.frame(frame).displayList.replay(c) }
func (p *plots) Describe(frame int) string   { return p.frame(frame).title }
func (p *plots) Heading() string             { return p.Describe(0) }

// Colors gives the first plot's background to the player's page.
func (p *plots) Colors() (background color.NRGBA, inks []color.NRGBA) {
	if first := p.frame(0).background; first.A == 255 {
		return first, nil
	}
	return white, nil
}

func (p *plots) Err() error {
	_, err := p.progress()
	return err
}

func (p *plots) progress() ([]recordedPlot, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.recorded, p.err
}

// frame records the plots up to a frame and returns that one, which is empty if it cannot be had.
func (p *plots) frame(frame int) recordedPlot {
	for frame >= 0 && frame < p.n {
		recorded, err := p.progress()
		if frame < len(recorded) {
			return recorded[frame]
		}
		if err != nil {
			break
		}
		p.advance(len(recorded))
	}
	return recordedPlot{}
}

// advance records the next frame, unless another goroutine has just done so.
func (p *plots) advance(next int) {
	p.recording.Lock()
	defer p.recording.Unlock()
	recorded, err := p.progress()
	if len(recorded) > next || err != nil {
		return
	}
	var before displayList
	if next > 0 {
		before = recorded[next-1].displayList
	}
	latest, err := p.record(next, before)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		p.err = fmt.Errorf("frames: plot %d: %w", next, err)
		return
	}
	p.recorded = append(p.recorded, latest)
}

func (p *plots) record(frame int, before displayList) (_ recordedPlot, err error) {
	defer guard.Recover(&err)
	if p.at == nil {
		return recordedPlot{}, errors.New("the function given to Plots is nil")
	}
	figure := p.at(frame)
	if figure == nil {
		return recordedPlot{}, errors.New("it is nil")
	}
	if err := errors.Join(checkAxis("X", figure.X), checkAxis("Y", figure.Y)); err != nil {
		return recordedPlot{}, err
	}
	r := newRecorder(before)
	figure.Draw(draw.Canvas{Canvas: r, Rectangle: vg.Rectangle{Max: p.size.Extent()}})
	recorded := recordedPlot{displayList: r.displayList, title: figure.Title.Text}
	if figure.BackgroundColor != nil {
		recorded.background = graphics.InkOf(figure.BackgroundColor)
	}
	return recorded, r.err
}

// checkAxis refuses the limits for which gonum's search for ticks never ends.
// It squares them, and takes an infinite one to mean that there are no data.
func checkAxis(name string, axis plot.Axis) error {
	const largest = 1e150
	for _, limit := range []float64{axis.Min, axis.Max} {
		if !(math.Abs(limit) <= largest) && !math.IsInf(limit, 0) {
			return fmt.Errorf("%s.Min and %[1]s.Max are %g and %g, and must be numbers within ±%g",
				name, axis.Min, axis.Max, largest)
		}
	}
	return nil
}

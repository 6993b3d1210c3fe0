package frames

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
)

// A bar is a story in which a bar grows by ten pixels a step, and glides there.
type bar struct {
	frames int
	phone  Source
}

func (b bar) Frames() int               { return b.frames }
func (bar) FrameSize() render.Size      { return render.Size{Width: 500, Height: 4, DPI: 72} }
func (bar) Step(frame int) int          { return frame }
func (bar) Draw(c vg.Canvas, frame int) { drawBar(c, 10*frame) }
func (bar) Caption(frame int) string    { return fmt.Sprint("</script> ", frame) }

func (b bar) DrawGlide(c vg.Canvas, frame, glide int) { drawBar(c, 10*frame-b.Glides(frame)+glide) }

func (bar) Glides(frame int) int {
	switch {
	case frame <= 5:
		return 9
	case frame <= 12:
		return 5
	}
	return 0
}

func (b bar) ForPhone() (Source, error) {
	if b.phone == nil {
		return nil, errors.New("too narrow")
	}
	return b.phone, nil
}

func drawBar(c vg.Canvas, length int) {
	c.SetColor(color.Black)
	c.Fill(vg.Rectangle{Max: vg.Point{X: vg.Length(length), Y: 4}}.Path())
}

// turnsOf returns the seconds for each frame with its glide.
func turnsOf(t timing) []float64 {
	turns := make([]float64, t.framesBefore(len(t.pictures)))
	for i, p := range t.pictures {
		turns[p.frame] += float64(t.ticks[i]) / t.perSecond
	}
	return turns
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func TestAStoryStartsSlowlySpeedsUpAndHolds(t *testing.T) {
	turns := turnsOf(must(gifClock(Pace{}, sequenceOf(bar{frames: 301}))))
	for frame, want := range map[int]float64{0: 1.5, 1: 1.5, 3: 1.5, 4: 0.65, 12: 0.3, 200: 0.025, 300: 2} {
		if math.Abs(turns[frame]-want) > 0.011 {
			t.Errorf("frame %d has %.3f s, want %g", frame, turns[frame], want)
		}
	}
	if total := sum(turns[:300]); math.Abs(total-18) > 1 {
		t.Errorf("the last frame comes after %.1f s", total)
	}
}

// A stagedBar stays for a second on the fifth picture before each of its first frames.
type stagedBar struct{ bar }

func (stagedBar) Stay(frame, glide int) (seconds float64, description string) {
	if frame <= 2 && glide == 4 {
		return 1, "halfway"
	}
	return 0, ""
}

func TestAStageAddsToItsTurnAndIsAStopOfThePlayer(t *testing.T) {
	source := stagedBar{bar{frames: 4}}
	timing := must(gifClock(Pace{}, sequenceOf(source)))
	if turns := turnsOf(timing); timing.ticks[5] != 100 || math.Abs(turns[1]-turns[0]-1.2) > 0.011 {
		t.Errorf("the delays are %v", timing.ticks)
	}
	stops := job{fullSource: withDefaults(source), timing: timing}.playerFrames()
	if len(stops) != 6 || stops[1].Description != "halfway" || stops[1].Step != 1 || len(stops[1].Milliseconds) != 5 {
		t.Errorf("the player stops at %+v", stops)
	}
	if even := must(gifClock(Pace{FPS: 10}, sequenceOf(source))); len(even.pictures) != 4 {
		t.Errorf("an even pace has %d pictures", len(even.pictures))
	}
}

func TestTheHoldFollowsTheLastGlide(t *testing.T) {
	for pace, want := range map[Pace]int{
		{}: 200, {Plays: 2}: 200, {Hold: NoHold}: 105, {Duration: 5 * time.Second, Hold: 3 * time.Second}: 300,
	} {
		if ticks := must(gifClock(pace, sequenceOf(bar{frames: 4}))).ticks; ticks[len(ticks)-1] != want {
			t.Errorf("%+v: the delays are %v, want %d last", pace, ticks, want)
		}
	}
}

func TestGlidesLeadToTheirFrameWhereThereIsTime(t *testing.T) {
	gliding := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}
	for pace, want := range map[Pace][]int{
		{}:                          gliding,
		{Duration: 3 * time.Second}: gliding,
		{Duration: time.Second / 2}: {0, 10, 20},
		{FPS: 0.5}:                  {0, 10, 20},
	} {
		var lengths []int
		for _, screen := range screens(t, written(t, ".gif", bar{frames: 3}, pace)) {
			length := 0
			for screen.RGBAAt(length, 0).R == 0 {
				length++
			}
			lengths = append(lengths, length)
		}
		if !slices.Equal(lengths, want) {
			t.Errorf("%+v: the bar is %v long, want %v", pace, lengths, want)
		}
	}
}

func TestStillsAndProgressCountFramesWithoutGlides(t *testing.T) {
	files, done := 0, 0
	o := Options{Progress: func(frames int) { done = frames }}
	err := must(FormatOf(".svg")).WriteEach(t.Context(), bar{frames: 4}, o, func(int, []byte) error {
		files++
		return nil
	})
	if err != nil || files != 4 {
		t.Errorf("%d files: %v", files, err)
	}
	for _, name := range []string{"a.gif", "a.html", "a.pdf"} {
		done = 0
		if err := Save(t.TempDir()+"/"+name, bar{frames: 4, phone: bar{frames: 4}}, o); err != nil || done != 4 {
			t.Errorf("%s got to %d: %v", name, done, err)
		}
	}
}

func TestTotalTimeIsRight(t *testing.T) {
	type run struct {
		frames int
		pace   Pace
		want   float64
	}
	runs := []run{
		{frames: 301, pace: Pace{FPS: 30}, want: 301.0 / 30},
		{frames: 301, pace: Pace{FPS: 50}, want: 301.0 / 50},
		{frames: 301, pace: Pace{FPS: 0.7, Hold: time.Second}, want: 301 / 0.7},
		{frames: 301, pace: Pace{FPS: 20, Hold: 2 * time.Second}, want: 17},
		{frames: 301, pace: Pace{Duration: 7 * time.Second}, want: 7},
		{frames: 301, pace: Pace{Duration: time.Hour}, want: 3600},
		{frames: 301, pace: Pace{Duration: 6 * time.Second, Hold: time.Second}, want: 7},
	}
	// Glides come and go as the duration grows.
	for duration := 300 * time.Millisecond; duration < 20*time.Second; duration += duration / 9 {
		for _, frames := range []int{2, 6, 13} {
			for _, hold := range []time.Duration{0, 2 * time.Second} {
				pace := Pace{Duration: duration, Hold: hold}
				runs = append(runs, run{frames: frames, pace: pace, want: (duration + hold).Seconds()})
			}
		}
	}
	for _, r := range runs {
		for name, shortest := range map[string]int{".gif": 2, ".mp4": 1} {
			got := must(must(FormatOf(name)).clock(r.pace, sequenceOf(bar{frames: r.frames})))
			total := sum(turnsOf(got))
			if math.Abs(total-r.want) > 0.51/got.perSecond || slices.Min(got.ticks) < shortest {
				t.Errorf("%s, %+v: %v s, and the shortest picture has %d ticks", name, r, total, slices.Min(got.ticks))
			}
		}
	}
}

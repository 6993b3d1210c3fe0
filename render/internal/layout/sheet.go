package layout

import (
	"image/color"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
)

// Sheet is content laid out. It draws any of its frames, and may do so on several
// canvases at once. A frame out of range is the nearest one, and the zero Sheet draws nothing.
type Sheet struct {
	Size       Size
	Steps      []int         // the number by which each frame is known; a grid has one frame
	Background color.NRGBA   // the zero colour if transparent
	Inks       []color.NRGBA // the other colours of its layers and text
	Title      string
	Words      words.Words
	Fonts      *typeset.Fonts
	LeftOut    []string // the numbers that there was no room for, such as "the ends of the interval"

	page   *page
	stills []*Sheet // its frames, if it is bound from them
}

func (s *Sheet) isEmpty() bool { return s == nil || s.page == nil }

func (s *Sheet) clamp(frame int) int { return min(max(frame, 0), len(s.page.cells[0].frames)-1) }

// momentOf returns the index of the i-th picture that leads to a frame or, after those, of the frame.
func (s *Sheet) momentOf(frame, i int) int {
	glides := s.Glides(frame)
	return s.page.cells[0].frames[s.clamp(frame)] - glides + min(max(i, 0), glides)
}

// Draw draws a whole frame.
func (s *Sheet) Draw(c vg.Canvas, frame int) {
	if s.isEmpty() || c == nil {
		return
	}
	if s.Background.A > 0 {
		c.SetColor(s.Background)
		c.Fill(vg.Rectangle{Max: s.Size.Extent()}.Path())
	}
	s.DrawBackdrop(c)
	s.DrawMoving(c, frame)
}

// DrawBackdrop draws what all frames share, on a canvas of the background colour.
func (s *Sheet) DrawBackdrop(c vg.Canvas) {
	if !s.isEmpty() && c != nil && s.stills == nil {
		s.page.draw(c, 0, backdrop)
	}
}

// DrawMoving draws the rest of a frame, over the backdrop.
func (s *Sheet) DrawMoving(c vg.Canvas, frame int) { s.DrawGlide(c, frame, s.Glides(frame)) }

// Glides returns how many pictures lead to a frame from the one before.
func (s *Sheet) Glides(frame int) int {
	if s.isEmpty() || s.clamp(frame) == 0 {
		return 0
	}
	frames := s.page.cells[0].frames
	return frames[s.clamp(frame)] - frames[s.clamp(frame)-1] - 1
}

// Stay returns how long the i-th of the pictures that lead to a frame stays,
// and what it shows in words. That is 0 for one that passes.
func (s *Sheet) Stay(frame, i int) (seconds float64, description string) {
	if s.Glides(frame) == 0 {
		return 0, ""
	}
	m := s.page.cells[0].moments[s.momentOf(frame, i)]
	if m.IsGlide() {
		return 0, ""
	}
	return s.page.Stages[m.Step].Seconds, s.page.describe(m.Step)
}

// DrawGlide draws the i-th of the pictures that lead to a frame, over the backdrop.
func (s *Sheet) DrawGlide(c vg.Canvas, frame, i int) {
	s.still(frame).DrawBackdrop(c)
	if !s.isEmpty() && c != nil && len(s.page.cells[0].moments) > 1 {
		s.page.draw(c, s.momentOf(frame, i), foreground)
	}
}

// A pass is one of the two halves of a picture.
type pass int

const (
	backdrop   pass = iota // what all frames share
	foreground             // what moves
)

// draw draws one pass of the moment of the given index. A still is all backdrop.
func (g *page) draw(c vg.Canvas, index int, which pass) {
	isAnimated := len(g.cells[0].moments) > 1
	isDue := func(moves bool) bool { return (which == foreground) == (moves && isAnimated) }
	const still, moving = false, true
	for _, in := range g.cells {
		m := in.moments[index]
		for _, a := range in.areas {
			if !a.isLane && isDue(a.y.Moves() || a.table != nil && a.x.Moves()) {
				g.drawYAxis(c, a, m)
			}
			if a.hasOwnX && isDue(still) {
				g.drawXAxis(c, in, a, m)
			}
		}
		if isDue(in.X.Moves()) {
			g.drawXAxis(c, in, in.areas[len(in.areas)-1], m)
		}
		for _, a := range in.areas {
			if isDue(still) {
				g.drawLayers(c, a, 0, a.stillLayers(), m)
			}
			if isDue(moving) {
				g.drawLayers(c, a, a.stillLayers(), len(a.layers), m)
			}
		}
		for _, numbers := range []bool{still, moving} {
			if isDue(numbers) {
				g.drawTable(c, in, m, numbers)
			}
		}
		for _, l := range in.labels {
			if isDue(l.moves || l.changes) {
				g.drawLabel(c, l, index, m.Step-in.moments[0].Step, m)
			}
		}
	}
	m := g.cells[len(g.cells)-1].moments[index]
	if isDue(moving) {
		g.drawStrip(c, m)
	}
	for _, text := range g.slots {
		isAway := text.owner != nil && text.owner.isAway(m) || text.hasNumbers && m.IsGlide()
		if isDue(text.moves()) && !isAway {
			text.draw(c, m.Step)
		}
	}
	if isDue(still) {
		g.drawKeys(c)
	}
}

func (g *page) drawStrip(c vg.Canvas, m Moment) {
	if g.Header == nil || g.Header.Strip == nil {
		return
	}
	strip, row := g.Header.Strip, area{Rectangle: g.strip, layers: g.Header.Strip.Layers, index: -1}
	for i := range strip.Layers {
		row.Max.Y = g.strip.Max.Y - g.ems(strip.Height*float64(i))
		row.Min.Y = row.Max.Y - g.ems(strip.Height)
		g.drawLayers(c, &row, i, i+1, m)
	}
}

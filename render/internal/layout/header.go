package layout

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/typeset"
)

// noteGap is the distance from a headline to its note, and from a strip to its remark, in em.
const noteGap = 0.7

// headlineSizes are in em.
var headlineSizes = map[Height]float64{Ample: 1.55, Snug: 1.25, Tight: 1.1}

// placeHeader sets the title, headline, note, strip and remark at the top of the
// room, and returns the height that they reach down to.
func (g *page) placeHeader(room vg.Rectangle) vg.Length {
	at, width := vg.Point{X: room.Min.X, Y: room.Max.Y}, room.Size().X
	large := g.ems(headlineSizes[g.Room.Height])
	if g.isGrid() {
		large = g.ems(headlineSizes[Snug])
	}
	headline := g.body.bold().sized(large)
	if g.Title != "" {
		title := headline.wrap(g.Title, width)
		g.write(headline, title, at)
		at.Y -= headline.height(title)
		headline = headline.sized((large + 2*g.em) / 3)
	}
	if g.Quiet {
		headline = g.body
	}
	at.Y -= g.placeHeadline(headline, at, width)
	if g.Header != nil {
		const belowLines = 0.4 // em, so that a pane's label does not pass for one more of them
		top := at.Y
		at.Y -= g.placeRemark(at, width)
		at.Y -= g.placeFinding(at, width)
		if at.Y < top && !g.isGrid() && g.Header.Strip == nil {
			at.Y -= g.ems(belowLines)
		}
	}
	return at.Y
}

// textsOf returns a text at each step, in its full or its brief form, or once if it never changes.
func (g *page) textsOf(text func(step int) Text) (full, brief []string) {
	if text == nil {
		return []string{""}, []string{""}
	}
	for _, step := range g.shownSteps() {
		t := text(step)
		full, brief = append(full, t.Full), append(brief, t.Shortest())
	}
	if !slices.ContainsFunc(full, func(t string) bool { return t != full[0] }) {
		return full[:1], brief[:1]
	}
	return full, brief
}

// wrapAll wraps each text, and returns the height of the tallest.
func wrapAll(style textStyle, texts []string, width vg.Length) (height vg.Length) {
	fits := style.widest(texts) <= width
	for i, text := range texts {
		if !fits {
			texts[i] = style.wrap(text, width)
		}
		height = max(height, style.height(texts[i]))
	}
	return height
}

// placeHeadline sets the headline and its note, and returns their height. A long
// headline shrinks, then turns brief, and then wraps.
func (g *page) placeHeadline(style textStyle, at vg.Point, width vg.Length) vg.Length {
	texts, brief := []string{""}, []string{""}
	if g.Header != nil {
		texts, brief = g.textsOf(g.Header.Headline)
	}
	note := g.Note.Form(g.Room.IsShort())
	beside := width - g.muted.Width(note) - g.ems(noteGap)
	room := beside
	if g.Room.Narrow && !g.Room.IsShort() { // the note can have a line of its own
		room = width
	}
	atBodySize := style.sized(g.em)
	if atBodySize.widest(texts) > room {
		texts = brief
	}
	if needed := style.widest(texts); needed > room {
		style = style.sized(max(g.em, style.Font.Size*room/needed*nearlyAll))
	}
	fitsBeside := style.widest(texts) <= beside
	height := wrapAll(style, texts, width)
	g.slots = append(g.slots, slot{style: style, texts: texts, places: []vg.Point{at}})
	switch {
	case note == "":
	case !fitsBeside || height == 0:
		note = g.muted.fitted(g.Note, width)
		g.write(g.muted, note, at.Sub(vg.Point{Y: height}))
		height += g.muted.height(note)
	default:
		const ascent = 0.95 // em, so that the baselines meet
		places := make([]vg.Point, len(texts))
		for i, text := range texts {
			if i > 0 && len(text) == len(texts[i-1]) {
				places[i] = places[i-1]
				continue
			}
			places[i] = at.Add(vg.Point{X: style.Width(text) + g.ems(noteGap), Y: ascent * (g.em - style.Font.Size)})
		}
		g.slots = append(g.slots, slot{style: g.muted, texts: []string{note}, places: places})
	}
	return height
}

// placeRemark sets the strip and the remark, and returns their height. The remark
// follows the strip on its line if it fits there at every step.
func (g *page) placeRemark(at vg.Point, width vg.Length) (height vg.Length) {
	texts, brief := g.textsOf(g.Header.Remark)
	style := g.muted
	if strip := g.Header.Strip; strip != nil {
		const spaceAbove = 0.3
		style, height = g.body, g.ems(spaceAbove+strip.Height*float64(len(strip.Layers)))
		g.strip = vg.Rectangle{Min: at.Sub(vg.Point{Y: height}), Max: at.Add(vg.Point{X: width, Y: -g.ems(spaceAbove)})}
		for _, texts := range [][]string{texts, brief} {
			if places, ok := g.afterStrip(texts); ok {
				centred := style.aligned(draw.XLeft, draw.YCenter)
				g.slots = append(g.slots, slot{style: centred, texts: texts, places: places})
				return height
			}
		}
	}
	if style.widest(texts) > width {
		texts = brief
	}
	if lines := wrapAll(style, texts, width); lines > 0 {
		height += g.ems(typeset.LineHeight - 1)
		g.slots = append(g.slots, slot{style: style, texts: texts, places: []vg.Point{at.Sub(vg.Point{Y: height})}})
		height += lines
	}
	return height
}

// placeFinding sets the finding, and returns its height.
func (g *page) placeFinding(at vg.Point, width vg.Length) vg.Length {
	texts, _ := g.textsOf(g.Header.Finding)
	lines := wrapAll(g.body, texts, width)
	if lines == 0 {
		return 0
	}
	at.Y -= g.ems(typeset.LineHeight - 1)
	g.slots = append(g.slots, slot{style: g.body, texts: texts, places: []vg.Point{at}, hasNumbers: len(texts) > 1})
	return lines + g.ems(typeset.LineHeight-1)
}

func (g *page) afterStrip(texts []string) (places []vg.Point, ok bool) {
	for i, step := range g.shownSteps() {
		at, text := vg.Point{X: g.strip.Min.X, Y: (g.strip.Min.Y + g.strip.Max.Y) / 2}, texts[min(i, len(texts)-1)]
		if text != "" {
			used := math.Inf(1)
			if g.Header.Strip.Used != nil {
				used = g.Header.Strip.Used(step)
			}
			if used > 0 {
				at.X += g.ems(used + noteGap)
			}
			if !(at.X+g.body.Width(text) <= g.strip.Max.X) {
				return nil, false
			}
		}
		places = append(places, at)
	}
	return places, true
}

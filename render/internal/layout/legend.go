package layout

import (
	"cmp"
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
)

// Measures of a legend, in em.
const (
	keyWidth    = 1.7
	keyHeight   = 0.8
	keyGap      = 0.4 // from a key to its name
	entryGap    = 1.3
	legendSpace = 0.4 // above it
)

// A key shows a layer's ink in the legend, from a point rightward.
type key struct {
	*Layer
	at vg.Point
}

type legendEntry struct {
	layer *Layer
	texts []string // by step
	width vg.Length
}

// legendEntries gives every name its numbers or, if one has no room for them, none.
func (g *page) legendEntries(width vg.Length, namesOnly bool) (entries []legendEntry) {
	type identity struct {
		name string
		line color.NRGBA
	}
	listed := map[identity]bool{}
	room := width - g.ems(keyWidth+keyGap)
	for _, l := range g.legend {
		entry := legendEntry{layer: l}
		var name, value string
		for _, step := range g.shownSteps() {
			own, stated := l.text(step, g.Room)
			if l.Series != "" && l.Label.Glide != nil && hasNumbers(stated) { // away from its row, "mean 0.5" could be anyone's
				own = g.Words.Say("{0}: {1}", l.Series, own)
			}
			name, value = cmp.Or(own, name), stated
			if g.isGrid() || namesOnly && hasNumbers(value) { // in a grid it differs from panel to panel
				value = ""
			}
			entry.texts = append(entry.texts, oneLine(own, value))
		}
		for i, text := range entry.texts { // its key is there even before its mark
			entry.texts[i] = cmp.Or(text, name)
		}
		entry.width = g.body.widest(entry.texts)
		if entry.width > room && hasNumbers(value) {
			g.leftOut = append(g.leftOut, CurveNumbers)
			return g.legendEntries(width, true)
		}
		if entry.width > room {
			entry.texts = []string{g.body.shorten(name, room)}
			entry.width = g.body.Width(entry.texts[0])
		}
		entry.width += g.ems(keyWidth + keyGap)
		if id := (identity{name: name, line: l.Ink.Line}); !listed[id] {
			entries, listed[id] = append(entries, entry), true
		}
	}
	return entries
}

// placeLegend sets the entries in centred lines at the bottom of the room, and
// returns the height that they reach up to.
func (g *page) placeLegend(room vg.Rectangle) vg.Length {
	var lines [][]legendEntry
	var widths []vg.Length
	for _, entry := range g.legendEntries(room.Size().X, g.namesOnly) {
		if last := len(lines) - 1; last >= 0 && widths[last]+g.ems(entryGap)+entry.width <= room.Size().X {
			lines[last], widths[last] = append(lines[last], entry), widths[last]+g.ems(entryGap)+entry.width
		} else {
			lines, widths = append(lines, []legendEntry{entry}), append(widths, entry.width)
		}
	}
	if lines == nil {
		return room.Min.Y
	}
	pitch := g.body.height(" ")
	top := room.Min.Y + vg.Length(len(lines))*pitch
	for i, line := range lines {
		at := vg.Point{X: room.Min.X + (room.Size().X-widths[i])/2, Y: top - (vg.Length(i)+0.5)*pitch}
		for _, entry := range line {
			g.keys = append(g.keys, key{Layer: entry.layer, at: at})
			name := at.Add(vg.Point{X: g.ems(keyWidth + keyGap)})
			style := g.body.aligned(draw.XLeft, draw.YCenter)
			g.slots = append(g.slots, slot{style: style, texts: entry.texts, places: []vg.Point{name}})
			at.X += entry.width + g.ems(entryGap)
		}
	}
	return top + g.ems(legendSpace)
}

func (g *page) drawKeys(c vg.Canvas) {
	p := pen.New(draw.Canvas{Canvas: c}, nil)
	listener, isHeard := c.(drawn.Listener)
	for _, k := range g.keys {
		if isHeard {
			listener.BeginMark(drawn.Mark{Part: k.Part, Series: k.Series, InLegend: true})
		}
		style, half := k.Ink.At(g.em), vg.Point{Y: g.ems(keyHeight / 2)}
		end := k.at.Add(vg.Point{X: g.ems(keyWidth)})
		y := k.at.Y
		if style.Fill != nil {
			p.Box(style.Fill, vg.Rectangle{Min: k.at.Sub(half), Max: end.Add(half)})
			y += half.Y
			if g.Theme.Patterned {
				p.Level(style.Line, k.at.Y-half.Y, k.at.X, end.X)
				p.Upright(style.Line, k.at.X, k.at.Y-half.Y, y)
				p.Upright(style.Line, end.X, k.at.Y-half.Y, y)
			}
		} else if k.Ink.Width == 0 && k.Ink.Marker == pen.NoMarker {
			style.Line.Width = g.ems(theme.Bold) // the layer keeps its width to itself
		}
		y = p.Level(style.Line, y, k.at.X, end.X)
		p.Mark(style.Glyph, vg.Point{X: (k.at.X + end.X) / 2, Y: y})
		if isHeard {
			listener.End()
		}
	}
}

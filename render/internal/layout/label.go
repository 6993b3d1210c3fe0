package layout

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
)

// Measures of a label, in em.
const (
	rowPitch  = 1.15 // the least distance between rows of text
	leading   = 0.1  // of a line's height, above and below its letters
	wordSpace = 0.3  // from a name to its value
	longest   = 18   // of a name
)

// A label is a layer's name and value through the steps of a cell, and where they stand.
type label struct {
	*Layer
	area       *area
	name, body textStyle
	texts      []labelText // by step
	stacked    bool        // the value starts under the name, not after it
	flushRight bool

	spots   []*spot // by moment; those of a rest share one
	changes bool    // its text
	moves   bool    // its place
}

type labelText struct {
	*textShape
	value string
}

// A textShape is what the texts of many steps share, which keeps a long animation small.
type textShape struct {
	name                  string
	nameWidth             vg.Length
	firstWidth, restWidth vg.Length // of the value's first line, and of the widest other
}

func (t labelText) isEmpty() bool { return t.name == "" && t.value == "" }

// sharesLine reports whether there is a name, and a value that does not start a line of its own.
func (t labelText) sharesLine() bool { return t.name != "" && t.value != "" && t.value[0] != '\n' }

// A spot is a label's place in one picture.
type spot struct {
	box    vg.Rectangle
	shown  bool
	leader []vg.Point // a line to the mark, if that is not close
}

func (l *Layer) isNamed() bool { return l.Key.Full != "" || l.Label.Text != nil }

// text returns the layer's name and value. A Key is brief in a narrow room.
func (l *Layer) text(step int, room Room) (name, value string) {
	if l.Label.Text != nil {
		return l.Label.Text(step)
	}
	return l.Key.Form(room.Narrow), ""
}

// belongsInLegend reports whether a layer has a name that cannot be done without.
func (l *Layer) belongsInLegend(steps int) bool {
	name, _ := l.text(steps-1, Room{})
	return !l.Label.Optional && name != ""
}

// newLabel measures a layer's label. Beside named rows it is as small as their names.
func (g *page) newLabel(layer *Layer, steps []int, y ticker) *label {
	l := &label{Layer: layer, body: g.body.colored(g.nameColor(layer.Ink)), texts: make([]labelText, len(steps))}
	if y.Names != nil && layer.Label.Place == Margin {
		l.body = l.body.sized(y.size)
	}
	l.name = l.body
	if layer.Label.Bold {
		l.name = l.body.bold()
	}
	var lastName, lastValue string
	shape := &textShape{}
	for i, step := range steps {
		name, value := layer.text(step, g.Room)
		// Values of one length differ only in their digits, which are all as wide.
		if len(value) != len(lastValue) || name != lastName {
			first, rest, _ := strings.Cut(value, "\n")
			shape = &textShape{
				name:       l.name.shorten(name, g.ems(longest)),
				firstWidth: l.body.Width(first), restWidth: l.body.Width(rest),
			}
			shape.nameWidth = l.name.Width(shape.name)
		}
		l.texts[i] = labelText{textShape: shape, value: value}
		l.changes = l.changes || i > 0 && (name != lastName || value != lastValue)
		lastName, lastValue = name, value
	}
	return l
}

// extent returns the room that the texts from one index to another need. It is zero if all are empty.
func (l *label) extent(first, last int) (size vg.Point) {
	em := l.body.Font.Size
	for _, t := range l.texts[first : last+1] {
		width, lines := t.nameWidth+t.firstWidth, 1+strings.Count(t.value, "\n")
		switch {
		case t.isEmpty():
			continue
		case !t.sharesLine():
		case l.stacked:
			width, lines = max(t.nameWidth, t.firstWidth), lines+1
		default:
			width += wordSpace * em
		}
		height := (vg.Length(lines)*typeset.LineHeight - 2*leading) * em
		size = vg.Point{X: max(size.X, width, t.restWidth), Y: max(size.Y, height)}
	}
	return size
}

// canStack reports whether a label has both a name and a value, and room for two lines.
func (l *label) canStack() bool {
	return !l.Label.Place.isInRow() && l.Label.Place != Margin && slices.ContainsFunc(l.texts, labelText.sharesLine)
}

func (l *label) dropValues() {
	for i, t := range l.texts {
		l.texts[i] = labelText{textShape: &textShape{name: t.name, nameWidth: t.nameWidth}}
	}
}

func (g *page) drawLabel(c vg.Canvas, l *label, index, text int) {
	at, t := l.spots[index], l.texts[text]
	if !at.shown || t.isEmpty() {
		return
	}
	canvas := draw.Canvas{Canvas: c}
	if at.leader != nil {
		canvas.StrokeLines(draw.LineStyle{Color: l.body.Color, Width: g.ems(theme.Hair)}, at.leader)
	}
	y, lines := at.box.Max.Y+leading*l.body.Font.Size, strings.Split(strings.TrimPrefix(t.value, "\n"), "\n")
	// Each piece is set from the side that it shares with its neighbour, so that
	// they keep apart even in TeX's wider fonts.
	write := func(style textStyle, text string, x vg.Length, align draw.XAlignment) {
		canvas.FillText(style.aligned(align, draw.YTop).TextStyle, vg.Point{X: x, Y: y}, text)
	}
	edge, align := at.box.Min.X, draw.XLeft
	if l.flushRight {
		edge, align = at.box.Max.X, draw.XRight
	}
	if t.name != "" {
		if l.stacked || !t.sharesLine() {
			write(l.name, t.name, edge, align)
		} else {
			joint := edge + t.nameWidth
			if l.flushRight {
				joint = edge - t.firstWidth - g.ems(wordSpace)
			}
			write(l.name, t.name, joint, draw.XRight)
			write(l.body, lines[0], joint+g.ems(wordSpace), draw.XLeft)
			lines = lines[1:]
		}
		y -= g.ems(typeset.LineHeight)
	}
	for _, line := range lines {
		if line != "" {
			write(l.body, line, edge, align)
		}
		y -= g.ems(typeset.LineHeight)
	}
}

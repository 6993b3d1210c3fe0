package layout

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/formula"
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
	index      int // of the layer in the area
	name, body textStyle
	texts      []labelText // by step
	shape      shape

	spots   []*spot // by moment; nil where it is not shown
	changes bool    // its text
	moves   bool    // its place
}

// A shape is how a label's name and value are broken into lines.
type shape int

const (
	inLine  shape = iota
	stacked       // the value starts under the name, not after it
	wrapped       // and long words are broken into two lines
)

// inShape returns one of the label's texts as it is set.
func (l *label) inShape(text int) labelText {
	t := l.texts[text]
	if l.shape != wrapped {
		return t
	}
	halved := func(style textStyle, words string) string {
		const longEnough, firstShare = 5.5, 0.72 // em, and of its width
		width := style.Width(words)
		if lines := style.wrap(words, firstShare*width); width > longEnough*style.Font.Size && !hasNumbers(words) && !strings.Contains(words, "(") &&
			strings.ReplaceAll(lines, "\n", " ") == words {
			return lines
		}
		return words
	}
	name, value := halved(l.name, t.name), halved(l.body, t.value)
	first, rest, _ := strings.Cut(value, "\n")
	return labelText{value: value, textShape: &textShape{
		name: name, nameWidth: l.name.Width(name), firstWidth: l.body.Width(first), restWidth: l.body.Width(rest),
	}}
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

// hasNumbers reports whether a value can go out of date, or be spared. Words such as "scaled" cannot.
func hasNumbers(value string) bool { return strings.ContainsAny(value, "0123456789∞") }

// sharesLine reports whether there is a name, and a value that does not start a line of its own.
func (t labelText) sharesLine() bool { return t.name != "" && t.value != "" && t.value[0] != '\n' }

// A spot is a label's place in one picture.
type spot struct {
	box        vg.Rectangle
	flushRight bool
	isNameOnly bool       // the value is away, since the mark is on its way
	leader     []vg.Point // a line to the mark, if that is not close
}

// corner returns the upper corner from which the text is set.
func (s spot) corner() vg.Point {
	if s.flushRight {
		return s.box.Max
	}
	return vg.Point{X: s.box.Min.X, Y: s.box.Max.Y}
}

// resized returns a spot with the same corner.
func (s spot) resized(size vg.Point) spot {
	if !s.flushRight {
		size.X = -size.X
	}
	s.box = boxOf(s.corner(), s.corner().Sub(size))
	return s
}

func (s *spot) isSameAs(other *spot) bool {
	if s == nil || other == nil {
		return s == other
	}
	return s.corner() == other.corner() && s.isNameOnly == other.isNameOnly && slices.Equal(s.leader, other.leader)
}

// nameOnly returns the part of a spot that the name of one of the texts takes.
func (l *label) nameOnly(at spot, text int) spot {
	t, em := l.texts[text], l.body.Font.Size
	if at.flushRight && t.sharesLine() && l.shape == inLine {
		at.box.Max.X -= t.firstWidth + wordSpace*em
	}
	at.isNameOnly = true
	return at.resized(vg.Point{X: t.nameWidth, Y: (typeset.LineHeight - 2*leading) * em})
}

func (l *Layer) isNamed() bool { return l.Key.Full != "" || l.Label.Text != nil }

// text returns the layer's name and value. A Key is brief in a narrow room.
func (l *Layer) text(step int, room Room) (name, value string) {
	if l.isAway(AtStep(step)) {
		return "", ""
	}
	if l.Label.Text != nil {
		name, value = l.Label.Text(step)
		if name != l.Series {
			value = formula.Equals(name, value)
		}
		return name, value
	}
	return l.Key.Form(room.Narrow), ""
}

// belongsInLegend reports whether a layer has, at some step, a name that cannot be done without.
func (l *Layer) belongsInLegend(steps int) bool {
	for step := steps - 1; step >= 0 && !l.Label.Optional; step-- {
		if name, _ := l.text(step, Room{}); name != "" {
			return true
		}
	}
	return false
}

// namesCurve reports whether a layer's name is one of those that go to the legend together.
func (l *Layer) namesCurve(steps int) bool {
	isGuide := l.Label.Firm || l.Label.Along
	return l.At != nil && (l.Label.Point == nil || l.Label.Place == Margin) && !isGuide && l.belongsInLegend(steps)
}

// pointAt returns the values of a label's point at a moment.
func (l *label) pointAt(m Moment) (x, y float64) {
	if m.IsGlide() && l.Label.Glide != nil {
		return l.Label.Glide(m)
	}
	x, y = l.Label.Point(m.Step)
	if m.IsGlide() {
		fromX, fromY := l.Label.Point(m.Step - 1)
		return m.mix(fromX, x), m.mix(fromY, y)
	}
	return x, y
}

// newLabel measures a layer's label.
func (g *page) newLabel(layer *Layer, steps []int) *label {
	l := &label{Layer: layer, body: g.body.colored(g.nameColor(layer.Ink)), texts: make([]labelText, len(steps))}
	l.name = l.body
	if layer.Label.Bold {
		l.name = l.body.bold()
	}
	var lastName, lastValue string
	shape := &textShape{}
	for i, step := range steps {
		name, value := layer.text(step, g.Room)
		if g.namesOnly && hasNumbers(value) && layer.namesCurve(len(g.Steps)) {
			value = ""
		}
		// Values of one length differ only in their digits, which are all as wide.
		if len(value) != len(lastValue) || name != lastName {
			first, rest, _ := strings.Cut(value, "\n")
			shape = &textShape{name: name, firstWidth: l.body.Width(first), restWidth: l.body.Width(rest)}
			if layer.Label.Place != Corner { // there stands a statement, which means nothing without its middle
				shape.name = l.name.shorten(name, g.ems(longest))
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
	for text := first; text <= last; text++ {
		t := l.inShape(text)
		width, lines := t.nameWidth+t.firstWidth, 1+strings.Count(t.name, "\n")+strings.Count(t.value, "\n")
		switch {
		case t.isEmpty():
			continue
		case !t.sharesLine():
		case l.shape != inLine:
			width, lines = max(t.nameWidth, t.firstWidth), lines+1
		default:
			width += wordSpace * em
		}
		height := (vg.Length(lines)*typeset.LineHeight - 2*leading) * em
		size = vg.Point{X: max(size.X, width, t.restWidth), Y: max(size.Y, height)}
	}
	return size
}

// shortestLine returns about the width of the shortest line of one of the texts.
func (l *label) shortestLine(text int) vg.Length {
	t := l.inShape(text)
	widths := []vg.Length{t.nameWidth, t.firstWidth, t.restWidth}
	if l.shape == inLine {
		widths = []vg.Length{t.nameWidth + t.firstWidth, t.restWidth}
	}
	shortest := slices.Max(widths)
	for _, width := range widths {
		if width > 0 {
			shortest = min(shortest, width)
		}
	}
	return shortest
}

func (g *page) drawLabel(c vg.Canvas, l *label, index, text int, m Moment) {
	at, t := l.spots[index], l.inShape(text)
	if at == nil || t.isEmpty() || l.isAway(m) {
		return
	}
	if at.isNameOnly {
		t = labelText{textShape: &textShape{name: strings.TrimSuffix(t.name, " ="), nameWidth: t.nameWidth}}
	}
	if listener, ok := c.(drawn.Listener); ok {
		facts := drawn.Label{Mark: l.area.mark(l.index, m), Name: l.texts[text].name, Value: t.value, HasPoint: l.Label.Point != nil}
		if facts.HasPoint {
			facts.X, facts.Y = l.pointAt(m)
		}
		listener.BeginLabel(facts)
		defer listener.End()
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
	if at.flushRight {
		edge, align = at.box.Max.X, draw.XRight
	}
	if t.name != "" {
		if l.shape != inLine || !t.sharesLine() {
			write(l.name, t.name, edge, align)
		} else {
			joint := edge + t.nameWidth
			if at.flushRight {
				joint = edge - t.firstWidth - g.ems(wordSpace)
			}
			write(l.name, t.name, joint, draw.XRight)
			write(l.body, lines[0], joint+g.ems(wordSpace), draw.XLeft)
			lines = lines[1:]
		}
		y -= l.name.height(t.name)
	}
	for _, line := range lines {
		if line != "" {
			write(l.body, line, edge, align)
		}
		y -= g.ems(typeset.LineHeight)
	}
}

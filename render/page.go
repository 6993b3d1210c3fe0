package render

import (
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A page is content with every place settled.
type page struct {
	*content
	fit
	body, muted face

	texts    []placedText
	areas    []area
	crowding float64 // how far the data areas fall short of comfort
}

// placedText is a block in its place, showing one step or every step.
type placedText struct {
	block
	step int
}

func (g *page) ems(n float64) vg.Length { return vg.Length(n) * g.em }

func (g *page) put(b block, corner vg.Point, step int) {
	placed := placedText{step: step}
	placed.add(b, corner)
	g.texts = append(g.texts, placed)
}

func (g *page) write(f face, text string, at vg.Point) {
	g.put(textBlock(f, text), at, 0)
}

// arrange lays the content out, with room for so many lines of y label. It
// reports false if something does not fit.
func (c *content) arrange(f fit, yLines int) (*page, bool) {
	g := &page{content: c, fit: f, body: c.face(f.em, c.Theme.Text), muted: c.face(f.em, c.Theme.Muted)}
	margin, space := g.ems(1.3), g.ems(0.7)
	if g.brief {
		margin, space = g.ems(0.5), g.ems(0.3)
	} else if c.Size.Physical {
		margin, space = g.ems(0.6), g.ems(0.45) // paper has margins of its own
	}
	room := vg.Rectangle{Min: vg.Point{X: margin, Y: margin * 0.8}, Max: c.Size.Extent().Sub(vg.Point{X: margin, Y: margin * 0.85})}
	if room.Size().X < g.ems(8) {
		return nil, false
	}
	if header := g.header(room.Size().X); header.size.Y > 0 {
		g.put(header, vg.Point{X: room.Min.X, Y: room.Max.Y}, 0)
		room.Max.Y -= header.size.Y + space*1.4
	}
	if legend := g.legend(room.Size().X); legend.size.Y > 0 {
		g.put(legend, vg.Point{X: room.Min.X, Y: room.Min.Y + legend.size.Y}, 0)
		room.Min.Y += legend.size.Y + space
	}
	if g.aside {
		numbers := g.readout(c.cells[0].numbers, room.Size().X/2)
		if numbers.size.Y > room.Size().Y-g.em || numbers.size.X > room.Size().X-g.ems(8) {
			return nil, false
		}
		g.put(numbers, room.Max.Sub(vg.Point{X: numbers.size.X, Y: g.ems(0.25)}), c.cells[0].step)
		room.Max.X -= numbers.size.X + g.ems(1)
	}
	scene, corner := c.cells[0].Scene, room.Min
	for _, pane := range scene.Panes {
		if pane.Y.Label.Full != "" {
			room.Min.X = corner.X + g.ems(1.2*float64(yLines)) + space*0.5 + g.ems(0.35)
		}
	}
	xLabel := g.body.fitted(scene.X.Label, room.Size().X)
	if xLabel != "" {
		room.Min.Y += g.body.height(xLabel) + space/3
	}
	if !g.placeCells(room, corner.X) {
		return nil, false
	}
	data := g.dataBounds()
	half := g.body.Width(xLabel) / 2
	centre := min(max((data.Min.X+data.Max.X)/2, room.Min.X+half), room.Max.X-half)
	g.write(g.body.aligned(draw.XCenter, draw.YBottom), xLabel, vg.Point{X: centre, Y: corner.Y})

	if needed := g.labelY(corner.X, data); needed > yLines {
		if needed > 3 {
			return nil, false
		}
		return c.arrange(f, needed)
	}
	return g, true
}

// header returns the title, and the note at the end of its line or under it.
func (g *page) header(width vg.Length) block {
	var b block
	heading := g.face(g.ems(1.3), g.Theme.Text).heavy()
	if g.brief {
		heading.Font.Size = g.em
	}
	if !g.brief || g.Title != nil {
		b = textBlock(heading, heading.wrap(g.title, width))
	}
	note := textBlock(g.muted, g.muted.wrap(g.note.form(g.brief), width))
	if b.size.Y == heading.height(" ") && b.size.X+g.ems(2)+note.size.X <= width {
		note.slots[0].XAlign = draw.XRight
		b.add(note, vg.Point{X: width, Y: 0.95 * (g.em - heading.Font.Size)}) // on the title's baseline
	} else {
		b.add(note, vg.Point{Y: -b.size.Y})
	}
	return b
}

func (g *page) dataBounds() vg.Rectangle {
	bounds := g.areas[0].Rectangle
	for _, a := range g.areas {
		bounds.Min.Y, bounds.Max.X = min(bounds.Min.Y, a.Min.Y), max(bounds.Max.X, a.Max.X)
	}
	return bounds
}

// labelY writes one label for all rows, or if scenes have several panes one for
// each pane of the first column. It returns the most lines that one took.
func (g *page) labelY(x vg.Length, data vg.Rectangle) (lines int) {
	upright := g.body.aligned(draw.XCenter, draw.YTop)
	upright.Rotation = math.Pi / 2
	write := func(label Text, along vg.Rectangle) {
		text, style := g.body.fitted(label, along.Size().Y+g.ems(paneGap-0.4)), upright
		if g.body.Width(text) <= g.em {
			style = g.body.aligned(draw.XLeft, draw.YCenter) // a lone symbol is unreadable on its side
		}
		lines = max(lines, strings.Count(text, "\n")+1)
		g.write(style, text, vg.Point{X: x, Y: (along.Min.Y + along.Max.Y) / 2})
	}
	if len(g.cells[0].Panes) == 1 {
		write(g.areas[0].pane.Y.Label, data)
		return lines
	}
	for _, a := range g.areas {
		if a.Min.X == data.Min.X {
			write(a.pane.Y.Label, a.Rectangle)
		}
	}
	return lines
}

package layout

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
)

// Content is all that a sheet says, before it has a place.
type Content struct {
	Title  string // above the headline
	Note   Text   // after the headline
	Header *Scene // gives the headline, the remark and the strip; nil for none
	Panels []Panel
	Stages []Stage // of an animation, whose scene has a step for each
	Steps  []int   // the number by which each step is known

	Size        Size
	FontSize    vg.Length // 0 fits the text to the size
	Room        Room
	Columns     int // of a grid; 0 chooses
	Theme       theme.Theme
	Words       words.Words
	Fonts       *typeset.Fonts // nil means the built-in ones
	Transparent bool
	GridLines   bool
	Legend      Legend
	Quiet       bool // the headline is set as small as the rest
	Stepwise    bool // nothing glides between the steps
	IsReveal    bool // each stage adds to the one before, and nothing moves

	// Narrow, if not nil, lays the same figure out anew at a size for a phone, perhaps with all names in the legend.
	Narrow func(size Size, fontSize vg.Length, inLegend bool) (*Sheet, error)
}

// Panel is a scene in its own part of the sheet.
type Panel struct {
	*Scene
	Step    int // or EveryStep
	Heading Text
}

// EveryStep is the step of a panel that is animated.
const EveryStep = -1

// Legend says when names go in a legend.
type Legend int

// The choices.
const (
	LegendIfNeeded Legend = iota // for names that have no room beside their marks
	LegendAlways
	LegendNever
)

func (c *Content) isSequence() bool { return c.Panels[0].Step == EveryStep }

func (c *Content) isGrid() bool { return len(c.Panels) > 1 }

// eachLayer visits the layers of each scene once.
func (c *Content) eachLayer(visit func(*Layer)) {
	for i, panel := range c.Panels {
		if i > 0 && panel.Scene == c.Panels[i-1].Scene {
			continue
		}
		for _, pane := range panel.Panes {
			for _, layers := range [][]Layer{pane.Layers, pane.Lane.Layers} {
				for n := range layers {
					visit(&layers[n])
				}
			}
		}
	}
}

func (c *Content) namedLayers() (named []*Layer) {
	c.eachLayer(func(l *Layer) {
		if l.isNamed() && l.belongsInLegend(len(c.Steps)) {
			named = append(named, l)
		}
	})
	return named
}

func (c *Content) inks() []color.NRGBA {
	inks := []color.NRGBA{c.Theme.Text, c.Theme.Muted, c.Theme.Axis, c.Theme.Grid}
	add := func(l *Layer) {
		colors := []color.NRGBA{l.Ink.Line, l.Ink.Fill}
		if l.isNamed() {
			colors = append(colors, c.nameColor(l.Ink))
		}
		for _, ink := range colors {
			if ink.A > 0 && !slices.Contains(inks, ink) {
				inks = append(inks, ink)
			}
		}
	}
	c.eachLayer(add)
	for _, panel := range c.Panels {
		for i := 0; panel.Table != nil && i < len(panel.Table.Columns); i++ {
			add(&Layer{Ink: theme.Ink{Line: c.nameColor(panel.Table.Columns[i].Ink)}})
		}
		for _, pane := range panel.Panes {
			if lane := pane.Lane; lane.Title != nil || lane.RowNames != nil {
				add(&Layer{Ink: theme.Ink{Line: c.nameColor(lane.Ink)}})
			}
		}
	}
	if c.Header != nil && c.Header.Strip != nil {
		for i := range c.Header.Strip.Layers {
			add(&c.Header.Strip.Layers[i])
		}
	}
	return inks
}

// nameColor returns the colour of the words that name an ink.
func (c *Content) nameColor(ink theme.Ink) color.NRGBA {
	line := cmp.Or(ink.Line, ink.Fill, c.Theme.Muted)
	line.A = 255
	return c.Theme.Legible(line)
}

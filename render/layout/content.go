package layout

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/render/theme"
	"github.com/betaplot/betaplot/render/typeset"
	"github.com/betaplot/betaplot/render/words"
)

// Content is all that a sheet says, before it has a place.
type Content struct {
	Title  string // above the headline
	Note   Text   // after the headline
	Header *Scene // gives the headline, the remark and the strip; nil for none
	Panels []Panel
	Steps  []int // the number by which each step is known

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

	// Narrow, if not nil, lays the same figure out anew at a size for a phone.
	Narrow func(size Size, fontSize vg.Length) (*Sheet, error)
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

// Arrange lays the content out. Content that cannot be drawn gives an [*OptionError].
func Arrange(c Content) (*Sheet, error) {
	c.Theme = c.Theme.Completed()
	var err error
	if c.Fonts == nil {
		c.Fonts, err = typeset.New("")
	}
	if err := cmp.Or(err, c.Size.Check(), c.check()); err != nil {
		return nil, err
	}
	var page *page
	err = Safely(func() (err error) {
		c.growForRows()
		page, err = c.settle()
		return err
	})
	if missing := c.Fonts.Err(); missing != nil {
		return nil, fmt.Errorf("%w; name a font that has it, or install one (for Chinese on Debian, fonts-noto-cjk)", missing)
	}
	if err != nil {
		return nil, err
	}
	sheet := &Sheet{
		Size: c.Size, Steps: c.Steps, Inks: c.inks(), Words: c.Words, Fonts: c.Fonts, page: page,
		Title: typeset.Plain(cmp.Or(c.Title, c.Panels[0].Title)),
	}
	if !c.isSequence() {
		sheet.Steps = c.Steps[len(c.Steps)-1:]
	}
	if !c.Transparent {
		sheet.Background = c.Theme.Background
	}
	return sheet, nil
}

// Safely returns the error of a function that calls a caller's code, or its panic as an error.
func Safely(do func() error) (err error) {
	defer guard.Recover(&err)
	return do()
}

// settle fits the page and places its labels. Those without room go to the
// legend, which takes room in turn.
func (c *Content) settle() (*page, error) {
	legend := slices.DeleteFunc(c.namedLayers(), func(l *Layer) bool {
		hasNoMark := l.At == nil && l.Label.Point == nil
		return c.Legend == LegendNever || c.Legend == LegendIfNeeded && !l.Label.InLegend && !hasNoMark
	})
	for {
		page, err := c.fit(legend)
		if err != nil {
			return nil, err
		}
		unplaced, err := page.placeLabels()
		if err != nil || len(unplaced) == 0 || c.Legend == LegendNever {
			return page, err
		}
		if smaller := c.withSmallerText(page); smaller != nil {
			return smaller, nil
		}
		legend = append(legend, unplaced...)
	}
}

// withSmallerText returns a still in a tight room with text so much smaller that
// all its labels have a place, or nil.
func (c *Content) withSmallerText(g *page) *page {
	const leastShare = 0.8
	if c.Room.Height != Tight || len(g.cells[0].moments) > 1 {
		return nil
	}
	for _, em := range textSizes(c.Size, c.FontSize) {
		if em >= g.em || em < leastShare*g.em {
			continue
		}
		if smaller, ok := c.arrange(em, g.legend); ok {
			if unplaced, err := smaller.placeLabels(); err == nil && len(unplaced) == 0 {
				return smaller
			}
		}
	}
	return nil
}

func (c *Content) isSequence() bool { return c.Panels[0].Step == EveryStep }

func (c *Content) isGrid() bool { return len(c.Panels) > 1 }

func (c *Content) check() error {
	if len(c.Panels) == 0 || len(c.Steps) == 0 {
		return errors.New("layout: Content needs Panels and Steps")
	}
	if !(c.FontSize >= 0 && c.FontSize < 1e4) {
		return &OptionError{Option: "FontSize", Reason: "it must be from 0, the default, to 10,000 points"}
	}
	for _, panel := range c.Panels {
		switch {
		case panel.Scene == nil || len(panel.Panes) == 0:
			return errors.New("layout: a Scene has no Panes")
		case panel.Step < EveryStep || panel.Step >= len(c.Steps) || panel.Step == EveryStep && c.isGrid():
			return errors.New("layout: a Panel's Step is not one of the Steps")
		case len(panel.Panes) != len(c.Panels[0].Panes):
			return errors.New("layout: the Scenes of a grid differ in their Panes")
		case !panel.X.isSound():
			return &OptionError{Option: "XLim", Reason: unsoundAxis}
		case slices.ContainsFunc(panel.Panes, func(p Pane) bool { return !p.Y.isSound() }):
			return &OptionError{Option: "YLim", Reason: unsoundAxis}
		}
	}
	return nil
}

const unsoundAxis = "the axis needs a lower limit and a distinctly higher one"

// isSound is false for spans on which ticks could not be told apart, or on which
// gonum/plot would hang.
func (a Axis) isSound() bool {
	return !slices.ContainsFunc(a.Spans, func(s Span) bool {
		size := max(-s.Min, s.Max)
		return !(s.Width() > 1e-13*size && s.Width() > 1e-100 && size < 1e100)
	})
}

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

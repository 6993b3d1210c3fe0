package layout

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/typeset"
)

// Arrange lays the content out. Content that cannot be drawn gives an [*option.Error].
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
	err = guard.Call(func() (err error) {
		c.growForRows()
		page, err = c.settle()
		return err
	})
	if missing := c.Fonts.Err(); missing != nil {
		const advice = "name a font that has it, or install one (for Chinese on Debian, fonts-noto-cjk)"
		return nil, fmt.Errorf("%w; %s", missing, advice)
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
		legend = append(legend, unplaced...)
	}
}

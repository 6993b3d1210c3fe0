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
		Size: c.Size, Inks: c.inks(), Words: c.Words, Fonts: c.Fonts, page: page,
		Title: typeset.Plain(cmp.Or(c.Title, c.Panels[0].Title)),
	}
	sheet.LeftOut = page.leftOut
	for _, panel := range c.Panels {
		sheet.LeftOut = append(sheet.LeftOut, panel.LeftOut...)
	}
	sheet.LeftOut = slices.Compact(slices.Sorted(slices.Values(sheet.LeftOut)))
	for frame := range page.cells[0].frames {
		sheet.Steps = append(sheet.Steps, c.Steps[sheet.stepOf(frame)])
	}
	if !c.Transparent {
		sheet.Background = c.Theme.Background
	}
	return sheet, nil
}

// CurveNumbers is the kind of the numbers that follow the names of curves.
const CurveNumbers = "the numbers beside the curves"

// settle fits the page and places its labels. If a curve's name has no room, all
// curves do without their numbers in a tight room, and else all go to the legend.
func (c *Content) settle() (*page, error) {
	named := c.namedLayers()
	legend := slices.DeleteFunc(slices.Clone(named), func(l *Layer) bool {
		hasNoMark := l.At == nil && l.Label.Point == nil
		return c.Legend == LegendNever || c.Legend == LegendIfNeeded && !l.Label.InLegend && !hasNoMark
	})
	for namesOnly := false; ; {
		if slices.ContainsFunc(legend, func(l *Layer) bool { return l.At != nil }) {
			legend = slices.DeleteFunc(slices.Clone(named), func(l *Layer) bool {
				return !slices.Contains(legend, l) && !l.namesCurve(len(c.Steps))
			})
		}
		page, unplaced, err := c.placed(legend, namesOnly)
		if err != nil {
			return nil, err
		}
		switch {
		case len(unplaced) > 0 && (c.Room.Height == Tight || c.Legend == LegendNever) && !namesOnly && c.curvesHaveValues():
			namesOnly = true
		case len(unplaced) > 0 && c.Legend != LegendNever:
			legend = append(legend, unplaced...)
		default:
			if c.curvesHaveValues() && (namesOnly || c.isGrid() && len(legend) > 0 && legend[0].At != nil) {
				page.leftOut = append(page.leftOut, CurveNumbers)
			}
			return page, nil
		}
	}
}

func (c *Content) curvesHaveValues() bool {
	return slices.ContainsFunc(c.namedLayers(), func(l *Layer) bool {
		_, value := l.text(len(c.Steps)-1, c.Room)
		return l.namesCurve(len(c.Steps)) && value != ""
	})
}

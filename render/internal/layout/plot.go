package layout

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
)

// NewPlot returns an empty gonum plot in the content's size of text, fonts, theme and words.
func NewPlot(c Content) *plot.Plot {
	const (
		titleSize, padding = 1.3, 0.25 // em
		inset              = 0.3       // of a text's height
		beside, leastAxis  = 6, 4      // em, that the text beside an axis takes, and that an axis keeps
	)
	em := textSizes(c.Size, c.FontSize)[0]
	body := newTextStyle(c.Fonts, em, c.Theme.Text)
	muted := body.colored(c.Theme.Muted)
	restyle := func(style *draw.TextStyle, as textStyle) {
		style.Color, style.Font, style.Handler = as.Color, as.Font, evenLines{c.Fonts}
	}
	p := plot.New()
	p.BackgroundColor, p.TextHandler = c.Theme.Background, c.Fonts
	restyle(&p.Title.TextStyle, body.bold().sized(titleSize*em))
	restyle(&p.Legend.TextStyle, body)
	// gonum leaves no margins, so the outer texts move in, and an empty box keeps the right edge clear.
	p.Title.TextStyle.YAlign, p.Title.Padding = draw.YTop-inset, em
	p.X.Label.TextStyle.YAlign, p.Y.Label.TextStyle.YAlign = inset, -inset
	p.Add(rightMargin(em))
	p.Legend.Top, p.Legend.XOffs = true, -em
	p.Legend.YPosition, p.Legend.Padding = draw.PosCenter, padding*em
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, body)
		restyle(&axis.Tick.Label, muted)
		axis.LineStyle = draw.LineStyle{Color: c.Theme.Axis, Width: theme.Hair * em}
		axis.Tick.LineStyle, axis.Tick.Length = axis.LineStyle, tickLength*em
		axis.Label.Padding = em
	}
	length := func(side vg.Length) float64 { return max(leastAxis, float64(side/em)-beside) }
	width := func(label string) float64 { return float64(muted.Width(label) / em) }
	p.X.Tick.Marker = anyRange(ticker{words: c.Words, length: length(c.Size.Extent().X), width: width})
	p.Y.Tick.Marker = anyRange(ticker{words: c.Words, length: length(c.Size.Extent().Y)})
	return p
}

// evenLines reports no descent. gonum raises text by that, and the fonts centre it already.
type evenLines struct{ *typeset.Fonts }

func (e evenLines) Extents(f font.Font) font.Extents {
	height := e.Fonts.Extents(f).Height
	return font.Extents{Ascent: height, Height: height}
}

// A rightMargin is a plotter that only takes room.
type rightMargin vg.Length

func (rightMargin) Plot(draw.Canvas, *plot.Plot) {}

func (m rightMargin) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	return []plot.GlyphBox{{X: 1, Rectangle: vg.Rectangle{Max: vg.Point{X: vg.Length(m)}}}}
}

// anyRange leaves out the ticks of a caller's range that a float64 cannot divide.
func anyRange(t ticker) plot.TickerFunc {
	const leastShare, narrowest, widest = 1e-13, 1e-300, 1e300
	return func(low, high float64) []plot.Tick {
		if width := high - low; width > max(narrowest, leastShare*math.Abs(low)) && width < widest {
			return t.Ticks(low, high)
		}
		return nil
	}
}

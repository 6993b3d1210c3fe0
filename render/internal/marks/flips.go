package marks

import (
	"image/color"
	"math"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
)

// Flips fills its area from the left with the flips so far: lettered coins for
// the first dozen, then a square for each and, once those run out of room, one
// bar that is split between heads and tails. It takes only its text from the plot.
type Flips struct {
	posterior.Counts
	Opening []bool // the first flips, as far as their order is known; true is heads
	// Falling is how much of its turn the newest coin has still to make, from 0 to 1.
	Falling float64

	HeadsSide, TailsSide Side
	Background           color.Color
}

// Side is how one outcome looks.
type Side struct {
	Letter, Name string
	Color        color.Color
}

// MostCoins is the number of flips that are drawn as coins.
const MostCoins = 12

// CoinPitch is the distance from coin to coin, in em.
const CoinPitch = 1.65

// Plot implements plot.Plotter.
func (f *Flips) Plot(c draw.Canvas, plt *plot.Plot) {
	if f.Flips == 0 {
		return
	}
	p, text := pen.New(c, plt), plt.X.Tick.Label
	text.XAlign, text.YAlign, text.Rotation = draw.XLeft, draw.YCenter, 0
	if f.Flips <= min(MostCoins, len(f.Opening)) {
		f.coins(p, text)
		return
	}
	p.Min.X = f.key(p, text)
	if !f.squares(p) {
		f.bar(p)
	}
}

func (f *Flips) side(heads bool) Side {
	if heads {
		return f.HeadsSide
	}
	return f.TailsSide
}

// coins draws heads solid and tails open. All but the newest are paler.
func (f *Flips) coins(p *pen.Pen, text draw.TextStyle) {
	const (
		radiusShare, letterShare = 0.44, 0.52 // of the pitch
		rim                      = 0.09       // em
	)
	pitch := min(p.Ems(CoinPitch), p.Size().X/MostCoins)
	older := text.Color
	text.XAlign, text.Font.Weight, text.Font.Size = draw.XCenter, xfont.WeightBold, letterShare*pitch
	for i, heads := range f.Opening[:f.Flips] {
		ink, turned := older, 1.0
		if i == f.Flips-1 {
			ink, turned = f.HeadsSide.Color, 1-f.Falling
		}
		centre := vg.Point{X: p.Min.X + pitch*(vg.Length(i)+radiusShare), Y: p.Center().Y}
		disc := func(ink color.Color, radius vg.Length) {
			p.Ellipse(ink, centre, vg.Point{X: radius * vg.Length(math.Sin(turned*math.Pi/2)), Y: radius})
		}
		disc(ink, radiusShare*pitch)
		text.Color = f.Background
		if !heads {
			disc(f.Background, radiusShare*pitch-p.Ems(rim))
			text.Color = ink
		}
		if turned > 0.5 {
			p.FillText(text, centre, f.side(heads).Letter)
		}
	}
}

// key names the two colours, and returns the x after it.
func (f *Flips) key(p *pen.Pen, text draw.TextStyle) vg.Length {
	const swatch, gap, after = 0.6, 0.3, 0.7 // em
	at := vg.Point{X: p.Min.X, Y: p.Center().Y}
	areNamesLong := text.Width(f.HeadsSide.Name+f.TailsSide.Name) > p.Size().X/3
	for _, side := range []Side{f.HeadsSide, f.TailsSide} {
		if areNamesLong {
			side.Name = side.Letter
		}
		size := p.Whole(p.Ems(swatch))
		corner := at.Sub(vg.Point{Y: size / 2})
		p.Box(side.Color, vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: size, Y: size})})
		at.X += size + p.Ems(gap)
		p.FillText(text, at, side.Name)
		at.X += text.Width(side.Name) + p.Ems(after)
	}
	return at.X
}

// squares draws a square for each flip, column by column, and reports whether all had room.
func (f *Flips) squares(p *pen.Pen) bool {
	const (
		rows  = 5
		block = 5 * rows
		gap   = 0.07 // em
	)
	pitch := p.Whole(p.Size().Y / rows)
	if f.Flips > len(f.Opening) || !(vg.Length((f.Flips+rows-1)/rows)*pitch <= p.Size().X) {
		return false
	}
	size := pitch - p.Whole(p.Ems(gap))
	origin := vg.Point{X: p.Snap(p.Min.X, 0), Y: p.Snap(p.Center().Y+rows*pitch/2, 0)}
	// One path serves for a block of flips at a time, which keeps a frame's garbage small.
	square := vg.Rectangle{Max: vg.Point{X: size, Y: size}}.Path()
	squares := make(vg.Path, 0, len(square)*block)
	for first := 0; first < f.Flips; first += block {
		for _, heads := range []bool{true, false} {
			squares = squares[:0]
			for i := first; i < min(first+block, f.Flips); i++ {
				if f.Opening[i] != heads {
					continue
				}
				at := origin.Add(vg.Point{X: vg.Length(i/rows) * pitch, Y: -vg.Length(i%rows+1) * pitch})
				for _, part := range square {
					squares = append(squares, vg.PathComp{Type: part.Type, Pos: part.Pos.Add(at)})
				}
			}
			if len(squares) > 0 {
				p.SetColor(f.side(heads).Color)
				p.Fill(squares)
			}
		}
	}
	return true
}

func (f *Flips) bar(p *pen.Pen) {
	const halfHeight = 0.4 // em
	share, _ := f.MLE()
	split, middle := p.Min.X+vg.Length(share)*p.Size().X, p.Center().Y
	low, high := middle-p.Ems(halfHeight), middle+p.Ems(halfHeight)
	p.Box(f.HeadsSide.Color, vg.Rectangle{Min: vg.Point{X: p.Min.X, Y: low}, Max: vg.Point{X: split, Y: high}})
	p.Box(f.TailsSide.Color, vg.Rectangle{Min: vg.Point{X: split, Y: low}, Max: vg.Point{X: p.Max.X, Y: high}})
}

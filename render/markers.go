package render

import "github.com/betaplot/betaplot/internal/pen"

// The shapes for an [Ink]'s Marker. Each is also a draw.GlyphDrawer.
const (
	Dot      = pen.Dot
	Ring     = pen.Ring
	Diamond  = pen.Diamond
	Square   = pen.Square
	Triangle = pen.Triangle
)

package main

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
)

const (
	maxSideInches = 200
	maxSidePixels = 8192

	minFontPoints, maxFontPoints = 2, 500
)

func parseSize(text string, size *render.Size) error {
	const side = `\s*(\d+\.?\d*)\s*(px|cm|mm|in|pt)?\s*`
	parts := regexp.MustCompile("^" + side + "[x×]" + side + "$").FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return errors.New("write it as 800x450 or 12cmx7cm")
	}
	units := map[string]vg.Length{"cm": vg.Centimeter, "mm": vg.Millimeter, "in": vg.Inch, "pt": 1}
	across, down := units[cmp.Or(parts[2], parts[4])], units[parts[4]]
	width, _ := strconv.ParseFloat(parts[1], 64)
	height, _ := strconv.ParseFloat(parts[3], 64)
	size.Physical = down > 0
	size.Width, size.Height = width*cmp.Or(across.Points(), 1), height*cmp.Or(down.Points(), 1)
	switch {
	case (across > 0) != size.Physical:
		return errors.New("give both sides a unit, as in 12cmx7cm")
	case width == 0 || height == 0:
		return errors.New("both sides must be above 0")
	case size.Physical && max(size.Width, size.Height) > maxSideInches*vg.Inch.Points():
		return errors.New("the limit is 200in a side")
	case !size.Physical && max(width, height) > maxSidePixels:
		return errors.New("the limit is 8,192 pixels a side")
	case !size.Physical && (width != math.Trunc(width) || height != math.Trunc(height)):
		return errors.New("pixels are whole; for another unit write 12.5cmx7cm")
	}
	return nil
}

func parseFontSize(text string) (vg.Length, error) {
	points, err := numberIn(minFontPoints, maxFontPoints)(strings.TrimSuffix(text, "pt"))
	return vg.Points(points), err
}

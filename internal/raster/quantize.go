package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A quantizer reduces opaque pictures to 255 colours. It splits the colours into
// clusters, always the one with the largest squared error, at the mean of its
// widest channel. The background stays exact, as does a colour that makes up
// most of its cluster.
//
// It visits each run of equal pixels once. draw.Draw searches the palette for every pixel.
type quantizer struct {
	image   *image.Paletted
	numbers map[uint32]int32 // of the colours, in the order in which they are met
	colors  []colorCount
	runs    []pixelRun
}

type colorCount struct {
	rgb    [3]uint8
	number int32
	pixels int32
}

// A pixelRun is equal pixels, from the end of the run before.
type pixelRun struct{ end, number int32 }

// reduce returns an image that lasts until the next call. Its first colour is the background.
func (q *quantizer) reduce(img *image.RGBA, background color.NRGBA) *image.Paletted {
	if q.image == nil {
		q.image, q.numbers = image.NewPaletted(img.Rect, nil), map[uint32]int32{}
	}
	q.count(img, background)
	indices := make([]uint8, len(q.colors))
	q.image.Palette = color.Palette{background}
	for _, c := range clustersOf(q.colors[1:], maxColors-1) {
		for _, member := range c.colors {
			indices[member.number] = uint8(len(q.image.Palette))
		}
		q.image.Palette = append(q.image.Palette, c.color())
	}
	var start int32
	for _, run := range q.runs {
		pixels, index := q.image.Pix[start:run.end], indices[run.number]
		for i := range pixels {
			pixels[i] = index
		}
		start = run.end
	}
	return q.image
}

// count finds the runs and the colours, of which the background is the first.
func (q *quantizer) count(img *image.RGBA, background color.NRGBA) {
	const bytesPerPixel = 4
	clear(q.numbers)
	q.numbers[packed(background)] = 0
	q.colors, q.runs = append(q.colors[:0], colorCount{}), q.runs[:0]
	for pix, start, end := img.Pix, 0, 0; start < len(pix); start = end {
		pixel := binary.BigEndian.Uint32(pix[start:])
		for end < len(pix) && binary.BigEndian.Uint32(pix[end:]) == pixel {
			end += bytesPerPixel
		}
		number, known := q.numbers[pixel]
		if !known {
			number = int32(len(q.colors))
			q.numbers[pixel] = number
			q.colors = append(q.colors, colorCount{rgb: [3]uint8(pix[start:]), number: number})
		}
		q.colors[number].pixels += int32((end - start) / bytesPerPixel)
		q.runs = append(q.runs, pixelRun{end: int32(end / bytesPerPixel), number: number})
	}
}

// A cluster is colours that share an entry of the palette.
type cluster struct {
	colors       []colorCount
	pixels       int64
	mean         [3]float64
	widest       int     // the channel that varies most
	squaredError float64 // in that channel, over all pixels
}

func clustersOf(colors []colorCount, most int) []cluster {
	if len(colors) == 0 {
		return nil
	}
	clusters := []cluster{newCluster(colors)}
	for len(clusters) < min(most, len(colors)) {
		worst := 0
		for i := range clusters {
			if clusters[i].squaredError > clusters[worst].squaredError {
				worst = i
			}
		}
		low, high := clusters[worst].split()
		clusters[worst] = low
		clusters = append(clusters, high)
	}
	return clusters
}

func newCluster(colors []colorCount) cluster {
	c := cluster{colors: colors}
	// Counted from the first colour, a channel that does not vary has an error of exactly 0.
	first := colors[0].rgb
	var sums, squares [3]int64
	for _, member := range colors {
		c.pixels += int64(member.pixels)
		for channel := range first {
			offset := int64(member.rgb[channel]) - int64(first[channel])
			sums[channel] += int64(member.pixels) * offset
			squares[channel] += int64(member.pixels) * offset * offset
		}
	}
	for channel := range first {
		offset := float64(sums[channel]) / float64(c.pixels)
		c.mean[channel] = float64(first[channel]) + offset
		if squaredError := float64(squares[channel]) - offset*float64(sums[channel]); squaredError > c.squaredError {
			c.widest, c.squaredError = channel, squaredError
		}
	}
	return c
}

// split needs at least two colours, and reorders them.
func (c cluster) split() (low, high cluster) {
	below := 0
	for i, member := range c.colors {
		if float64(member.rgb[c.widest]) < c.mean[c.widest] {
			c.colors[i], c.colors[below] = c.colors[below], member
			below++
		}
	}
	return newCluster(c.colors[:below]), newCluster(c.colors[below:])
}

func (c cluster) color() color.NRGBA {
	for _, member := range c.colors {
		if 2*int64(member.pixels) > c.pixels {
			return color.NRGBA{R: member.rgb[0], G: member.rgb[1], B: member.rgb[2], A: 255}
		}
	}
	return color.NRGBA{R: uint8(c.mean[0] + 0.5), G: uint8(c.mean[1] + 0.5), B: uint8(c.mean[2] + 0.5), A: 255}
}

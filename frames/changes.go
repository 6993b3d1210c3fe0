package frames

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
)

// changes turns the image before into the smallest patch that makes it the
// frame. Its palette ends in "unchanged", which it has wherever they agree.
func changes(before, frame *image.Paletted) *image.Paletted {
	unchanged := uint8(len(frame.Palette))
	if !samePalette(before, frame) {
		reindex(before, frame, unchanged)
	}
	bounds := changedBounds(before.Pix, frame)
	if bounds.Empty() {
		bounds = image.Rect(0, 0, 1, 1) // readers disagree about an empty frame
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		from, to := frame.PixOffset(bounds.Min.X, y), frame.PixOffset(bounds.Max.X, y)
		maskRow(before.Pix[from:to], frame.Pix[from:to], unchanged)
	}
	return before.SubImage(bounds).(*image.Paletted)
}

func samePalette(before, frame *image.Paletted) bool {
	return slices.Equal(before.Palette[:len(before.Palette)-1], frame.Palette)
}

// reindex gives the image before the frame's palette. A colour that is not in
// it gets an index that no pixel of the frame has.
func reindex(before, frame *image.Paletted, missing uint8) {
	var indices [256]uint8
	for old, c := range before.Palette {
		indices[old] = missing
		if index := slices.Index(frame.Palette, c); index >= 0 {
			indices[old] = uint8(index)
		}
	}
	for i, old := range before.Pix {
		before.Pix[i] = indices[old]
	}
	before.Palette = withUnchanged(frame.Palette)
}

func changedBounds(before []uint8, frame *image.Paletted) image.Rectangle {
	width := frame.Rect.Dx()
	bounds := image.Rectangle{Min: frame.Rect.Max}
	for y := range frame.Rect.Dy() {
		old, row := before[y*width:][:width], frame.Pix[y*width:][:width]
		if bytes.Equal(old, row) {
			continue
		}
		bounds.Min.Y, bounds.Max.Y = min(bounds.Min.Y, y), y+1
		// Only the margins outside the bounds so far can widen them.
		if left := bounds.Min.X; !bytes.Equal(old[:left], row[:left]) {
			for left = 0; old[left] == row[left]; {
				left++
			}
			bounds.Min.X = left
		}
		if right := bounds.Max.X; !bytes.Equal(old[right:], row[right:]) {
			for right = width; old[right-1] == row[right-1]; {
				right--
			}
			bounds.Max.X = right
		}
	}
	return bounds
}

// maskRow overwrites the old row, eight pixels at a time: nearly all agree.
func maskRow(old, row []uint8, unchanged uint8) {
	const ones, lows = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	blank := uint64(unchanged) * ones
	x := 0
	for ; x+8 <= len(row); x += 8 {
		old, pixels := old[x:x+8:x+8], binary.LittleEndian.Uint64(row[x:x+8:x+8])
		diff := pixels ^ binary.LittleEndian.Uint64(old)
		if diff == 0 {
			binary.LittleEndian.PutUint64(old, blank)
			continue
		}
		// The top bit of each byte that is not zero, and then all of that byte's bits.
		tops := ((diff&lows + lows) | diff) &^ lows
		changed := (tops >> 7) * 0xff
		binary.LittleEndian.PutUint64(old, pixels&changed|blank&^changed)
	}
	for ; x < len(row); x++ {
		pixel := row[x]
		if pixel == old[x] {
			pixel = unchanged
		}
		old[x] = pixel
	}
}

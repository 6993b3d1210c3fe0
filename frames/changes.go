package frames

import (
	"bytes"
	"encoding/binary"
	"image"
)

// changes returns the smallest patch that turns the pixels before into the
// frame, with the index unchanged wherever they agree. Its pixels are in buffer.
func changes(before []uint8, frame *image.Paletted, unchanged uint8, buffer []uint8) image.Paletted {
	bounds := changedBounds(before, frame)
	if bounds.Empty() {
		bounds = image.Rect(0, 0, 1, 1) // readers disagree about an empty frame
	}
	width := bounds.Dx()
	patch := image.Paletted{Pix: buffer[:width*bounds.Dy()], Stride: width, Rect: bounds}
	for y := range bounds.Dy() {
		at := frame.PixOffset(bounds.Min.X, bounds.Min.Y+y)
		maskRow(patch.Pix[y*width:][:width], before[at:][:width], frame.Pix[at:][:width], unchanged)
	}
	return patch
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

// maskRow copies the pixels that differ, eight at a time: nearly all agree.
func maskRow(patch, old, row []uint8, unchanged uint8) {
	const ones, lows = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	blank := uint64(unchanged) * ones
	for ; len(row) >= 8 && len(old) >= 8 && len(patch) >= 8; patch, old, row = patch[8:], old[8:], row[8:] {
		word, pixels := blank, binary.LittleEndian.Uint64(row)
		if diff := pixels ^ binary.LittleEndian.Uint64(old); diff != 0 {
			changed := ((diff&lows + lows) | diff) >> 7 & ones * 0xff
			word = pixels&changed | blank&^changed
		}
		binary.LittleEndian.PutUint64(patch, word)
	}
	for x, pixel := range row {
		if patch[x] = pixel; pixel == old[x] {
			patch[x] = unchanged
		}
	}
}

package vector

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// A cffFont is a CID-keyed font in the Compact Font Format (Adobe Technical
// Notes 5176 and 5177). Built from outlines, it serves for any kind of font
// file, at the cost of the hints.
type cffFont struct {
	name   string
	glyphs [][]byte // from glyph 1
	bounds image.Rectangle
}

// Operators in a glyph's program.
const (
	cffRLineTo   = 5
	cffRRCurveTo = 8
	cffEndChar   = 14
	cffRMoveTo   = 21
)

// How an operand is written: a small one as a single byte, and others after a prefix.
const (
	cffByteLimit = 107
	cffByteZero  = 139
	cffInt16     = 28
	cffInt32     = 29
)

// Keys in a dictionary. Some take a second byte, after cffEscape.
const (
	cffFontBBox      = 5
	cffEscape        = 12
	cffCharset       = 15
	cffCharStrings   = 17
	cffPrivate       = 18
	cffNominalWidthX = 21
	cffROS           = 30
	cffCIDCount      = 34
	cffFDArray       = 36
	cffFDSelect      = 37
)

func (f *cffFont) add(shape []segment, width float64) {
	program := cffShort(make([]byte, 0, 8*len(shape)+4), int(math.Round(width)))
	var at image.Point
	for _, s := range shape {
		if s.verb == closePath { // every contour closes itself
			continue
		}
		for _, p := range s.points() {
			program = cffShort(program, p.X-at.X)
			program = cffShort(program, p.Y-at.Y)
			at = p
			f.bounds = f.bounds.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		}
		program = append(program, [...]byte{moveTo: cffRMoveTo, lineTo: cffRLineTo, curveTo: cffRRCurveTo}[s.verb])
	}
	f.glyphs = append(f.glyphs, append(program, cffEndChar))
}

func (f *cffFont) encode() []byte {
	const firstString = 391 // those before it are predefined
	count, be := len(f.glyphs)+1, binary.BigEndian
	// One range gives each glyph its own number as CID, and one puts all in font 0.
	charset := be.AppendUint16([]byte{2, 0, 1}, uint16(count-2))
	fdSelect := be.AppendUint16([]byte{3, 0, 1, 0, 0, 0}, uint16(count))
	glyphs := cffIndex(slices.Concat([][]byte{{cffEndChar}}, f.glyphs)...)
	private := cffEntry([]int{0}, cffNominalWidthX)

	// The head points to the parts after it, and its length does not depend on where they are.
	layOut := func(charsetAt int) (head, fdArray []byte) {
		fdSelectAt := charsetAt + len(charset)
		glyphsAt := fdSelectAt + len(fdSelect)
		privateAt := glyphsAt + len(glyphs)
		top := slices.Concat(
			cffEntry([]int{firstString, firstString + 1, 0}, cffEscape, cffROS),
			cffEntry([]int{f.bounds.Min.X, f.bounds.Min.Y, f.bounds.Max.X, f.bounds.Max.Y}, cffFontBBox),
			cffEntry([]int{count}, cffEscape, cffCIDCount),
			cffEntry([]int{charsetAt}, cffCharset),
			cffEntry([]int{fdSelectAt}, cffEscape, cffFDSelect),
			cffEntry([]int{glyphsAt}, cffCharStrings),
			cffEntry([]int{privateAt + len(private)}, cffEscape, cffFDArray),
		)
		version, noSubroutines := []byte{1, 0, 4, 4}, []byte{0, 0}
		head = slices.Concat(version, cffIndex([]byte(f.name)), cffIndex(top),
			cffIndex([]byte("Adobe"), []byte("Identity")), noSubroutines)
		return head, cffIndex(cffEntry([]int{len(private), privateAt}, cffPrivate))
	}
	draft, _ := layOut(0)
	head, fdArray := layOut(len(draft))
	return slices.Concat(head, charset, fdSelect, glyphs, private, fdArray)
}

// cffShort appends an operand of a glyph's program.
func cffShort(program []byte, n int) []byte {
	if -cffByteLimit <= n && n <= cffByteLimit {
		return append(program, byte(n+cffByteZero))
	}
	return append(program, cffInt16, byte(n>>8), byte(n))
}

// cffEntry returns an entry of a dictionary, with operands of a fixed length.
func cffEntry(operands []int, key ...byte) []byte {
	var entry []byte
	for _, n := range operands {
		entry = binary.BigEndian.AppendUint32(append(entry, cffInt32), uint32(n))
	}
	return append(entry, key...)
}

// cffIndex returns items behind their count and their offsets, of 4 bytes each.
func cffIndex(items ...[]byte) []byte {
	const offsetSize = 4
	be, offset := binary.BigEndian, uint32(1)
	index := append(be.AppendUint16(nil, uint16(len(items))), offsetSize)
	index = be.AppendUint32(index, offset)
	for _, item := range items {
		offset += uint32(len(item))
		index = be.AppendUint32(index, offset)
	}
	return append(index, slices.Concat(items...)...)
}

package vector

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"

	"github.com/betaplot/betaplot/internal/typeset"
)

// A subset is the characters of one font that a PDF uses. Their codes count
// from 1 in order of first use, and are also their glyph numbers.
type subset struct {
	face   *sfnt.Font
	number int // among the file's fonts
	chars  []rune
	codes  map[rune]int
}

func (s *subset) code(char rune) int {
	code, known := s.codes[char]
	if !known {
		s.chars = append(s.chars, char)
		code = len(s.chars)
		s.codes[char] = code
	}
	return code
}

// embed writes the subset as a composite font, and returns its object's number.
func (s *subset) embed(file *pdfFile) int {
	var (
		t       tracer
		program = cffFont{name: s.name()}
		widths  buffer
	)
	for _, char := range s.chars {
		width := typeset.Advance(s.face, char) * unitsPerEm
		widths.numbers(2, "", width).add(" ")
		program.add(t.glyph(s.face, char), width)
	}
	id, box := file.next(), program.bounds
	cidFont, descriptor, fontFile, toUnicode := id+1, id+2, id+3, id+4
	file.object(id, "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"+
		"/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
		program.name, cidFont, toUnicode)
	file.object(cidFont, "<</Type/Font/Subtype/CIDFontType0/BaseFont/%s/FontDescriptor %d 0 R/W[1[%s]]"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>", program.name, descriptor, widths)
	// The metrics are required, but with the font at hand they only size a selection.
	file.object(descriptor, "<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[%d %d %d %d]/FontFile3 %d 0 R"+
		"/ItalicAngle 0/Ascent 900/Descent -210/CapHeight 700/StemV 80>>",
		program.name, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, fontFile)
	file.stream(fontFile, "/Subtype/CIDFontType0C", program.encode())
	file.stream(toUnicode, "", s.toUnicode())
	return id
}

// name returns the font's name behind six capitals that depend on the
// characters, so that a document with two figures keeps their subsets apart.
func (s *subset) name() string {
	hash := fnv.New32a()
	hash.Write([]byte(string(s.chars)))
	var tag [6]byte
	for i, sum := 0, hash.Sum32(); i < len(tag); i, sum = i+1, sum/26 {
		tag[i] = 'A' + byte(sum%26)
	}
	name, _ := s.face.Name(nil, sfnt.NameIDPostScript) // the tag alone will do
	name = strings.Map(func(char rune) rune {
		if char <= ' ' || char > '~' || strings.ContainsRune("#%()/<>[]{}", char) {
			return -1
		}
		return char
	}, name)
	const longest = 63 // for a PostScript name
	return string(tag[:]) + "+" + name[:min(len(name), longest)]
}

// toUnicode returns the map by which a reader searches and copies the text.
func (s *subset) toUnicode() []byte {
	const maxBlock = 100
	b := new(buffer).add("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n" +
		"/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n")
	for block := range slices.Chunk(s.chars, maxBlock) {
		b.whole(len(block)).add(" beginbfchar\n")
		for _, char := range block {
			code := s.codes[char]
			b.add("<").hex(byte(code>>8), byte(code)).add("> ").utf16(string(char)).add("\n")
		}
		b.add("endbfchar\n")
	}
	return *b.add("endcmap CMapName currentdict/CMap defineresource pop end end\n")
}

// mayEmbed reports whether the fsType flags of a font file allow a subset of
// its outlines in a document. The first font of a collection speaks for all.
func mayEmbed(file []byte) bool {
	const usage, restricted, noSubset, bitmapOnly = 0x000f, 0x0002, 0x0100, 0x0200
	fonts, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return false
	}
	table, err := fonts[0].RawTable(opentype.MustNewTag("OS/2"))
	const flagsAt = 8
	if err != nil || len(table) < flagsAt+2 {
		return true
	}
	flags := binary.BigEndian.Uint16(table[flagsAt:])
	return flags&usage != restricted && flags&(noSubset|bitmapOnly) == 0
}

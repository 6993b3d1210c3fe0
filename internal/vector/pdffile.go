package vector

import (
	"bufio"
	"compress/zlib"
	"fmt"
	"io"
	"unicode/utf16"
)

// A pdfFile writes numbered objects as they come, and keeps only their offsets.
type pdfFile struct {
	out      *bufio.Writer
	written  int64
	offsets  []int64 // of object i+1
	deflater *zlib.Writer
	deflated buffer
	err      error
}

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriterSize(w, 32<<10)}
	f.deflater, f.err = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	// The bytes in the comment tell programs that copy the file that it is binary.
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	return f
}

func (f *pdfFile) printf(format string, args ...any) {
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.out, format, args...)
		f.written += int64(n)
	}
}

// next returns the first number above the fixed ones and those of all objects so far.
func (f *pdfFile) next() int { return max(len(f.offsets), resourcesObject) + 1 }

func (f *pdfFile) object(id int, format string, args ...any) {
	for len(f.offsets) < id {
		f.offsets = append(f.offsets, 0)
	}
	f.offsets[id-1] = f.written
	f.printf("%d 0 obj\n", id)
	f.printf(format, args...)
	f.printf("\nendobj\n")
}

// stream writes data compressed, with any further entries for its dictionary.
func (f *pdfFile) stream(id int, entries string, data []byte) {
	f.deflated = f.deflated[:0]
	f.deflater.Reset(&f.deflated)
	_, _ = f.deflater.Write(data) // a buffer cannot fail
	f.deflater.Close()
	f.object(id, "<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream",
		entries, len(f.deflated), []byte(f.deflated))
}

func (f *pdfFile) close() error {
	table := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", f.next())
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n",
		f.next(), catalogObject, infoObject, table)
	if f.err != nil {
		return f.err
	}
	return f.out.Flush()
}

func pdfString(plain string) buffer {
	text := buffer("(")
	for _, unit := range utf16.Encode([]rune("\ufeff" + oneLine(plain))) {
		for _, half := range []byte{byte(unit >> 8), byte(unit)} {
			switch half {
			case '(', ')', '\\', '\r':
				text = fmt.Appendf(text, "\\%03o", half)
			default:
				text = append(text, half)
			}
		}
	}
	return append(text, ')')
}

// utf16 adds s as a hexadecimal string, in which nothing needs an escape.
func (b *buffer) utf16(s string) *buffer {
	b.add("<")
	for _, unit := range utf16.Encode([]rune(s)) {
		b.hex(byte(unit>>8), byte(unit))
	}
	return b.add(">")
}

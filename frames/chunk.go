package frames

import (
	"bytes"
	"compress/gzip"
	"iter"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/internal/vector"
)

// chunkLength is how many pictures are compressed together. It is fixed, so that
// the bytes do not depend on the number of cores.
const chunkLength = 48

// A chunk is a run of pictures for the player, as gzipped text.
type chunk struct {
	compressed  []byte
	definitions []string // of the glyphs that it uses
}

// A chunkWriter makes chunks. Each line of one is a piece of SVG, which gets the
// next number from 0, or a picture: a JSON array of the numbers of its pieces.
//
// So a piece that stays, such as a dot of a tally, is written once a chunk.
// gzip alone would miss it, as it looks back only 32 kB.
type chunkWriter struct {
	source    fullSource
	fragments vector.Fragments
	text      []byte
}

func (w *chunkWriter) write(pictures []picture) (chunk, error) {
	numbers := map[string]int{}
	w.text = w.text[:0]
	for _, p := range pictures {
		elements, err := w.source.fragment(&w.fragments, w.source.moving(p))
		if err != nil {
			return chunk{}, err
		}
		list := []byte("[")
		for piece := range pieces(elements) {
			number, known := numbers[piece]
			if !known {
				number = len(numbers)
				numbers[piece] = number
				w.text = append(append(w.text, piece...), '\n')
			}
			list = append(strconv.AppendInt(list, int64(number), 10), ',')
		}
		w.text = append(append(w.text, bytes.TrimSuffix(list, []byte(","))...), "]\n"...)
	}
	return chunk{compressed: compress(w.text), definitions: w.fragments.Definitions()}, nil
}

// pieces yields each element, and a long path in parts, so that one that grows
// at its end keeps the rest. No part of a path can be taken for a picture.
func pieces(elements string) iter.Seq[string] {
	const longest = 1024
	return func(yield func(string) bool) {
		for element := range strings.Lines(elements) {
			rest := strings.TrimSuffix(element, "\n")
			for ; len(rest) > longest && strings.HasPrefix(element, "<path"); rest = rest[longest:] {
				if !yield(rest[:longest]) {
					return
				}
			}
			if !yield(rest) {
				return
			}
		}
	}
}

func compress(text []byte) []byte {
	const level = 4 // higher ones take much longer, for a few percent
	var compressed bytes.Buffer
	// The level is valid, and a buffer cannot fail.
	packer, _ := gzip.NewWriterLevel(&compressed, level)
	_, _ = packer.Write(text)
	_ = packer.Close()
	return compressed.Bytes()
}

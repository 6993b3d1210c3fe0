package frames

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/raster"
)

// pngSignature is a whole text chunk, but for its length and checksum.
const pngSignature = "tEXtSoftware\x00betaplot"

func pngStills(j job) worker {
	renderer := j.renderer(raster.Fine)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(pngBuffer)}
	return func(frame int) ([]byte, error) {
		var file bytes.Buffer
		if err := encoder.Encode(&file, renderer.Render(j.moving(picture{frame: frame}))); err != nil {
			return nil, err
		}
		// image/png writes no metadata, so it goes in after the header chunk.
		const afterHeader, metresPerInch = 33, 0.0254
		perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(j.size.Resolution()/metresPerInch)))
		metadata := slices.Concat(
			pngChunk("pHYs"+string(perMetre)+string(perMetre)+"\x01"),
			pngChunk(pngSignature),
			pngChunk("iTXtDescription\x00\x00\x00\x00\x00"+j.describe(frame)),
		)
		mark, err := j.mark(frame)
		if mark != "" {
			metadata = append(metadata, pngChunk("tEXtComment\x00"+mark)...)
		}
		return slices.Insert(file.Bytes(), afterHeader, metadata...), err
	}
}

// pngChunk frames a four-letter type and its data.
func pngChunk(chunk string) []byte {
	framed := append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4)), chunk...)
	return binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(framed[4:]))
}

// A pngBuffer keeps one worker's compressor from frame to frame.
type pngBuffer struct {
	kept *png.EncoderBuffer
}

func (b *pngBuffer) Get() *png.EncoderBuffer     { return b.kept }
func (b *pngBuffer) Put(kept *png.EncoderBuffer) { b.kept = kept }

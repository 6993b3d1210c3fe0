//go:build consumers

package frames

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"
)

// shownBy returns a function that writes a source, and has a command turn the file into a PNG.
func shownBy(t *testing.T, extension, command string) func(Source) image.Image {
	path := filepath.Join(t.TempDir(), "plot"+extension)
	args := strings.Fields(command)
	args[slices.Index(args, "FILE")] = path
	return func(s Source) image.Image {
		if err := os.WriteFile(path, written(t, extension, s, Pace{}), 0o600); err != nil {
			t.Fatal(err)
		}
		shown, err := exec.CommandContext(t.Context(), args[0], args[1:]...).Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		return must(png.Decode(bytes.NewReader(shown)))
	}
}

func TestConsumerSVGShowsEveryPlotterAsVgimgDoes(t *testing.T) {
	compareEveryPlotter(t, 3, 25, shownBy(t, ".svg", "rsvg-convert --dpi-x 96 --dpi-y 96 FILE"))
}

// poppler moves thin lines onto whole pixels, so it draws finer and the picture is then shrunk.
func TestConsumerPDFShowsEveryPlotterAsVgimgDoes(t *testing.T) {
	show := shownBy(t, ".pdf", "pdftoppm -png -r 384 FILE")
	const meanLimit = 6 // vgimg lets the background through between the cells of a heat map
	compareEveryPlotter(t, meanLimit, 25, func(s Source) image.Image {
		fine, shrunk := show(s), image.NewRGBA(image.Rectangle{Max: small.Pixels()})
		xdraw.BiLinear.Scale(shrunk, shrunk.Rect, fine, fine.Bounds(), xdraw.Src, nil)
		return shrunk
	})
}

func TestConsumerVideoShowsFaintDotsAsVgimgDoes(t *testing.T) {
	show := shownBy(t, ".mp4", "ffmpeg -v error -i FILE -frames:v 1 -c:v png -f image2pipe -")
	got, want := show(only(stackedDots())).At(200, 120), byVgimg(stackedDots()).At(200, 120)
	if colorDifference(got, want) > 4 {
		t.Errorf("the video has %v, want %v", got, want)
	}
}

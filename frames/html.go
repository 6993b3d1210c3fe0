package frames

import (
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"io"
	"strconv"
	"strings"
)

//go:embed player.html
var player string

// writeHTML writes a page that holds the GIF, and a script that cuts it into
// frames for the browser to decode. The delays are in the GIF.
func writeHTML(ctx context.Context, w io.Writer, j job) error {
	steps := make([]string, j.frames)
	for i := range steps {
		steps[i] = strconv.Itoa(j.step(i))
	}
	bg, text := j.background, append(j.inks, color.NRGBA{})[0]
	// The template's values are all replaced in one pass, so text that looks
	// like a placeholder stays text.
	values := strings.NewReplacer(
		"{{language}}", j.language(),
		"{{title}}", html.EscapeString(j.title()),
		"{{description}}", html.EscapeString(j.describe(len(steps)-1)),
		"{{play}}", j.say("Play"),
		"{{pause}}", j.say("Pause"),
		"{{step}}", j.say("Step"),
		"{{background}}", fmt.Sprintf("#%02x%02x%02x", bg.R, bg.G, bg.B),
		"{{text}}", fmt.Sprintf("#%02x%02x%02x", text.R, text.G, text.B),
		"{{steps}}", strings.Join(steps, ","),
		"{{plays}}", strconv.Itoa(j.Pace.Plays),
	)
	before, after, _ := strings.Cut(player, "{{gif}}")
	if _, err := values.WriteString(w, before); err != nil {
		return err
	}
	encoded := base64.NewEncoder(base64.StdEncoding, w)
	if err := writeGIF(ctx, encoded, j); err != nil {
		return err
	}
	if err := encoded.Close(); err != nil {
		return err
	}
	_, err := values.WriteString(w, after)
	return err
}

package frames

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"io"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/vector"
)

var (
	//go:embed player/player.html
	playerPage string
	//go:embed player/player.css
	playerStyle string
	//go:embed player/player.js
	playerScript string
)

// playerData is what player.js reads. JSON has bytes in base 64.
type playerData struct {
	Plays   int        `json:"plays"`
	Frames  []byte     `json:"frames"`  // gzipped JSON, a playerFrame for each
	Layouts [][][]byte `json:"layouts"` // the chunks of each svg element
}

type playerFrame struct {
	Step         int    `json:"step"`
	Caption      string `json:"caption"`
	Description  string `json:"description"`
	Milliseconds []int  `json:"milliseconds"` // for each glide, and then for the frame itself
}

// A page is the parts of the player that come from drawing.
type page struct {
	stills      strings.Builder // an svg element for each layout, which shows the last frame
	definitions []string
	layouts     [][][]byte
}

// writeHTML writes a player that needs no other file.
func writeHTML(ctx context.Context, w io.Writer, j job) error {
	var p page
	layouts := j.layouts()
	for i, s := range layouts {
		// The layouts share the progress.
		report := func(pictures int) { j.report((i*j.frames + j.framesBefore(pictures)) / len(layouts)) }
		if err := p.add(ctx, s, j.pictures, report); err != nil {
			return err
		}
	}
	frames, err := json.Marshal(j.playerFrames())
	if err != nil {
		return err
	}
	data, err := json.Marshal(playerData{Plays: j.Pace.Plays, Frames: compress(frames), Layouts: p.layouts})
	if err != nil {
		return err
	}
	slices.Sort(p.definitions)
	values := []string{
		"{{style}}", playerStyle,
		"{{script}}", playerScript,
		"{{stills}}", p.stills.String(),
		"{{definitions}}", strings.Join(slices.Compact(p.definitions), ""),
		"{{data}}", string(data),
	}
	for name, text := range j.playerTexts() {
		values = append(values, "{{"+name+"}}", html.EscapeString(text))
	}
	// All are replaced in one pass, so text that looks like a placeholder stays text.
	_, err = strings.NewReplacer(values...).WriteString(w, playerPage)
	return err
}

// layouts returns the source and, if it has one that plays alike, its layout for a phone.
func (j job) layouts() []fullSource {
	const phoneWidth = 400 // pixels; a source no wider needs no other layout
	responsive, ok := j.source.(Responsive)
	if !ok || j.size.Extent().X <= phoneWidth*j.size.Dot() {
		return []fullSource{j.fullSource}
	}
	phone, err := responsive.ForPhone()
	if err != nil || phone == nil || !sequenceOf(phone).equal(sequenceOf(j.source)) {
		return []fullSource{j.fullSource}
	}
	return []fullSource{j.fullSource, withDefaults(phone)}
}

// add draws a layout.
func (p *page) add(ctx context.Context, s fullSource, pictures []picture, report func(pictures int)) error {
	var fragments vector.Fragments
	backdrop, err := s.fragment(&fragments, s.drawBackdrop)
	if err != nil {
		return err
	}
	last, err := s.fragment(&fragments, s.moving(picture{frame: s.frames - 1}))
	if err != nil {
		return err
	}
	// The inner svg keeps marks from spilling into the margins round the picture.
	const still = `<svg viewBox="0 0 %.2[1]f %.2[2]f" style="--height:%.2[2]fpt" aria-hidden="true">` +
		`<svg width="%.2[1]f" height="%.2[2]f"><rect class="paper" width="100%%" height="100%%"/>` +
		"\n" + `%[3]s<g class="moving">%[4]s</g></svg></svg>` + "\n"
	fmt.Fprintf(&p.stills, still, s.size.Extent().X, s.size.Extent().Y, backdrop, last)
	p.definitions = append(p.definitions, fragments.Definitions()...)

	runs := slices.Collect(slices.Chunk(pictures, chunkLength))
	newWorker := func() func(run int) (chunk, error) {
		w := chunkWriter{source: s}
		return func(run int) (chunk, error) { return w.write(runs[run]) }
	}
	var chunks [][]byte
	err = inOrder(ctx, s, len(runs), newWorker, func(run int, r chunk) error {
		chunks, p.definitions = append(chunks, r.compressed), append(p.definitions, r.definitions...)
		report(run*chunkLength + len(runs[run]))
		return nil
	})
	p.layouts = append(p.layouts, chunks)
	return err
}

// playerFrames returns where the player stops: at each frame, and at each picture that stays before one.
func (j job) playerFrames() (stops []playerFrame) {
	staged, _ := j.source.(Staged)
	var milliseconds []int
	for i, p := range j.pictures {
		milliseconds = append(milliseconds, j.ticks[i]*1000/gifTicksPerSecond)
		stop := playerFrame{Step: j.step(p.frame), Caption: j.caption(p.frame), Milliseconds: milliseconds}
		var stay float64
		switch {
		case !p.gliding:
			stop.Description = j.description(p.frame)
		case staged != nil:
			stay, stop.Description = staged.Stay(p.frame, p.glide)
		}
		if !p.gliding || stay > 0 {
			stops, milliseconds = append(stops, stop), nil
		}
	}
	return stops
}

// description is never empty, since the picture needs a name.
func (j job) description(frame int) string { return cmp.Or(j.describe(frame), j.caption(frame)) }

// playerTexts returns the plain text for the page's placeholders.
func (j job) playerTexts() map[string]string {
	bg, extent, scheme := j.background, j.size.Extent(), "light"
	const midGrey = 128
	if color.GrayModel.Convert(bg).(color.Gray).Y < midGrey {
		scheme = "dark"
	}
	texts := map[string]string{
		"language":    j.language(),
		"title":       cmp.Or(j.title(), "Animation"),
		"description": j.description(j.frames - 1),
		"background":  fmt.Sprintf("#%02x%02x%02x", bg.R, bg.G, bg.B),
		"scheme":      scheme,
		"ratio":       fmt.Sprintf("%.4f", extent.X/extent.Y),
	}
	for _, control := range []string{"Play", "Pause", "Step", "Previous", "Next", "Full screen"} {
		texts[control] = j.say(control)
	}
	return texts
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/internal/staged"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

// An output is one -o of a figure.
type output struct {
	name   string
	format frames.Format
	series *staged.Series // nil for a single file
	layout render.Layout
	steps  []int
	sheet  *render.Sheet
}

func (o output) isStill() bool { return !o.format.Animated() && o.series == nil }

// isOnePicture reports whether an output has no pages or numbered files.
func isOnePicture(o output) bool { return o.format.Animated() || o.series == nil && !o.format.Paged() }

func (r *request) parseOutputs() ([]output, error) {
	if len(r.outputs) == 0 {
		return nil, wrongCall(fmt.Sprintf("-o: name a file to write, as in: betaplot %s -o %[1]s.gif", r.command.Name))
	}
	if err := r.checkStandardOutput(); err != nil {
		return nil, err
	}
	var outputs []output
	for _, name := range r.outputs {
		o, err := r.parseOutput(name)
		if err != nil {
			return nil, wrongCall(fmt.Sprintf("-o %s: %v", name, err))
		}
		outputs = append(outputs, o)
	}
	return outputs, r.checkHeeded(outputs)
}

// checkHeeded refuses every flag that none of the outputs heeds.
func (r *request) checkHeeded(outputs []output) error {
	some := func(is func(o output) bool) bool { return slices.ContainsFunc(outputs, is) }
	var (
		hasFormat = some(func(o output) bool { return o.format.Extension == "."+r.format })
		hasFont   = some(func(o output) bool { return o.format.Extension != ".tex" })
		plays     = some(func(o output) bool { return o.format.Animated() })
		loops     = some(func(o output) bool { return o.format.Loops })
		hasStills = some(func(o output) bool { return !o.format.Animated() })
		hasPages  = some(func(o output) bool { return o.isStill() && o.format.Paged() })
		usesDPI   = some(func(o output) bool {
			return o.format.Raster == r.look.Size.Physical || o.format.Extension == ".png"
		})
	)
	return cmp.Or(
		r.only(!some(func(o output) bool { return o.isStill() && !o.format.Paged() }),
			"its stages need a .pdf, an animation, or a name like stage-%d.png", "reveal"),
		r.only(!r.look.Reveal || r.layout == "pages", "the stages of --reveal are pages or files", "layout"),
		r.only(hasFormat, "every output's name ends in another format", "format"),
		r.only(r.command.Shows(r.look, "interval"), "no interval is drawn; add --show interval", "level", "interval"),
		r.only(!r.hasData() || r.command.Shows(r.look, "truth"),
			"with data it only marks the true value, which this figure does not show", "mu"),
		r.only(hasFont, "a .tex figure is set in the document's font", "font"),
		r.only(plays, "it applies only to .gif, .html, .mp4 and .webm", "fps", "duration", "hold"),
		r.only(loops, "it applies only to .gif and .html", "loop"),
		r.only(hasStills, "it applies only to .png, .svg, .pdf and .tex", "transparent"),
		r.only(some(output.isStill), "it applies only to a single .png, .svg, .pdf or .tex", "layout", "columns"),
		r.only(r.layout != "pages" || hasPages,
			"pages need a .pdf; for a file a step, write a name like step-%03d.png", "layout"),
		r.only(r.look.Series != render.SeriesPages || !some(isOnePicture),
			"pages need a .pdf, or a name like group-%02d.png for a file each", "series"),
		r.only(r.look.Series != render.SeriesPages, "--series pages draws only the last step", "layout"),
		r.only(usesDPI,
			"it changes nothing here: it sets a PNG's resolution, or converts between pixels and paper", "dpi"),
	)
}

// checkCompared refuses the flags that rank groups or series, where a figure has none to rank.
func (r *request) checkCompared(outputs []output, groups int) error {
	isAsked := slices.Contains(r.look.Show, "best")
	isOneCoin := !r.hasData() && len(r.mus) < 2
	statesBest := func(o output) bool {
		isApart := o.layout == render.Grid && len(o.steps) == 1 || r.look.Series == render.SeriesPages
		isUsual := r.command.Shows(r.look, "best") && !isOneCoin && !isApart
		return (isAsked || isUsual) && r.command.Shows(r.look, "numbers") && o.layout != render.Ridges
	}
	needsGroups := "it needs " + flagsFor(table.NeedGroups)
	return cmp.Or(
		r.only(groups > 1, needsGroups, "best"),
		r.only(groups > 1 || !isAsked, "for best, "+needsGroups, "show"),
		r.only(using(render.UsesControl)(r.command) || slices.ContainsFunc(outputs, statesBest),
			"no chance of being best is printed; --show best adds it, except in ridges or with --hide numbers", "best"),
		r.only(groups > 1 || len(r.look.Priors) > 1, "it needs several groups or priors", "sort"),
	)
}

func (r *request) parseOutput(name string) (output, error) {
	format, err := frames.FormatOf(name)
	if err != nil && r.format != "" {
		format, err = frames.FormatOf("." + r.format)
	}
	if err != nil && name == standardOutput {
		names := strings.Join(figureFormatNames(), ", ")
		return output{}, errors.New("standard output needs --format, one of " + names)
	}
	series, badPattern := staged.ParseSeries(name)
	if err := cmp.Or(err, badPattern); err != nil {
		return output{}, err
	}
	if series != nil && format.Animated() {
		return output{}, errors.New("only stills can be numbered; use .png, .svg, .pdf or .tex")
	}
	return output{name: name, format: format, series: series}, nil
}

// checkStandardOutput refuses to run two outputs together in one stream.
func (r *request) checkStandardOutput() error {
	first := slices.Index(r.outputs, standardOutput)
	if slices.Contains(r.outputs[first+1:], standardOutput) {
		return wrongCall("-o -: " + staged.ErrTwice.Error())
	}
	return nil
}

func figureFormatNames() (names []string) {
	for _, f := range frames.Formats() {
		names = append(names, strings.TrimPrefix(f.Extension, "."))
	}
	return names
}

// arrange settles an output's steps and layout, given the steps chosen, if any.
func (r *request) arrange(o *output, f flips, chosen []int) {
	series := len(f.Sample) * max(1, len(r.look.Priors))
	defaultSteps := sample.Sample.PanelSteps
	switch {
	case r.look.Reveal, r.look.Series == render.SeriesPages:
		defaultSteps = lastStep
	case !o.isStill(), r.layout == "pages" && o.format.Paged():
		defaultSteps = sample.Sample.AnimationSteps
	case r.layout == "overlay":
		o.layout, defaultSteps = render.Overlay, sample.Sample.OverlaySteps
	case r.layout == "ridges":
		o.layout = render.Ridges
	case r.layout == "grid" && (series == 1 && r.command.Uses&render.UsesChain == 0 || r.look.Chain):
		o.layout = render.Grid
	case r.layout == "grid", len(chosen) > 1:
		o.layout, defaultSteps = render.Grid, lastStep
	default:
		defaultSteps = lastStep
	}
	if o.steps = chosen; chosen == nil {
		o.steps = defaultSteps(f.Sample, f.last)
		// Rather than refuse a short duration, leave out steps that nobody chose.
		const fastestFPS, easyFPS = 50, 25
		seconds := r.pace.Duration.Seconds()
		if o.format.Animated() && seconds > 0 && float64(len(o.steps)) > fastestFPS*seconds {
			o.steps = f.LogSteps(f.last, max(2, int(easyFPS*seconds)))
		}
	}
}

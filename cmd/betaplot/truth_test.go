package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
)

// A pictureCheck finds one kind of fault from what was drawn.
type pictureCheck struct {
	name string
	find func(*picture) []string
}

var pictureChecks = []pictureCheck{
	{"stray ink", strayInk},
	{"illegible text", illegibleText},
	{"misplaced number", misplacedNumbers},
	{"wrong formula", wrongFormulas},
	{"number in a glide", numbersInGlides},
	{"mark off its curve", marksOffCurves},
	{"two-peaked binomial", twoPeakedBinomials},
	{"verdict", verdicts},
	{"unscaled likelihood", unscaledLikelihoods},
	{"false key", falseKeys},
	{"false heading", falseHeadings},
	{"stray name", strayNames},
	{"name in a fill", namesInFills},
	{"partial legend", partialLegends},
	{"uneven numbers", unevenNumbers},
	{"uneven probabilities", unevenProbabilities},
	{"unnamed bar", unnamedBars},
	{"mixed formats", mixedFormats},
	{"percent for points", percentForPoints},
	{"rough curve", roughCurves},
	{"lost mark", lostMarks},
	{"lost to limits", lostToLimits},
	{"empty axis", emptyAxes},
	{"unshifted logs", unshiftedLogs},
	{"squeezed data", squeezedData},
	{"undescribed number", undescribedNumbers},
}

// A sweptCall is a command line and its sheet.
type sweptCall struct {
	args  []string
	sheet *render.Sheet
}

func (c *sweptCall) figure() string { return c.args[0] }

func (c *sweptCall) has(arg string) bool { return slices.Contains(c.args, arg) }

// isInPoints reports whether the call's differences are in percentage points.
func (c *sweptCall) isInPoints() bool {
	return c.figure() == "difference" && c.sheet.Words.InPercent && !c.has("--relative")
}

func (c *sweptCall) extension() string { return filepath.Ext(c.args[slices.Index(c.args, "-o")+1]) }

func (c *sweptCall) hasPixels() bool { return c.extension() == ".png" || c.extension() == ".gif" }

// pixel returns the size of one or, for a format that has none, of one on a screen.
func (c *sweptCall) pixel() vg.Length {
	if c.hasPixels() {
		return vg.Inch / vg.Length(c.sheet.Size.Resolution())
	}
	return c.sheet.Size.Dot()
}

// eachPicture visits every frame, stage and glide, in the order in which they are shown.
func (c *sweptCall) eachPicture(visit func(*picture)) {
	var before *picture
	var glides []*picture
	for frame := range c.sheet.Frames() {
		for i := range c.sheet.Glides(frame) + 1 {
			now := c.capture(frame, i)
			if now.isGlide {
				glides = append(glides, now)
				continue
			}
			for _, glide := range glides {
				glide.before, glide.after = before, now
				visit(glide)
			}
			visit(now)
			before, glides = now, nil
		}
	}
}

// check reports the first fault of each kind in a call's pictures, and in those that its page has for a phone.
func (c *sweptCall) check(t *testing.T, more ...pictureCheck) {
	t.Helper()
	sheets := map[string]*render.Sheet{"": c.sheet}
	if c.extension() == ".html" {
		if narrow, err := c.sheet.ForPhone(); err == nil {
			sheets[" on a phone"] = narrow.(*render.Sheet)
		}
	}
	for device, sheet := range sheets {
		checks := slices.Concat(pictureChecks, more)
		(&sweptCall{args: c.args, sheet: sheet}).eachPicture(func(p *picture) {
			checks = slices.DeleteFunc(checks, func(check pictureCheck) bool {
				faults := check.find(p)
				if len(faults) > 0 {
					t.Errorf("%s: %s, %s%s\nbetaplot %s", check.name, faults[0], p.when(), device, quoted(c.args))
				}
				return len(faults) > 0
			})
		})
	}
}

func (p *picture) when() string {
	if !p.isFrame {
		return fmt.Sprint("on the way to frame ", p.frame)
	}
	return fmt.Sprint("in frame ", p.frame)
}

// quoted returns arguments as a shell takes them.
func quoted(args []string) string {
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.ContainsAny(arg, ` ()*$\<&`) {
			args[i] = "'" + arg + "'"
		}
	}
	return strings.Join(args, " ")
}

// hardCalls are ordinary calls whose pictures easily mislead.
var hardCalls = []string{
	"posterior -o a.gif",
	"predict -o a.gif",
	"posterior --prior point(0.5)+truncate(beta(2,2),0.5,1) --counts 6/9",
	"posterior --counts Placebo:162/18325 --counts Vaccine:8/18198 --outcomes cases,,people",
	"update --prior point(0.25)+point(0.5)+point(0.75) --counts 7/10",
	"update --prior point(0.25)+point(0.5)+point(0.75) --counts 7/10 --layout grid",
	"update --prior 5,5 --sequence HHTHHTHHTH --show legend --steps 5,10 --layout grid",
	"evidence --counts 44/60 --prior 1000,1",
	"posterior --sequence HTTH -o a.html",
	"posterior --flips 0 --prior 1,5 --prior 3,7 --prior 5,5 --layout grid --show map",
	"update --prior 1,10 --counts 1/10 --counts 17/20 --chain --steps 10,30",
	"posterior --counts 3/10000",
	"estimates --prior 5,5 --size 8cmx5cm --lang ru",
	"estimates --prior 5,5 --size 8cmx5cm --lang ru --flips 40 -o a.gif",
	"update --prior 2,2 --counts Ben:7/20 --counts Ed:7/20 --layout grid",
	"intervals --counts A:3/40 --counts B:21/310 --null 0.05",
	"difference --counts A:0/50 --counts B:5/50 --relative",
	"update --prior 5,5 --counts 1/10 --layout grid --columns 1 --show interval --interval hdi",
	"difference --counts old:120/1000 --counts new:150/1000",
	"difference --counts old:120/1000 --counts new:150/1000 --percent --size 6cmx4cm",
	"posterior --counts 325/500 --range 0.45,0.55",
	"posterior --counts 0/30",
	"posterior --flips 0 --prior beta(10,20)+beta(20,10)",
	"difference --data ../../docs/data/arms.csv --column sales --trials visits --by arm --time date " +
		"--outcomes sales,,visits --percent --relative -o a.gif",
	"difference --counts A:0/50 --counts B:5/50 --relative --prior grid(11)",
	"likelihood --counts A:3/10 --counts B:30/100 --counts C:300/1000",
	"update --counts 20/100 --prior uniform(0.5,1)",
	"predict --counts 4/15 --size 12cmx7cm --theme print --lang ru",
	"update --prior grid(11) --counts 6/9 --size 12cmx7cm --theme print",
	"update --prior 2*point(0.25)+point(0.5)+point(0.75) --counts 7/10",
	"posterior --series overlay --runs 4 --flips 25 --prior beta(6,14)+beta(14,6) --interval hdi -o a.html",
	"update --prior 20,20 --counts 1/5 --counts 300/1000 --counts 900/1000 --show interval,sd -o a.gif",
	"update --counts 5/8 --prior 1,1 --prior point(0.2)+point(0.5) --layout grid --size 401x703",
	"posterior --counts A:12/100 --counts B:30/100 --counts C:21/100 -o a.svg",
}

func TestSweepOfHardCalls(t *testing.T) {
	for _, line := range hardCalls {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			args := strings.Fields(line)
			if !slices.Contains(args, "-o") {
				args = append(args, "-o", "a.png")
			}
			o, err := composed(args)
			if err != nil {
				t.Fatal(line, err)
			}
			(&sweptCall{args: args, sheet: o.sheet}).check(t)
		})
	}
}

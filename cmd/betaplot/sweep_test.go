package main

import (
	"cmp"
	"errors"
	goflag "flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

var sweepCalls = goflag.Int("sweep", 200, "the number of random calls in TestSweep")

// shapedPriors has one of each kind that is no Beta.
var shapedPriors = []string{
	"0.1*point(0.2)+0.25*point(0.5)+0.65*point(0.8)", "grid(20)", "grid(1000,triangle(0.3))", "point(0.5)",
	"beta(6,14)+beta(14,6)", "point(0.5)+beta(10,10)", "beta(2,2)+0.01*beta(9000,1000)", "uniform(0.5,1)",
	"truncate(beta(2,2),0.25,0.75)", "triangle(0.5)", "histogram(1,5,0,2)", "Peaked:density(exp(-5*abs(x-0.5)))",
}

// randomCall returns a call that is valid, though it may not fit its size.
// Underscores stand for spaces within an argument.
func randomCall(seed uint64) []string {
	random := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return " " + choices[random.IntN(len(choices))] }
	maybe := func(odds int, choices ...string) string {
		if random.IntN(odds) > 0 {
			return ""
		}
		return pick(choices...)
	}
	figures := render.Figures()
	figure := figures[random.IntN(len(figures))]
	uses := func(feature render.Feature, flags string) string {
		if figure.Uses&feature == 0 {
			return ""
		}
		return flags
	}

	flips := pick("--flips 0", "--flips 1", "--flips 7", "--flips 40", "--flips 300", "--flips 2500", "--flips 1e6") +
		pick("", "", "--mu 0", "--mu 1", "--mu 1e-5", "--mu 0.97",
			"--mu A:0.12 --mu A_rather_long_name_for_a_group:0.15")
	if figure.Uses&render.UsesData != 0 {
		flips = pick(flips, flips, flips+pick("--runs 2", "--seed 5"),
			"--sequence HHHTHTTH", "--runs 4 --flips 25", "--counts 3/3",
			"--counts 12/20 --counts 0/500 --counts 7e8/8e8", "--counts 1e9/1e9", "--counts 10/1e9",
			"--counts A:0/0 --counts B:5e8/1e9 --counts C:1/9")
	}
	if figure.Uses&render.UsesControl != 0 {
		flips = pick("--flips 40 --runs 3", "--flips 30 --runs 5", "--flips 2500 --mu A:0.03 --mu B:0.035", "--flips 1e6 --mu A:0 --mu B:1e-5",
			"--counts A:0/0 --counts B:5e8/1e9 --counts C:1/9", "--counts A:120/1000 --counts B:150/1000 --control B")
		flips += maybe(2, "--relative") + maybe(6, "--null -0.02", "--range -1%,1%")
	}
	if figure.Uses&render.UsesSampler != 0 {
		flips = pick("", "--flips 0", "--flips 40 --mu 0.97", "--flips 1e6 --mu 1e-5", "--sequence HHHTHTTH", "--counts 3/3",
			"--counts 6/9 --seed 5", "--counts 1e9/1e9", "--counts 10/1e9") +
			maybe(2, "--draws 1", "--draws 15", "--draws 120", "--draws 20000") +
			pick("", "--method rejection", "--method metropolis"+maybe(3, "--proposal 0.01", "--proposal 1"))
	}
	prior := func() string {
		if random.IntN(3) == 0 {
			return " --prior" + pick(shapedPriors...)
		}
		return " --prior" + pick("1,1", "jeffreys", "5,5", "0.001,0.001", "9999,1", "1e9,1e9", "0.001,1e9", "1e9,0.3",
			"1.001,40", "Expert:q50=0.3,q90=0.5", `\(H₁\):3,3`)
	}
	priors := pick("", prior(), prior(), prior()+prior())
	if strings.Contains(flips, "--runs 2") || !strings.ContainsAny(flips, ":u") {
		priors += maybe(4, "--prior 2,8")
	}
	if figure.MaxSeries == 1 {
		priors = maybe(2, prior())
	}
	if figure.MaxSeries > 1 && !strings.ContainsAny(flips, ":/H") && !strings.Contains(flips, "1e6") {
		flips += maybe(2, "--runs 12", "--runs 33")
	}
	interval := maybe(3, "--interval hdi", "--level 0.5", "--level 99.9999% --interval hdi",
		"--level 0.5,0.89,0.99", "--interval eti,hdi")
	if !figure.Shows(render.Options{}, "interval") {
		interval = ""
	}
	questions := uses(render.UsesPriors, priors) + interval +
		uses(render.UsesNull, maybe(4, "--null 0.5", "--null 1e-9")) +
		uses(render.UsesRange, maybe(5, "--range 0.45,0.55", "--range 0,1/3")) +
		uses(render.UsesNext, maybe(2, "--next 1", "--next 60", "--next 10000")) +
		uses(render.UsesChain, maybe(2, "--chain")) +
		uses(render.UsesMark, maybe(2, "--mark 3:", "--mark 0", "--mark 1:20"))

	if figure.Uses&render.UsesSampler != 0 && strings.Contains(questions, "--mark") && !strings.Contains(questions, "--next") {
		questions += " --next 5"
	}

	still := pick("-o x.png", "-o x.svg", "-o x.pdf", "-o x.tex") + maybe(6, "--transparent")
	output := pick(still, still, still+" --layout grid", still+pick("--steps log:4", "--steps log:12"),
		"--steps log:6 --layout pages -o x.pdf", "-o x.pdf"+uses(render.UsesStages, " --reveal"),
		"--steps log:20"+pick("-o x.gif", "-o x.html", "-o x%d.png"),
		still+uses(render.UsesStacking, pick("--layout overlay", "--layout ridges")))
	switch {
	case strings.Contains(output, "--layout") || strings.Contains(output, "--reveal") || figure.MaxSeries == 1:
	case figure.Uses&render.UsesRows != 0:
		output += maybe(3, "--series rows", "--series rows --sort mean", "--series rows --sort name")
		if !hasSeveralSeries(flips + questions) {
			output, _, _ = strings.Cut(output, " --sort")
		}
	case strings.Contains(output, "x.pdf"):
		output += maybe(2, "--series pages", "--series overlay")
	}
	look := maybe(2, "--size 6cmx4cm", "--size 6cmx6cm", "--size 12cmx7cm", "--size 1920x1080",
		"--size 401x703", "--size 1200x300", "--size 320x200") +
		maybe(3, "--theme dark", "--theme print") + maybe(3, "--lang ru") + maybe(2, "--axes fixed", "--axes follow") +
		maybe(5, `--title 95%_<b>_&_$x$_\input,_in_a_title_that_goes_on_for_long_enough_to_need_a_second_line`,
			"--symbol θ --outcomes cured,ill", "--xlabel x --ylabel a_long_label_for_the_y_axis",
			`--title Bayes:_\(L(\theta)\propto\theta^{k}(1-\theta)^{N-k}\),_with_αₙ --symbol θ̂`,
			`--xlabel \(\hat\theta^2\) --ylabel \(p(\theta;\bar_xₙ)\) --symbol \(\tilde\pi\)`) +
		maybe(8, "--font-size 7", "--font-size 14") + maybe(8, "--xlim 0.2,0.4", "--xlim 0.5,200") +
		maybe(4, "--style testdata/course.toml", "--style testdata/maths.toml", "--percent") +
		maybe(4, "--hide "+figure.DefaultParts()[random.IntN(len(figure.DefaultParts()))])
	if len(figure.Extras) > 0 && !strings.Contains(flips, "--counts") {
		look += maybe(3, "--show "+figure.Extras[random.IntN(len(figure.Extras))])
	}
	if figure.MaxSeries <= 1 && !strings.Contains(output, "ridges") {
		limits := maybe(8, "--ylim 0.1,0.9", "--ylim 2,30")
		// Limits on y turn rows into an overlay, which lostToLimits must draw without them too.
		if limits != "" && figure.Uses&render.UsesRows != 0 && !strings.Contains(output, "--layout grid") &&
			!strings.Contains(output, "--series") {
			limits += " --series overlay"
		}
		look += limits
	}
	if figure.Name != "update" || !strings.Contains(look, "--hide likelihood") {
		look += uses(render.UsesScale, maybe(2, "--likelihood sequence", "--likelihood binomial", "--likelihood scaled"))
	}
	if slices.Contains(figure.Extras, "odds") && strings.Contains(questions, "--range") {
		look += maybe(2, "--show odds")
	}
	args := strings.Fields(figure.Name + flips + questions + output + look)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "_", " ")
	}
	return args
}

// hasSeveralSeries reports whether the flags of a random call give several groups or priors.
func hasSeveralSeries(flags string) bool {
	return strings.Contains(flags, "--runs") || strings.Contains(flags, " B:") ||
		strings.Count(flags, "--mu") > 1 || strings.Count(flags, "--prior") > 1
}

// isForeseen reports whether an error is about what the generator cannot know:
// that there is no room, nothing to show, or a choice that the figure refuses.
func isForeseen(err error) bool {
	if option, ok := errors.AsType[*render.OptionError](err); ok {
		return slices.Contains(strings.Fields("size show runs layout ylim axes interval range method"), flagOf(option.Option))
	}
	_, isWrongCall := errors.AsType[wrongCall](err)
	return isWrongCall && (strings.Contains(err.Error(), "no interval is drawn") ||
		strings.Contains(err.Error(), "does not show"))
}

func TestSweep(t *testing.T) {
	var costs []callCost
	for seed := range uint64(*sweepCalls) {
		args := randomCall(seed)
		t.Run("", func(t *testing.T) {
			var o output
			var err error
			cost := costOf(args, func() {
				if o, err = composed(args); err == nil {
					err = o.format.Write(t.Context(), io.Discard, o.sheet, frames.Options{})
				}
			})
			if isForeseen(err) {
				return
			}
			if costs = append(costs, cost); err != nil {
				t.Fatalf("%v\nbetaplot %s", err, quoted(args))
			}
			(&sweptCall{args: args, sheet: o.sheet}).check(t)
		})
	}
	logDearest(t, costs)
	refused := *sweepCalls - len(costs)
	if t.Logf("%d of %d calls were refused", refused, *sweepCalls); refused > *sweepCalls/6 {
		t.Error("too many for the sweep to mean much")
	}
}

// A callCost is what it took to compose and write a call's file.
type callCost struct {
	args      []string
	time      time.Duration
	allocated uint64 // bytes
}

func costOf(args []string, work func()) callCost {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	work()
	taken := time.Since(start)
	runtime.ReadMemStats(&after)
	return callCost{args: args, time: taken, allocated: after.TotalAlloc - before.TotalAlloc}
}

// logDearest lists the slowest calls and those that allocate most, which -v shows.
func logDearest(t *testing.T, costs []callCost) {
	t.Helper()
	const listed, megabyte = 5, 1 << 20
	list := func(title string, order func(a, b callCost) int) {
		slices.SortFunc(costs, order)
		for _, c := range costs[:min(listed, len(costs))] {
			t.Logf("%s: %v, %d MB: betaplot %s", title, c.time.Round(time.Millisecond), c.allocated/megabyte, quoted(c.args))
		}
	}
	list("slowest", func(a, b callCost) int { return cmp.Compare(b.time, a.time) })
	list("most allocating", func(a, b callCost) int { return cmp.Compare(b.allocated, a.allocated) })
}

// randomAnimation returns a call whose steps follow one another closely, as they do by default.
func randomAnimation(seed uint64) []string {
	random := rand.New(rand.NewPCG(seed, 2))
	pick := func(choices ...string) string { return " " + choices[random.IntN(len(choices))] }
	figures := render.Figures()
	figure := figures[seed%uint64(len(figures))]
	call := figure.Name + " -o x.gif --flips" + pick("25", "60", "120") +
		pick("", "", "--mu 0.5", "--mu 0.05", "--mu 0.9", "--mu A:0.3 --mu B:0.5") +
		pick("", "", "", "--lang ru", "--size 480x360")
	if figure.Uses&render.UsesSampler != 0 {
		call = figure.Name + " -o x.gif --draws" + pick("40", "300") + pick("", "--method rejection", "--next 10", "--lang ru")
	}
	if figure.Uses&render.UsesControl != 0 && !strings.Contains(call, "A:") {
		call += " --runs 2"
	}
	if figure.Uses&render.UsesData != 0 {
		call += fmt.Sprint(" --seed ", seed)
	}
	if figure.Uses&render.UsesPriors != 0 {
		call += pick("", "--prior 5,5", "--prior jeffreys", "--prior 2,8", "--prior"+pick(shapedPriors...))
	}
	if figure.Uses&render.UsesScale != 0 {
		call += pick("", "--likelihood sequence", "--likelihood binomial")
	}
	return strings.Fields(call)
}

func TestSweepOfMotion(t *testing.T) {
	const (
		callsPerAnimation = 12
		longestMove       = 9 // em in one picture, which the MLE takes when a second flip halves it
	)
	for seed := range uint64(*sweepCalls / callsPerAnimation) {
		args := randomAnimation(seed)
		t.Run("", func(t *testing.T) {
			t.Parallel()
			o, err := composed(args)
			if err != nil {
				t.Fatal(args, err)
			}
			before := &picture{}
			(&sweptCall{args: args, sheet: o.sheet}).check(t, pictureCheck{"jump", func(now *picture) []string {
				faults := now.jumps(before, longestMove)
				before = now
				return faults
			}})
		})
	}
}

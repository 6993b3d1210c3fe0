//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

const (
	betaplot     = "bin/betaplot "
	flips300     = " bench/peers/flips300.txt "
	referenceJob = betaplot + "posterior --mu 1/3 --size 800x450 --data" + flips300
)

func python() string { return cmp.Or(os.Getenv("PYTHON"), "/usr/bin/python3") }

func (b bench) reference() {
	const job = referenceJob + "--fps 20 -o @0.gif"
	t := b.medians(5, job, "gnuplot -c bench/peers/job.gp"+flips300+"@1.gif",
		python()+" bench/peers/mpl.py"+flips300+"@2.gif blit")
	header("program", "time", "× betaplot", "memory", "GIF")
	for i, name := range []string{"betaplot", "gnuplot", "matplotlib with ffmpeg"} {
		fmt.Printf("| %s | %v | %.1f | %.0f MB | %.2f MB |\n",
			name, t[i], t[i].seconds/t[0].seconds, t[i].megabytes, b.megabytesOf(fmt.Sprint(i, ".gif")))
	}
	const leastLead, mostMemory, largestGIF, mostOverFloor = 18, 45, 1.1, 1.8
	fmt.Printf("\nThe targets are %d× gnuplot's speed%s, %d MB of memory%s and a GIF of %g MB%s.\n",
		leastLead, verdict(t[1].seconds >= leastLead*t[0].seconds), mostMemory, verdict(t[0].megabytes <= mostMemory),
		largestGIF, verdict(b.megabytesOf("0.gif") <= largestGIF))
	t = b.medians(11, job, subprogram("bare-gif", "@0.gif"))
	ratio := t[0].seconds / t[1].seconds
	fmt.Printf("betaplot takes %v, which is %.2f×%s the %v of image/gif alone on its patches (target %g).\n",
		t[0], ratio, verdict(ratio <= mostOverFloor), t[1], mostOverFloor)
}

// variant returns flags that the figure takes, on a seed and priors of no special kind.
func variant(f render.Figure, threeSeries bool) string {
	switch {
	case f.Uses&render.UsesControl != 0 && threeSeries:
		return " --seed 77 --mu A:0.5 --mu B:0.58 --mu C:0.45 --mu D:0.52 --prior 3,1.5"
	case f.Uses&render.UsesControl != 0:
		return " --seed 77 --mu A:0.5 --mu B:0.58 --prior 3,1.5"
	case f.Uses&render.UsesPriors != 0 && threeSeries:
		return " --seed 77 --mu 0.58 --prior 3,1.5 --prior jeffreys --prior 12,25"
	case f.Uses&render.UsesPriors != 0:
		return " --seed 77 --mu 0.58 --prior 3,1.5"
	case threeSeries:
		return " --mu A:0.3 --mu B:0.45 --mu C:0.58"
	}
	return " --mu 0.58"
}

func (b bench) figures() {
	header("× the reference, target 3", "plain", "`--axes follow`", "three series", "both", "both, 1e6 flips")
	for _, f := range render.Figures() {
		if f.MaxSeries == 1 {
			continue // it is among the features
		}
		job := betaplot + f.Name + " --fps 20 -o @a.gif"
		one, three := job+variant(f, false), job+variant(f, true)
		printRatios(f.Name, b.medians(3, referenceJob+"--fps 20 -o @a.gif", one, one+" --axes follow",
			three, three+" --axes follow", three+" --axes follow --flips 1e6"))
	}
}

// features are calls that draw what no figure does by default.
var features = []string{
	"posterior --runs 8 --series rows",
	"difference --runs 8 --series rows",
	"intervals --runs 20",
	`posterior --title \(p(\mu\mid{D})\propto\mu^h(1-\mu)^t\) --xlabel \(\mu_1\)`,
	"update --prior 5,5 --reveal",
	"draws",
	"draws --method rejection",
	"draws --method metropolis",
	"draws --next 10",
}

func (b bench) features() {
	header("× the reference, target 3", "GIF")
	for _, call := range features {
		printRatios("`"+call+"`", b.medians(3, referenceJob+"--fps 20 -o @a.gif", betaplot+call+" --fps 20 -o @a.gif"))
	}
}

// priors times each figure that takes a prior under every kind, against the same under a Beta.
func (b bench) priors() {
	kinds := []string{
		"grid(20)", "grid(1000)", "beta(6,14)+beta(14,6)", "point(0.5)+beta(10,10)", "histogram(1,5,2)",
		"density(exp(-5*abs(x-0.5)))",
	}
	header(
		"× the same under a Beta, target 3",
		"20 points",
		"1,000 points",
		"mixture",
		"spike and slab",
		"histogram",
		"formula",
	)
	for _, f := range render.Figures() {
		if f.Uses&render.UsesPriors == 0 {
			continue
		}
		underBeta := betaplot + f.Name + " --fps 20 -o @a.gif" + variant(f, false)
		jobs := []string{underBeta}
		for _, kind := range kinds {
			jobs = append(jobs, strings.Replace(underBeta, "3,1.5", kind, 1))
		}
		printRatios(f.Name, b.medians(3, jobs...))
	}
}

// printRatios prints a row of times as multiples of the first.
func printRatios(name string, t []timing) {
	const mostRatio = 3
	fmt.Printf("| %s |", name)
	for _, other := range t[1:] {
		fmt.Printf(" %.1f%s |", other.seconds/t[0].seconds, verdict(other.seconds <= mostRatio*t[0].seconds))
	}
	fmt.Println()
}

func (b bench) stills() {
	header("still", "betaplot", "matplotlib", "ratio, target 35", "size")
	for _, name := range []string{"a.pdf", "a.svg", "a.png"} {
		t := b.medians(7, python()+" bench/peers/still.py"+flips300+"@"+name, referenceJob+"-o @"+name)
		ratio := t[0].seconds / t[1].seconds
		fmt.Printf("| %s | %v | %v | %.0f%s | %.0f kB |\n",
			name[2:], t[1], t[0], ratio, verdict(ratio >= 35), 1000*b.megabytesOf(name))
	}
}

func (b bench) scaling() {
	b.writeCSV("small.csv", 1e6)
	b.writeCSV("large.csv", 1e7)
	header("ten times the", "time", "ratio, target 12", "memory")
	for _, c := range [][3]string{
		{"frames, 301 to 3,010", "posterior --steps 0:300 -o @a.gif", "posterior --steps 0:3009 -o @a.gif"},
		{"pages, 301 to 3,010", "posterior --steps 0:300 --layout pages -o @a.pdf",
			"posterior --steps 0:3009 --layout pages -o @a.pdf"},
		{"pixels, 800 × 450 to 2530 × 1423", "posterior -o @a.gif", "posterior --size 2530x1423 -o @a.gif"},
		{"flips, 1e8 to 1e9", "estimates --flips 1e8 -o @a.png", "estimates --flips 1e9 -o @a.png"},
		{"rows, 1e6 to 1e7", "summary --column converted --data @small.csv",
			"summary --column converted --data @large.csv"},
	} {
		t := b.medians(3, betaplot+c[1], betaplot+c[2])
		ratio := t[1].seconds / t[0].seconds
		fmt.Printf("| %s | %v to %v | %.1f%s | %.0f to %.0f MB |\n",
			c[0], t[0], t[1], ratio, verdict(ratio <= 12), t[0].megabytes, t[1].megabytes)
	}
}

// limits runs calls at the limits, capped by util-linux's prlimit at 1 GB of
// memory and two minutes of processor time.
func (b bench) limits() {
	header("call", "time", "memory")
	for _, call := range []string{
		"posterior --flips 1e9 --prior 0.001,1e9 --prior 1e9,0.001 -o @a.gif",
		"posterior --steps 1:20000 -o @a.gif",
		"posterior --steps 1:20000 --layout pages -o @a.pdf",
		"posterior --size 8192x8192 --flips 20 -o @a.gif",
		"posterior --size 8192x8192 --runs 8 --steps 1:64 -o @a.png",
		"intervals --runs 100 --steps 1:20000 --size 800x450 -o @a.gif",
		"predict --next 10000 -o @a.gif",
		"summary --runs 10000 --format json",
		"summary --runs 100 --flips 1e9",
		"summary --steps 1:1e6 --fields mean",
	} {
		t := b.once("prlimit --data=1000000000 --cpu=120 " + betaplot + call)
		fmt.Printf("| `%s` | %.1f s | %.0f MB |\n", strings.ReplaceAll(call, "@", ""), t.seconds, t.megabytes)
	}
}

// everything times every figure and feature in every output, and prints the milliseconds of
// the fastest and the slowest. Runs of over half a second are timed once.
func (b bench) everything() {
	outputs := []string{"-o @n/%d.png", "--layout pages -o @a.pdf"}
	for _, format := range frames.Formats() {
		outputs = append(outputs, "-o @a"+format.Extension)
	}
	calls := slices.Clone(features)
	for _, f := range render.Figures() {
		calls = append(calls, f.Name+variant(f, false))
	}
	lengths := []string{"20", "300", "1e6", "1e9"}
	header(append([]string{"ms, by flips", "size"}, lengths...)...)
	for _, output := range outputs {
		for _, size := range []string{"800x450", "1920x1080"} {
			fmt.Printf("| `%s` | %s |", strings.ReplaceAll(output, "@", ""), size)
			for _, flips := range lengths {
				var times []float64
				for _, call := range calls {
					if flips == "1e9" && slices.Contains(features, call) {
						continue // rows would time little but the simulation
					}
					if strings.Contains(call, "--reveal") && slices.Contains([]string{"-o @a.png", "-o @a.svg", "-o @a.tex"}, output) {
						continue // one picture has no stages
					}
					job := fmt.Sprintf("%s%s --flips %s --size %s %s", betaplot, call, flips, size, output)
					t := b.once(job)
					if t.seconds < 0.5 {
						t = b.medians(3, job)[0]
					}
					times = append(times, 1000*t.seconds)
				}
				fmt.Printf(" %.0f–%.0f |", slices.Min(times), slices.Max(times))
			}
			fmt.Println()
		}
	}
}

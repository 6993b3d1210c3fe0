package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// asProgram makes the test binary act as betaplot, for tests that need a process.
const asProgram = "BETAPLOT_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

type result struct {
	status         int
	stdout, stderr string
}

// call runs a command line in process. Arguments that hold spaces go in extra.
func call(stdin, line string, extra ...string) result {
	var stdout, stderr bytes.Buffer
	c := console{in: strings.NewReader(stdin), out: &stdout, errors: &stderr}
	status := exitStatus(run(c, append(strings.Fields(line), extra...)), &stderr)
	return result{status: status, stdout: stdout.String(), stderr: stderr.String()}
}

// composed returns the first output of a command line, with its sheet, and writes nothing.
func composed(args []string) (first output, err error) {
	err = execute(args, io.Discard, func(r *request) error {
		outputs, err := r.parseOutputs()
		if err != nil {
			return err
		}
		f, err := r.loadFlips(console{})
		if err == nil {
			err = r.compose(outputs, f)
		}
		first = outputs[0]
		return err
	})
	return first, err
}

func succeed(t *testing.T, line string, extra ...string) string {
	t.Helper()
	r := call("", line, extra...)
	if r.status != 0 {
		t.Fatalf("%s %q: status %d: %s", line, extra, r.status, r.stderr)
	}
	return r.stdout
}

// fails checks for an exit status, and one line on standard error that holds some words.
func (r result) fails(t *testing.T, status int, words string) {
	t.Helper()
	_, offers, _ := strings.Cut(r.stderr, " one of:\n")
	if r.status != status || strings.Count(r.stderr, "\n")-strings.Count("\n"+offers, "\n  --") != 1 ||
		!strings.Contains(r.stderr, words) || r.stdout != "" {
		t.Errorf("got status %d and %q, want %d and one line with %q", r.status, r.stderr, status, words)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o755); err != nil {
		t.Fatal(err)
	}
}

// listing returns every name in the working folder, hidden ones too.
func listing(t *testing.T) string {
	t.Helper()
	names, err := filepath.Glob("*")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(names, " ")
}

func TestWrongCallsNameTheirFlagAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, words := range map[string]string{
		"":                                    "name a command",
		"plot":                                `"plot" is not a command`,
		"plot --colour red":                   `"plot" is not a command`,
		"help plot":                           `"plot" is not a command`,
		"summary --format gif":                `--format "gif": use one of text`,
		"summary --data x --trials n":         "--trials and --tails need --column,",
		"posterior":                           "-o",
		"posterior flips.csv":                 "--data",
		"posterior --colour red":              "--colour",
		"posterior -o a.jpg":                  ".png",
		"posterior -o a-%03d.gif":             "only stills",
		"posterior -o a.png -o ./a.png":       "twice",
		"summary -o a.xls":                    "--format",
		"summary --fps 3":                     "--fps: it does not apply to summary",
		"summary --lang ru":                   "--lang",
		"summary --fields prob_best":          "needs groups",
		"summary --fields log_bf10":           "needs --null",
		"summary --fields average":            "mean",
		"summary --level 95":                  "--level",
		"summary --null 1e-200":               "1e-100",
		"summary --range 0.6,0.4":             "--range",
		"summary --mu nan":                    "--mu",
		"summary --mu 1/0":                    "--mu",
		"summary --mu A:0.1 --mu A:0.2":       "--mu",
		"summary --counts 12.000/20.000":      "decimal point",
		"summary --counts 21/20":              "--counts",
		"summary --counts 1/2 --seed 2":       "--seed",
		"summary --counts 1/2 --mu 0.3":       "--mu",
		"summary --counts 1/2 --data x":       "only one of",
		"summary --counts 1/2 --flips 3":      "past the last flip",
		"summary --counts 1/4 --steps 2":      "inside a batch",
		"summary --sequence HTX":              "--sequence",
		"summary --sequence H --by x":         "needs --data",
		"summary --steps 5:1":                 "upward",
		"summary --prior 0,1":                 "0.001",
		"summary --prior mean=0.5,sd=0.6":     "no Beta fits",
		"summary --prior q50=0.6,q90=0.5":     "no Beta fits",
		"summary --prior mode=0.5,sd=0.1":     "--prior",
		"summary --counts A:1/2 --counts 1/2": "name every count",

		"posterior --fps 20 -o a.png":                     "--fps",
		"posterior --fps 51 -o a.gif":                     "50",
		"posterior --fps 5 --duration 3s -o a.gif":        "give one",
		"update --level 0.8 -o a.png":                     "--show interval",
		"evidence --counts 1/2 --mu 0.5 -o a.png":         "--mu",
		"posterior --steps all --duration 3s -o a.gif":    "--duration",
		"posterior --loop 2 -o a.mp4":                     "--loop",
		"posterior --transparent -o a.gif":                "--transparent",
		"posterior --layout grid -o a.gif":                "--layout",
		"posterior --layout pages -o a.png":               ".pdf",
		"posterior --columns 2 -o a.png":                  "--columns",
		"posterior --dpi 200 -o a.gif":                    "--dpi",
		"posterior --next 5 -o a.png":                     "--next",
		"posterior --show sparkles -o a.png":              "previous",
		"posterior --counts 1/5 --show flips -o a.png":    "--show",
		"posterior --counts 1/5 --mu B:0.5 -o a.png":      "no group",
		"posterior --size 60x40 -o a.png":                 "too small",
		"posterior --size 12cmx300 -o a.png":              "--size",
		"posterior --xlim 45,55 -o a.png":                 "--xlim",
		"evidence --ylim 0,10 -o a.png":                   "--ylim",
		"estimates --layout ridges -o a.png":              "for posterior",
		"likelihood --prior 2,2 -o a.png":                 "--prior",
		"binomial --counts 1/2 -o a.png":                  "--counts",
		"posterior --fps 60 -o fine.png -o not-fine.html": "--fps",

		// Each limit, and those that multiply.
		"summary --flips 1000000001":                                           "1e9",
		"summary --prior 2e9,1":                                                "1e9",
		"summary --runs 10001":                                                 "10,000",
		"summary --next 10001":                                                 "10,000",
		"summary --runs 10000 --flips 1e9":                                     "1e11",
		"summary --runs 10000 --steps all":                                     "1,000,000",
		"summary --flips 1e5 --steps all --next 1e4":                           "1e8",
		"posterior --flips 1e9 --steps all -o a.gif":                           "20,000",
		"posterior --steps 0:1e9 -o a.gif":                                     "20,000",
		"posterior --size 8193x450 -o a.png":                                   "8,192",
		"posterior --size 100cmx50cm -o a.png":                                 "8,192",
		"posterior --steps 0:64 -o a.png":                                      "64 panels",
		"intervals --runs 101 -o a.png":                                        "100",
		"posterior --steps 1:1000 --size 8192x8192 -o a.gif":                   "5e10",
		"posterior --fps 0.002 --size 1920x1080 -o a.mp4":                      "5e10",
		"posterior --flips 1 --hold 11m -o a.gif":                              "655",
		"posterior --loop 65537 -o a.gif":                                      "65,536",
		"intervals --runs 100 --flips 1e9 --steps log:20000 --fps 60 -o a.gif": "--fps",

		"posterior --runs 9 --series overlay -o a.png": "--runs: 9 series pass the limit of 8 on one axes; rows",
	} {
		t.Run(line, func(t *testing.T) {
			call("", line).fails(t, 2, words)
			if left := listing(t); left != "" {
				t.Fatal("left", left)
			}
		})
	}
}

func TestOtherFailuresHaveStatusOne(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "flips.csv", "flip\nH\nT\nedge\n")
	call("", "summary --data absent.csv").fails(t, 1, "absent.csv: ")
	call("", "summary --data flips.csv").fails(t, 1, "flips.csv: line 4")
	call("", "summary --data -").fails(t, 1, "standard input")
	call("", "posterior --font flips.csv -o a.png").fails(t, 1, "--font flips.csv")
	call("", "posterior -o a.png --title", "\U000FFFFD").fails(t, 1, "U+FFFFD")
	call("", "posterior -o flips.csv/a.png").fails(t, 1, "flips.csv/a.png")
	t.Setenv("PATH", "")
	call("", "posterior -o a.png -o a.mp4").fails(t, 1, "needs ffmpeg")
	if left := listing(t); left != "flips.csv" {
		t.Error("left", left)
	}
}

func TestHelpListsOnlyTheFlagsThatApply(t *testing.T) {
	help := succeed(t, "likelihood --help")
	if strings.Contains(help, "--prior") || !strings.Contains(help, "--counts") ||
		!strings.Contains(help, "a panel of logarithms") {
		t.Error(help)
	}
	if succeed(t, "help summary") != succeed(t, "summary -h") || !strings.Contains(succeed(t, "--help"), "intervals") {
		t.Error("the ways to ask for help disagree")
	}
	if got := succeed(t, "--version"); got != "betaplot "+version+"\n" {
		t.Error(got)
	}
}

func TestProgressBarShowsOnlyAfterItsDelayAndErasesItself(t *testing.T) {
	var quick bytes.Buffer
	showProgress(&quick, nil).stop()
	var slow bytes.Buffer
	start := make(chan time.Time)
	bar := showProgress(&slow, start)
	bar.total.Store(4)
	bar.done.Store(1)
	start <- time.Time{}
	bar.stop()
	if quick.Len() > 0 || !strings.Contains(slow.String(), " 25%") || !strings.HasSuffix(slow.String(), " \r") {
		t.Errorf("a quick run printed %q, and a slow one %q", &quick, &slow)
	}
}

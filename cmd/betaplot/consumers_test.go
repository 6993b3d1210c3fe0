//go:build unix && consumers

package main

import (
	"image"
	"image/png"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"github.com/betaplot/betaplot/render"
)

// must runs a script that may print no warning.
func must(t *testing.T, script string) string {
	t.Helper()
	r := runShell(t, "set -e; "+script)
	if r.status != 0 || r.stderr != "" {
		t.Fatalf("%s: status %d\n%s\n%s", script, r.status, r.stdout[max(0, len(r.stdout)-1500):], r.stderr)
	}
	return r.stdout
}

func TestConsumerCourseBuilds(t *testing.T) {
	root := repository(t)
	t.Chdir(t.TempDir())
	must(t, "cd "+root+"/docs/course; cp Makefile flips.csv notes.tex slides.tex exercise.tex $OLDPWD; "+
		"cd $OLDPWD; make -j4; make -q")
	includes(t, must(t, "pdftotext notes.pdf -"), "MAP estimate is 0.479.",
		"19 heads in 40 flips", "θ", "95%", "Beta(24, 26)")
	includes(t, must(t, "pdfinfo slides.pdf | tr -s ' '; pdftotext -f 5 -l 5 slides.pdf -"), "Pages: 9", "Beta(9, 11)")
	includes(t, must(t, "pdftotext -f 2 -l 2 slides.pdf -"), "MLE", "prior")
	flips := strings.Fields(succeed(t, "summary --runs 5 --flips 20 --seed 2 --fields sequence"))[1:]
	includes(t, must(t, "pdftotext -l 1 exercise.pdf -"), flips...)
	includes(t, must(t, "pdftotext -f 2 exercise.pdf -"), "run 5: "+strconv.Itoa(strings.Count(flips[4], "H"))+" heads in 20 flips")
}

func TestConsumerLaTeXSetsEveryFigureAndUsersText(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = `95% <b> & $x_1$ \input`
	body := ""
	for _, figure := range render.Figures() {
		succeed(t, simulated(figure)+" --flips 5000 --size 12cmx7cm -o "+figure.Name+".tex --title", text)
		body += `\input{` + figure.Name + "}\\par\n"
	}
	succeed(t, "posterior --prior jeffreys --steps 0,1,5 --null 0.5 --range 0.4,0.6 "+
		"--symbol θ --size 12cmx9cm -o grid.tex")
	succeed(t, "summary --null 0.5 --range 0.4,0.6 --fields label,prob_above_null,log_bf10,prob_in_range "+
		"-o table.tex --counts", text+":9/208")
	for _, preamble := range []string{"", `\usepackage[T1]{fontenc}\usepackage{lmodern}`} {
		write(t, "a.tex", `\documentclass{article}\usepackage{pgf}`+preamble+
			`\begin{document}`+body+`\input{grid}\par\input{table}\end{document}`)
		// A new TeX installation reports on standard error as it builds its fonts.
		must(t, "pdflatex -interaction=nonstopmode -halt-on-error a.tex 2>&1")
	}
	if got := must(t, "pdftotext a.pdf -"); strings.Count(got, text) != len(render.Figures())+1 {
		t.Errorf("the text is not as typed in:\n%s", got)
	}
}

func TestConsumerLaTeXRecipeKeepsLabelsInEveryEngine(t *testing.T) {
	recipes := read(t, "../../docs/recipes.md")
	common := regexp.MustCompile("(?s)```latex\n(.*?)\\.\\.\\.").FindStringSubmatch(recipes)[1]
	rows := regexp.MustCompile("(?m)^\\| (.*latex) \\| (\\S+) \\| `(.*)` \\|").FindAllStringSubmatch(recipes, -1)
	if len(rows) != 6 {
		t.Fatalf("found %d preambles", len(rows))
	}
	titles := map[string]string{"en": "posterior", "ru": "апостериорное", "zh-TW": "後驗"}
	t.Chdir(t.TempDir())
	typeset := func(engine, preamble string) result {
		const body = `\begin{document}\input{figure}\par\input{table}\end{document}`
		write(t, "a.tex", `\documentclass{article}`+common+preamble+body)
		return runShell(t, engine+" -interaction=nonstopmode -halt-on-error a.tex")
	}
	for _, row := range rows {
		engines, language, preamble := strings.Split(row[1], ", "), row[2], row[3]
		succeed(t, "posterior --size 12cmx7cm -o figure.tex --lang "+language)
		succeed(t, "summary --steps 0,5 -o table.tex --lang "+language)
		for _, engine := range engines {
			if r := typeset(engine, preamble); r.status != 0 {
				t.Fatalf("%s in %s: %s", language, engine, r.stdout)
			}
			// pdftotext guesses at spaces between Han characters.
			includes(t, must(t, "pdftotext a.pdf - | tr -d ' '"), titles[language])
			if language != "en" && typeset(engine, "").status == 0 {
				t.Errorf("%s in %s: labels are lost without an error", language, engine)
			}
		}
	}
}

func TestConsumerChineseHasItsOwnFormsWhateverTheHome(t *testing.T) {
	t.Chdir(t.TempDir())
	const draw = "betaplot posterior --lang zh-TW -o a.pdf"
	for _, line := range []string{
		"unset HOME XDG_CACHE_HOME; " + draw,
		"unset XDG_CACHE_HOME; touch file; HOME=$PWD/file " + draw, // not even root can write under a file
		draw + " --font $(fc-match -f '%{file}' 'Noto Sans CJK JP')",
	} {
		must(t, line)
		includes(t, must(t, "pdffonts a.pdf"), "NotoSansCJKtc-Regular")
	}
}

// The build of ffmpeg may lack libx264, as the newer one in .ci/run does.
func TestConsumerVideoHasItsColourTags(t *testing.T) {
	t.Chdir(t.TempDir())
	names := []string{"a.webm"}
	if strings.Contains(must(t, "ffmpeg -v error -encoders"), " libx264 ") {
		names = append(names, "a.mp4")
	} else {
		call("", "posterior --flips 3 -o a.mp4").fails(t, 1, "without libx264; write .webm")
	}
	for _, name := range names {
		succeed(t, "posterior --flips 3 -o "+name)
		tags := must(t, "ffprobe -v error -show_streams "+name)
		includes(t, tags, "color_range=tv", "color_space=bt709", "color_primaries=bt709", "color_transfer=iec61966-2-1")
	}
}

// simulated returns a figure's command, with the groups that it needs.
func simulated(figure render.Figure) string {
	if figure.Uses&render.UsesControl != 0 {
		return figure.Name + " --mu A:0.3 --mu B:0.4"
	}
	return figure.Name
}

func TestConsumerPDFIsSearchableExactAndSmall(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, "betaplot posterior --lang ru --size 12cmx7cm --font-size 9 -o ru.pdf; "+
		"betaplot posterior --lang zh-TW -o zh.pdf; qpdf --check ru.pdf; qpdf --check zh.pdf")
	includes(t, must(t, "pdftotext ru.pdf -; pdftotext zh.pdf -"), "300 бросков, 96 орлов", "0,321", "正面的機率")
	includes(t, must(t, "pdfinfo ru.pdf; pdftohtml -xml -zoom 1 -stdout ru.pdf"), "340.158 x 198.425 pts", `size="9"`)
	calls := []string{"intervals --runs 100", "estimates --runs 8", "posterior --layout grid"}
	for _, figure := range render.Figures() {
		calls = append(calls, simulated(figure))
	}
	for _, call := range calls {
		if succeed(t, call+" -o a.pdf"); len(read(t, "a.pdf")) >= 40_000 {
			t.Errorf("%s takes %d bytes", call, len(read(t, "a.pdf")))
		}
	}
}

// worstDifference returns the largest difference in grey between two pictures,
// seen in cells of 10 × 10 pixels so that the smoothing of edges does not count.
func worstDifference(t *testing.T, names ...string) (worst float64) {
	t.Helper()
	var small [2]*image.Gray
	for i, name := range names {
		img, err := png.Decode(strings.NewReader(read(t, name)))
		if err != nil {
			t.Fatal(err)
		}
		small[i] = image.NewGray(image.Rect(0, 0, 80, 45))
		xdraw.BiLinear.Scale(small[i], small[i].Rect, img, img.Bounds(), xdraw.Src, nil)
	}
	for i := range small[0].Pix {
		worst = max(worst, math.Abs(float64(small[0].Pix[i])-float64(small[1].Pix[i])))
	}
	return worst
}

func TestConsumerRenderersAgreeWithThePNG(t *testing.T) {
	t.Chdir(t.TempDir())
	calls := []string{"posterior --steps 0,2,20,200 --lang zh-TW", "posterior --layout ridges --lang ru --theme dark"}
	for _, figure := range render.Figures() {
		calls = append(calls, simulated(figure)+" --flips 40")
	}
	for _, call := range calls {
		must(t, "betaplot "+call+" --size 1600x900 -o a.png -o a.pdf -o a.svg; "+
			"pdftoppm -r 192 -png -singlefile a.pdf pdf; rsvg-convert -o svg.png a.svg")
		for _, name := range []string{"pdf.png", "svg.png"} {
			if worst := worstDifference(t, "a.png", name); worst > 12 {
				t.Errorf("%s: %s is off by %v of 255", call, name, worst)
			}
		}
	}
}

func TestConsumerPlayersReadAnimationsAtTheirPace(t *testing.T) {
	t.Chdir(t.TempDir())
	const call = "betaplot posterior --flips 40 --size 801x451 --theme dark "
	must(t, call+"-o n%d.png")
	for pace, want := range map[string]float64{
		"--fps 30 --hold 0": 41.0 / 30, "--duration 5s --hold 1500ms": 6.5, "": 23.28,
	} {
		must(t, call+"-o a.gif -o a.mp4 -o a.webm "+pace+"; gifsicle -O3 a.gif >/dev/null")
		for _, name := range []string{"a.gif", "a.mp4", "a.webm"} {
			printed := must(t, "ffmpeg -v warning -i "+name+" -enc_time_base 1:1000 -f null -; "+
				"ffprobe -v warning -show_entries format=duration -of csv=p=0 "+name)
			if got, _ := strconv.ParseFloat(strings.TrimSpace(printed), 64); math.Abs(got-want) > 0.03 {
				t.Errorf("%s with %q lasts %v s, want %v", name, pace, got, want)
			}
		}
		for _, name := range []string{"a.mp4", "a.webm"} {
			// Each frame overwrites the one before, which leaves the last.
			must(t, "ffmpeg -v warning -y -sseof -0.2 -i "+name+" -update 1 -vf format=rgb24,crop=801:451:0:0 last.png")
			if worst := worstDifference(t, "n40.png", "last.png"); worst > 6 {
				t.Errorf("the end of %s with %q is off by %v of 255", name, pace, worst)
			}
		}
	}
}

func TestConsumerManualCommandsThatNeedMoreThanGo(t *testing.T) {
	for _, line := range manualCommands(t) {
		if needsMoreThanGo(line) {
			must(t, line)
		}
	}
}

// checkLicences looks in the unpacked archive for each module that its program links.
func checkLicences(t *testing.T) {
	t.Helper()
	licences := must(t, "find betaplot-*/licenses -type f")
	includes(t, licences, "licenses/go/LICENSE", "/liberation/LICENSE-SIL", "/dejavu/LICENSE-DejaVu", "/freetype/ftl.txt")
	const folders = `go version -m betaplot-*/betaplot | awk '$1 == "dep" {print "licenses/" $2 "/"}'`
	modules := strings.Fields(must(t, folders))
	if len(modules) == 0 {
		t.Error("the program names no modules")
	}
	includes(t, licences, modules...)
}

func checkArchivesFollowTheDocs(t *testing.T) {
	t.Helper()
	changes := []string{"touch docs/data/run.txt", "touch out/map.png", "rm docs/data.md", "touch 'out/a b'"}
	for _, change := range changes {
		// All files get one old date, so that the change is the only newer thing.
		must(t, "cd clone; find . -exec touch -t 202001010000 {} +; make -q dist; "+change)
		if r := runShell(t, "make -C clone -q dist"); r.status != 1 {
			t.Errorf("after %s, make -q dist gives %+v", change, r)
		}
	}
}

func TestConsumerInstalls(t *testing.T) {
	root := repository(t)
	t.Chdir(t.TempDir())
	succeed(t, "posterior -o want.gif")
	must(t, "git clone -q file://"+root+` clone
		(cd clone; make -s -j4 figures; make -q figures; GOBIN=$OLDPWD/bin go install ./cmd/betaplot)
		make -C clone -s -j2 dist 2>&1
		tar -xzf clone/dist/*-$(go env GOOS)-$(go env GOARCH).tar.gz
		bin/betaplot posterior -o installed.gif; ./betaplot-*/betaplot posterior -o unpacked.gif
		cmp want.gif installed.gif; cmp want.gif unpacked.gif`)
	includes(t, must(t, "tar -tzf clone/dist/*-windows-amd64.tar.gz; ls clone/dist"), "betaplot.exe", "darwin-arm64")
	checkLicences(t)
	checkArchivesFollowTheDocs(t)

	if err := os.Mkdir("other", 0o777); err != nil {
		t.Fatal(err)
	}
	write(t, "other/go.mod", "module other\nrequire github.com/betaplot/betaplot v0.0.0\n"+
		"replace github.com/betaplot/betaplot => ../clone\n")
	includes(t, must(t, "cd other; cp ../clone/frames/example_test.go ../clone/go.sum .; "+
		"go test -mod=mod -v . 2>&1"), "PASS: Example")
}

func TestConsumerMathematicsInTheChineseStyle(t *testing.T) {
	root := repository(t)
	t.Chdir(t.TempDir())
	data := " --style " + root + "/docs/styles/map-zh-TW.toml --prior 5,5 --counts 12/20"
	succeed(t, "update --size 14cmx8cm -o figure.pdf -o figure.svg -o figure.tex"+data, "--title",
		`αₙ p̂ \(\bar x_{n_1}^2 \le \tilde\beta' \mid \text{5\% 正面} y_\text{後} \{ # \}\)`)
	succeed(t, "summary --fields prior_a,a,mle,map -o table.tex"+data)
	includes(t, must(t, "pdftotext figure.pdf -"), "θ̂MLE = 0.600", "θ̂MAP = 0.571", "x̄")
	must(t, "rsvg-convert figure.svg -o svg.png")
	const withFontspec = `\usepackage{fontspec}\setmainfont{Noto Serif CJK TC}`
	for engine, preamble := range map[string]string{
		"pdflatex": `\usepackage{CJKutf8}\AtBeginDocument{\begin{CJK*}{UTF8}{bsmi}}\AtEndDocument{\clearpage\end{CJK*}}`,
		"xelatex":  withFontspec, "lualatex": withFontspec,
	} {
		write(t, "a.tex", `\documentclass{article}\usepackage{pgf}\tracinglostchars=3 `+preamble+
			`\begin{document}\input{figure}\par\input{table}\end{document}`)
		must(t, engine+" -interaction=nonstopmode -halt-on-error a.tex 2>&1")
		includes(t, must(t, "pdftotext a.pdf -"), "θ̂MLE = ", "θ̂MAP = ")
	}
}

package main

import (
	"image"
	"image/color"
	_ "image/gif"
	_ "image/png"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render/style"
)

func includes(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestPrintedStyleChangesNoByte(t *testing.T) {
	t.Chdir(t.TempDir())
	same := func(line, flags string) {
		t.Helper()
		// Where no font has Chinese, both must fail alike.
		direct, styled := call("", line+flags), call("", line+" --style printed.toml")
		if direct != styled || direct.status != 0 && !strings.Contains(direct.stderr, "font has the character") {
			t.Errorf("%s%s: the two differ, or failed: %s%s", line, flags, direct.stderr, styled.stderr)
		}
	}
	drawAll := func(flags string, formats ...string) {
		t.Helper()
		write(t, "printed.toml", succeed(t, "style"+flags))
		if succeed(t, "style --style printed.toml") != read(t, "printed.toml") {
			t.Errorf("%s: the style prints differently the second time", flags)
		}
		for _, c := range commands() {
			for _, format := range formats {
				if c.hasSeries() {
					same(c.Name+" --mu A:0.3 --mu B:0.5 --flips 2 -o - --format "+format, flags)
				} else if c.isFigure() {
					same(c.Name+" --flips 2 -o - --format "+format, flags)
				}
			}
		}
	}
	for _, lang := range words.Languages() {
		for _, theme := range style.Themes() {
			drawAll(" --lang "+lang+" --theme "+theme, "svg")
		}
		same("summary --format markdown --null 0.5", " --lang "+lang)
		same("summary --format latex --next 3", " --lang "+lang)
		same("summary --format csv --runs 2", "")
	}
	write(t, "mono.ttf", string(gomono.TTF))
	drawAll(" --font mono.ttf --symbol θ --percent --outcomes sale|sales,,visits", "pdf")
	drawAll("", "png", "tex")
	same("posterior --flips 2 -o - --format gif", "")
	same("posterior --flips 2 -o - --format html", "")
	same("summary", "")
}

func TestEditedPrintoutFollowsItsThemeAndLanguage(t *testing.T) {
	t.Chdir(t.TempDir())
	printed := succeed(t, "style")
	write(t, "kept.toml", printed)
	edits := strings.NewReplacer(`theme = "light"`, `theme = "dark"`, `lang = "en"`, `lang = "ru"`)
	write(t, "edited.toml", edits.Replace(printed))
	const line, flags = "update --counts 1/2 -o - --format svg", " --theme dark --lang ru"
	want := succeed(t, line+flags)
	if succeed(t, line+" --style edited.toml") != want || succeed(t, line+" --style kept.toml"+flags) != want {
		t.Error("the old theme or language shows through")
	}
}

func TestFlagsOverrideTheStyle(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "s.toml", "lang = 'de'\nsymbol = 'θ'\npercent = true\n[words]\nm = 'k'\nmean = 'Mittel'")
	const line = "summary --style s.toml --counts 1/2 --null 0.5 --fields heads,mean,prob_above_null --format markdown"
	includes(t, succeed(t, line), "| k | Mittel | P(θ", "50,0%")
	r := call("", line+" --lang ru --symbol p --percent=false")
	includes(t, r.stdout+r.stderr, "| k | среднее | P(p", "0,500", "--lang ru leaves them out")
	write(t, "any.toml", "words.likelihood = '似然'")
	includes(t, succeed(t, "style --style any.toml --lang zh-TW"), "對數似然")
	call("", "posterior --lang de -o a.png").fails(t, 2, "en, ru, zh-TW")
	includes(t, succeed(t, "style --lang de"), `lang = "de"`)
}

func TestOwnWordsStayText(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "s.toml", `lang = 'de'
		words = {mean = '<b>$x_1 & \y|', Play = '"><i>', 'run {0}' = '={0}'}`)
	succeed(t, "posterior --style s.toml --flips 1 -o a.svg -o a.html -o a.tex -o a.pdf")
	succeed(t, "summary --style s.toml --runs 2 -o t.md -o t.tex -o t.csv")
	for _, name := range []string{"a.svg", "a.html"} {
		if text := read(t, name); strings.Contains(text, "<b>") || strings.Contains(text, "<i>") {
			t.Errorf("%s has markup", name)
		}
	}
	includes(t, read(t, "a.html"), `lang="de"`, "&#34;&gt;&lt;i&gt;")
	for _, name := range []string{"a.tex", "t.tex"} {
		includes(t, read(t, name), `\$x\_1 \& \textbackslash{}y`)
	}
	includes(t, read(t, "t.md"), `\<b\>\$x\_1 \& \\y\|`)
	includes(t, read(t, "t.csv"), "\n'=1,")
}

func TestStyleAndItsFontAreInputs(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("course", 0o777); err != nil {
		t.Fatal(err)
	}
	write(t, "course/mono.ttf", string(gomono.TTF))
	write(t, "course/s.txt", "font = 'mono.ttf'")
	includes(t, succeed(t, "likelihood --style course/s.txt -o - --format pdf"), "GoMono")
	call("", "summary --style course/s.txt -o course/s.txt").fails(t, 2, "course/s.txt")
	call("", "style --style course/s.txt -o course/s.txt").fails(t, 2, "course/s.txt")
	call("", "style --style course/s.txt -o course/mono.ttf").fails(t, 2, "course/mono.ttf")
	call("", "style --style absent.toml").fails(t, 1, "--style absent.toml")
	write(t, "lost.toml", "font = 'lost.ttf'")
	call("", "posterior --style lost.toml -o a.png").fails(t, 1, "lost.toml: font")
}

func TestOutcomesReadNaturally(t *testing.T) {
	const line = "posterior -o - --format svg "
	for flags, want := range map[string]string{
		"--counts 120/1000 --outcomes sales,misses,visits": "120 sales in 1,000 visits",
		"--counts 1/1 --outcomes sale|sales,,visit|visits": "1 sale in 1 visit",
		"--counts 1/2 --outcomes cured,ill":                "1 cured in 2 trials",
		"--data - --success up|left":                       "2 up|left in 3 trials",
	} {
		includes(t, call("way,day\nup|left,1\ndown,2\nup|left,3\n", line+flags).stdout, want)
	}
}

func TestPercentIsOnlyForPeople(t *testing.T) {
	t.Chdir(t.TempDir())
	const line = "summary --counts A:35/1000 --counts B:50/1000 --control A --fields mle,sd,diff_mean,variance"
	includes(t, succeed(t, line+" --percent"), "3.50%", "0.588%", "1.50 points", "3.45e-5\n")
	write(t, "s.toml", "percent = true")
	if succeed(t, line+" --format json --style s.toml") != succeed(t, line+" --format json") {
		t.Error("a style changes JSON")
	}
	call("", line+" --percent --format csv").fails(t, 2, "--percent")
}

func TestReleasedCSVColumnsKeepTheirPlaces(t *testing.T) {
	const released = "label,flips,heads,missing,prior_a,prior_b,a,b,mle,map,mean,median,variance,sd,level," +
		"eti_low,eti_high,hdi_low,hdi_high,null,prob_above_null,log_bf10,prob_in_range," +
		"predictive_mean,predictive_sd,prob_best,"
	got := succeed(t, "summary --runs 2 --prior 1,1 --prior 2,2 --null 0.5 --range 0.1,0.2 --next 2 --format csv")
	if !strings.HasPrefix(got, released) {
		t.Errorf("got %.300s", got)
	}
}

// The curve is the only red in the figure, so the reddish colours are its edge.
func TestOwnColourHasSmoothEdges(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "s.toml", "colors.posterior = '#c00000'")
	for format, least := range map[string]int{"gif": 6, "png": 20} {
		file := succeed(t, "posterior --style s.toml --counts 3/9 --steps 9 --hide mle,interval -o - --format "+format)
		picture, _, err := image.Decode(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		shades, bounds := map[color.NRGBA]bool{}, picture.Bounds()
		for i := range bounds.Dx() * bounds.Dy() {
			c := color.NRGBAModel.Convert(picture.At(i%bounds.Dx(), i/bounds.Dx())).(color.NRGBA)
			if c.R > c.G && c.G == c.B {
				shades[c] = true
			}
		}
		if len(shades) < least || !shades[color.NRGBA{R: 0xc0, A: 255}] {
			t.Errorf("%s: the line has %d shades, or not its own colour", format, len(shades))
		}
	}
}

func TestOldKeysRewordTheirSuccessors(t *testing.T) {
	t.Chdir(t.TempDir())
	const old = "[words]\n\"P(best)\" = \"P(vorn)\"\n\"favours a biased coin\" = \"gezinkt\"\n"
	if err := os.WriteFile("old.toml", []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, "style --style old.toml -o new.toml")
	includes(t, read(t, "new.toml"), "\n\"P(highest)\" = \"P(vorn)\"", "\n\"P(lowest)\" = \"P(vorn)\"")
	for _, name := range []string{"old", "new"} {
		flags := " --style " + name + ".toml --counts A:1/4 --counts B:3/4"
		includes(t, succeed(t, "summary --format markdown --best low"+flags), "P(vorn)")
		succeed(t, "posterior -o "+name+".svg"+flags)
		includes(t, read(t, name+".svg"), "P(vorn)")
		succeed(t, "evidence -o "+name+"-bf.svg"+flags)
		includes(t, read(t, name+"-bf.svg"), "gezinkt")
	}
}

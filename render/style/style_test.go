package style

import (
	"bytes"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render"
)

func rgb(r, g, b uint8) color.NRGBA { return color.NRGBA{R: r, G: g, B: b, A: 255} }

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func parsed(t *testing.T, document string) Style {
	t.Helper()
	return must(Read(strings.NewReader(document)))(t)
}

func printed(t *testing.T, s Style) string {
	t.Helper()
	var text strings.Builder
	if err := s.Write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestFileOfTheFirstReleaseOpensWhole(t *testing.T) {
	want := Style{
		Theme: "dark", Lang: "de", Font: must(filepath.Abs("testdata/fonts/course.otf"))(t), Symbol: "θ", Percent: true,
		Outcomes: Outcomes{Heads: "Kauf|Käufe", Trials: "Besuch|Besuche"},
		Colors: Colors{
			Posterior: rgb(255, 0, 1), Likelihood: rgb(255, 0, 2), Prior: rgb(255, 0, 3), Truth: rgb(255, 0, 4),
			Background: rgb(0, 0, 5), Text: rgb(255, 255, 6), Muted: rgb(255, 255, 7), Axis: rgb(255, 255, 8),
			Grid:   rgb(0x33, 0x33, 0x33),
			Series: []color.NRGBA{rgb(0, 255, 1), rgb(0, 255, 2)},
			Named:  map[string]color.NRGBA{"control": rgb(0x55, 0x55, 0x55), "новая 2.0": rgb(0, 0x7c, 0x92)},
		},
		Words: map[string]string{
			"m": "k", "a": "α", "likelihood": "Plausibilität", "heads": "Kopf|Köpfe",
			"{0} of {1}": "{0} von {1}", "{0} flip|{0} flips": "ein Wurf|{0} Würfe",
		},
	}
	got := must(Load("testdata/first-release.toml"))(t)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if again := parsed(t, printed(t, got)); !reflect.DeepEqual(again, want) {
		t.Errorf("printed and read again, it is %+v", again)
	}
}

// If this fails, a phrase was renamed or dropped. Its old key must go on working.
func TestWordsOfTheFirstReleaseAreStillKeys(t *testing.T) {
	list := string(must(os.ReadFile("testdata/first-release-words.txt"))(t))
	for line := range strings.Lines(list) {
		key := strings.TrimRight(line, "\r\n")
		if err := words.Check(key, key); err != nil {
			t.Error(err)
		}
	}
}

func TestCommentedKeysSayWhatHolds(t *testing.T) {
	commented := regexp.MustCompile(`(?m)^# ((?:".*"|[\w-]+) = )`)
	for _, name := range Themes() {
		for _, lang := range words.Languages() {
			s := Style{Theme: name, Lang: lang, Words: map[string]string{"likelihood": "fit", "a": "α"}}
			all := parsed(t, commented.ReplaceAllString(printed(t, s), "$1"))
			if !reflect.DeepEqual(must(all.inks())(t), must(parsed(t, printed(t, s)).inks())(t)) {
				t.Errorf("%s: the colours change", name)
			}
			before, after := must(s.wording())(t), must(all.wording())(t)
			for _, key := range words.Keys() {
				if all.Words[key] == "" || before.Wording(key) != after.Wording(key) {
					t.Errorf("%s: %q is %q, and was %q", lang, key, all.Words[key], before.Wording(key))
				}
			}
		}
	}
}

func TestBuiltInThemesAreUnchanged(t *testing.T) {
	for i, want := range []theme.Theme{theme.Light(), theme.Dark(), theme.Print()} {
		var o render.Options
		if err := (Style{Theme: Themes()[i]}).Apply(&o); err != nil || !reflect.DeepEqual(o.Theme, want.Completed()) {
			t.Errorf("%s: got %+v and %v", Themes()[i], o.Theme, err)
		}
	}
}

func TestAnotherThemeStaysLegible(t *testing.T) {
	s := parsed(t, "colors = {text = '#111', posterior = '#300', palette = ['#003'], series = {A = '#030'}}")
	dark := must(s.WithTheme("dark").inks())(t)
	for _, ink := range []color.NRGBA{dark.Text, dark.Posterior, dark.Series[0], dark.Named["A"]} {
		if theme.Contrast(ink, dark.Background) < theme.LineContrast {
			t.Errorf("%v does not show on the dark page", ink)
		}
	}
	if got := must(s.WithTheme("print").inks())(t); !reflect.DeepEqual(got, theme.Print().Completed()) {
		t.Errorf("print has %+v", got)
	}
	if got := must(s.WithTheme("light").inks())(t); got.Text != rgb(17, 17, 17) || got.Named["A"] != rgb(0, 51, 0) {
		t.Errorf("light has %+v", got)
	}
	if got := must(parsed(t, "colors.background = '#002'").inks())(t); got.Text != theme.Dark().Text {
		t.Errorf("a dark background has the text %v", got.Text)
	}
}

func TestFileAsWindowsSavesIt(t *testing.T) {
	const plain = "symbol = \"θ\"\n[words]\nm = \"k\"\n"
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf))(t)
	for _, document := range []string{"\ufeff" + crlf, utf16} {
		if got := parsed(t, document); !reflect.DeepEqual(got, parsed(t, plain)) {
			t.Errorf("%q gives %+v", document, got)
		}
	}
}

func TestBackslashesAskForSingleQuotes(t *testing.T) {
	const texts = `\theta \beta \nu \nu_0 \nabla \rho \frac{a}{b} \eta \upsilon \xi \mu \(\theta\) θ_\text{a}
		C:\Windows\Fonts\a.ttf C:\Users\a.ttf C:\fonts\times.ttf fonts\noto.TTF \\server\fonts`
	for text := range strings.FieldsSeq(texts) {
		for _, line := range []string{"symbol = %s", "font = %s", "outcomes = ['a', %s]", "words = {m = %s}"} {
			_, err := Read(strings.NewReader("\n" + fmt.Sprintf(line, `"`+text+`"`)))
			if err == nil || !strings.HasPrefix(err.Error(), "line 2") || !strings.Contains(err.Error(), "single quotes") {
				t.Errorf("%s with %s: got %v", line, text, err)
			}
		}
		if got := parsed(t, "font = '"+text+"'").Font; got != text {
			t.Errorf("in single quotes, %s became %q", text, got)
		}
	}
}

func TestEscapesThatWereMeantStillWork(t *testing.T) {
	for written, want := range map[string]string{
		`\u03b8`: "θ", `\\theta`: `\theta`, `\"p\"`: `"p"`, `p\nheads`: "p\nheads", `p\nup`: "p\nup", "p\tq": "p\tq",
	} {
		if got := parsed(t, `symbol = "`+written+`"`).Symbol; got != want {
			t.Errorf("%s became %q", written, got)
		}
	}
	if _, ok := parsed(t, `colors.series."a\tb" = "#000"`).Colors.Named["a\tb"]; !ok {
		t.Error("a group's name lost its tab")
	}
}

func TestKeysAreRefusedAsTOMLRefusesThem(t *testing.T) {
	lines := []string{
		"[colors]", "[colors.series]", "colors.prior = '#000'", "colors.series.a = '#000'", "series.a = '#000'",
		"colors = {}", "colors = {series.a = '#000', series = {}}", "series = {a = '#000'}", "a = '#000'",
	}
	for i := range len(lines) * len(lines) * len(lines) {
		n := len(lines)
		document := []byte(lines[i%n] + "\n" + lines[i/n%n] + "\n" + lines[i/n/n])
		got := eachEntry(document, func(entry) error { return nil })
		if want := toml.Unmarshal(document, &struct{}{}); (got == nil) != (want == nil) {
			t.Errorf("%q: got %v, want %v", document, got, want)
		}
	}
}

func BenchmarkLargestFile(b *testing.B) {
	document := []byte("[colors.series]\n")
	for i := 0; len(document) < maxBytes-20; i++ {
		document = fmt.Appendf(document, "%x='#000'\n", i)
	}
	for b.Loop() {
		if _, err := Read(bytes.NewReader(document)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for document, want := range map[string]string{
		"\nthme = 'dark'":                   `line 2: there is no key "thme"; did you mean "theme"?`,
		"theme = 'drak'":                    `did you mean "dark"?`,
		"theme =\u00a0'dark'":               "special space (U+00A0)",
		"theme = “dark”":                    "'“' cannot stand here",
		"# old\rtheme = 'dark'":             "lone carriage return",
		"\ntheme =":                         "line 2",
		"theme = '''dark\n":                 "line",
		`font = C:\Fonts\a.ttf`:             "single quotes",
		"theme = 1":                         "line 1: theme: it takes text",
		"percent = 'yes'":                   "true or false",
		"lang = 'Deutsch!'":                 "not a language tag",
		"outcomes = 'a,b'":                  "a list",
		"outcomes = ['a', 'b', 'c', 'd']":   "name the successes",
		"[colours]":                         `line 1: there is no table [colours]; did you mean "colors"?`,
		"[[words]]":                         "words is a table",
		"[colors]\nposterer = '#000'":       `line 2: [colors] has no key "posterer"; did you mean "posterior"?`,
		"[colors]\nprior = 'red'":           `line 2: prior: "red" is not a colour`,
		"[colors]\nprior = #000":            "straight quotes",
		"[colors]\nseries = ['#000']":       "palette",
		"[colors.series]\nv1.2 = '#000'":    "line 2: there is no table",
		"[words]\n\nliklihood = 'fit'":      `line 3: there is no term or phrase "liklihood"; did you mean`,
		"[words]\npercent = true":           "move it above",
		"[words]\n'μ' = 'θ'":                "symbol",
		"[words]\nm = ''":                   "empty",
		"[words]\nmean = \"\\bar x\"":       "control character",
		"[words]\n'{0} of {1}' = '{0} von'": "lacks {1}",
		"[words]\nmean = 'Mittel {0}'":      "no value for {0}",
		"[words]\nm = 'k'\nm = 'x'":         "line 3: key m is already defined",
		"symbol = '\xe8'":                   "save it as UTF-8",
		strings.Repeat("#\n", maxBytes/2+1): "over 1 MB",
	} {
		if _, err := Read(strings.NewReader(document)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", document, err, want)
		}
	}
}

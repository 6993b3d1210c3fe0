package style

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/suggest"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
)

// maxBytes is far above any style, and keeps a wrong file from filling the memory.
const maxBytes = 1 << 20

func topKeys() []string { return []string{"theme", "lang", "font", "symbol", "percent", "outcomes"} }

// Load reads a style file. A relative path to a font starts from the file's folder.
func Load(path string) (Style, error) {
	file, err := os.Open(path)
	if err != nil {
		return Style{}, err
	}
	defer file.Close()
	s, err := Read(file)
	if err != nil {
		return Style{}, fmt.Errorf("%s: %w", path, err)
	}
	if folder := filepath.Dir(path); !filepath.IsAbs(s.Font) && typeset.IsFile(folder, s.Font) {
		s.Font, err = filepath.Abs(filepath.Join(folder, s.Font))
	}
	return s, err
}

// Read reads a style in TOML. An error names the line.
func Read(r io.Reader) (Style, error) {
	if r == nil {
		return Style{}, errors.New("the Reader is nil")
	}
	document, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return Style{}, err
	case len(document) > maxBytes:
		return Style{}, errors.New("it is over 1 MB, so it is no style file")
	case !utf8.Valid(document) || slices.Contains(document, 0):
		return Style{}, errors.New("it is not UTF-8 text; save it as UTF-8")
	}
	s := Style{Words: map[string]string{}, Colors: Colors{Named: map[string]color.NRGBA{}}}
	if err := eachEntry(document, s.set); err != nil {
		return Style{}, err
	}
	return s, nil
}

func (s *Style) set(e entry) error {
	tables := []string{"colors", "colors.series", "words"}
	last := len(e.path) - 1
	table, key, whole := strings.Join(e.path[:last], "."), e.path[last], strings.Join(e.path, ".")
	switch isTable := slices.Contains(tables, whole); {
	case isTable && e.kind == unstable.Table:
		return nil
	case whole == "colors.series" && e.kind == unstable.Array:
		return errors.New("[colors.series] gives colours by name; a list of them is called palette")
	case isTable:
		return fmt.Errorf("%s is a table; write [%[1]s], with its keys on the lines below", whole)
	case e.kind == unstable.Table, table != "" && !slices.Contains(tables, table):
		if e.kind == unstable.Table {
			table = whole
		}
		advice := suggest.Or(table, tables, "use [colors], [colors.series] or [words], and quote a key with a point")
		return fmt.Errorf("there is no table [%.60s]; %s", table, advice)
	case table == "":
		return s.setTop(key, e)
	}
	err := s.setIn(table, key, e)
	if err != nil && slices.Contains(topKeys(), key) {
		return fmt.Errorf("%s is under [%s]; move it above the first table", key, table)
	}
	return err
}

func (s *Style) setTop(key string, e entry) (err error) {
	var invalid error
	switch key {
	case "theme":
		s.Theme, err = e.asText()
		_, invalid = themeNamed(s.Theme)
	case "lang":
		s.Lang, err = e.asText()
		_, invalid = words.New(s.Lang, nil)
	case "font":
		s.Font, err = e.asText()
	case "symbol":
		s.Symbol, err = e.asText()
		if invalid = formula.Check(s.Symbol); utf8.RuneCountInString(s.Symbol) > words.MaxLength {
			invalid = errors.New("the limit is 1,000 characters")
		}
	case "percent":
		s.Percent, err = e.asBool()
	case "outcomes":
		var names []string
		names, err = e.asList()
		s.Outcomes, invalid = OutcomesOf(names)
	default:
		advice := "use " + strings.Join(topKeys(), ", ") + ", or put it under [colors] or [words]"
		return fmt.Errorf("there is no key %.60q; %s", key, suggest.Or(key, topKeys(), advice))
	}
	return blame(key, cmp.Or(err, invalid))
}

func (s *Style) setIn(table, key string, e entry) (err error) {
	switch {
	case table == "colors":
		return s.setColor(key, e)
	case table == "colors.series":
		s.Colors.Named[key], err = e.asColor()
		return blame(key, err)
	case key == "μ":
		return errors.New("μ is changed by symbol, above the first table")
	}
	s.Words[key], err = e.asText()
	return cmp.Or(blame(key, err), words.Check(key, s.Words[key]))
}

func (s *Style) setColor(key string, e entry) (err error) {
	if key == "palette" {
		s.Colors.Series, err = e.asColors()
		return blame(key, err)
	}
	keys := []string{"palette"}
	for _, r := range rolesOf(&s.Colors) {
		if r.key == key {
			*r.color, err = e.asColor()
			return blame(key, err)
		}
		keys = append(keys, r.key)
	}
	advice := "use " + strings.Join(keys, ", ") + ", or put a group's name under [colors.series]"
	return fmt.Errorf("[colors] has no key %.60q; %s", key, suggest.Or(key, keys, advice))
}

func (e entry) asColor() (color.NRGBA, error) {
	text, notText := e.asText()
	c, err := parseColor(text)
	return c, cmp.Or(notText, err)
}

func (e entry) asColors() ([]color.NRGBA, error) {
	texts, err := e.asList()
	colors := make([]color.NRGBA, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		colors[i], err = parseColor(texts[i])
	}
	return colors, err
}

func blame(key string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%.60s: %w", key, err)
}

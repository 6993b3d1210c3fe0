package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/typeset"
)

// maxPhrases caps a description. It is enough for a hundred rows, and keeps a PDF's text smaller than its drawing.
const maxPhrases = 120

// Caption returns a frame's headline, as plain text.
func (s *Sheet) Caption(frame int) string {
	s = cmp.Or(s.still(frame), s)
	if s.isEmpty() {
		return ""
	}
	return typeset.Plain(s.page.caption(s.stepOf(frame)))
}

func (g *page) caption(step int) string {
	if g.Header != nil && g.Header.Headline != nil {
		return g.Header.Headline(step).Full
	}
	return g.Words.Count(g.Steps[step])
}

// stepOf returns the step of the scenes that a frame shows.
func (s *Sheet) stepOf(frame int) int {
	if c := s.page.cells[0]; s.page.isSequence() {
		return c.moments[c.frames[s.clamp(frame)]].Step
	}
	return len(s.page.Steps) - 1
}

// Describe states a frame's result in words, for those who cannot see it.
func (s *Sheet) Describe(frame int) string {
	s = cmp.Or(s.still(frame), s)
	if s.isEmpty() {
		return ""
	}
	return s.page.describe(s.stepOf(frame))
}

func (g *page) describe(step int) string {
	phrases := []string{g.caption(step), g.Note.Full}
	if g.Header != nil && g.Header.Remark != nil {
		phrases = append(phrases, g.Header.Remark(step).Full)
	}
	if g.Header != nil && g.Header.Finding != nil {
		phrases = append(phrases, oneLine("", g.Header.Finding(step).Full))
	}
	for i, panel := range g.Panels {
		if i+1 < len(g.Panels) && panel.Scene == g.Panels[i+1].Scene {
			continue // the last step's panel has the result
		}
		phrases = append(phrases, panel.Heading.Full)
		phrases = append(phrases, panel.spoken(step)...)
	}
	phrases = slices.Compact(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }))
	end := "."
	if len(phrases) > maxPhrases {
		phrases, end = phrases[:maxPhrases], "…"
	}
	return typeset.Plain(strings.Join(phrases, "; ") + end)
}

// spoken returns what a scene's labels say. All that is said of a series follows its name.
func (s *Scene) spoken(step int) (phrases []string) {
	var names []string
	said := map[string][]string{}
	for _, pane := range s.Panes {
		for _, l := range slices.Concat(pane.Layers, pane.Lane.Layers) {
			phrase := l.spoken(step)
			switch {
			case l.Series == "":
				phrases = append(phrases, phrase)
			case !slices.Contains(names, l.Series):
				names = append(names, l.Series)
				fallthrough
			default:
				if phrase != "" && !slices.Contains(said[l.Series], phrase) {
					said[l.Series] = append(said[l.Series], phrase)
				}
			}
		}
	}
	if s.Table != nil {
		phrases = append(phrases, s.Table.spoken(step)...)
		names = slices.DeleteFunc(names, func(name string) bool { return said[name] == nil })
	}
	for _, name := range names {
		phrases = append(phrases, oneLine(name, "\n"+strings.Join(said[name], "\n")))
	}
	return phrases
}

func (l *Layer) spoken(step int) string {
	if l.Label.Spoken != nil && !l.isAway(AtStep(step)) {
		return l.Label.Spoken(step)
	}
	name, value := l.text(step, Room{})
	if name == l.Series {
		name = ""
	}
	return oneLine(name, value)
}

// oneLine returns a label's name and value as running text. A value that starts a line follows a colon.
func oneLine(name, value string) string {
	lines := strings.NewReplacer(":\n", ": ", "\n+", " +", "\n", ", ").Replace(strings.TrimSpace(value))
	if name != "" && lines != "" && strings.HasPrefix(value, "\n") {
		name += ":"
	}
	return strings.TrimSpace(name + " " + lines)
}

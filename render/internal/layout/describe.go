package layout

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/typeset"
)

// maxPhrases caps a description. It is enough for about thirty series, and keeps a PDF's text smaller than its drawing.
const maxPhrases = 100

// Caption returns a frame's headline, as plain text.
func (s *Sheet) Caption(frame int) string {
	if s.isEmpty() {
		return ""
	}
	if header := s.page.Header; header != nil && header.Headline != nil {
		return typeset.Plain(header.Headline(s.page.shownStep(s.clamp(frame))).Full)
	}
	return s.Words.Count(s.page.Steps[s.page.shownStep(s.clamp(frame))])
}

func (g *page) shownStep(frame int) int {
	if g.isSequence() {
		return frame
	}
	return len(g.Steps) - 1
}

// Describe states a frame's result in words, for those who cannot see it.
func (s *Sheet) Describe(frame int) string {
	if s.isEmpty() {
		return ""
	}
	g, step := s.page, s.page.shownStep(s.clamp(frame))
	phrases := []string{s.Caption(frame), g.Note.Full}
	if g.Header != nil && g.Header.Remark != nil {
		phrases = append(phrases, g.Header.Remark(step).Full)
	}
	for i, panel := range g.Panels {
		if i+1 < len(g.Panels) && panel.Scene == g.Panels[i+1].Scene {
			continue // the last step's panel has the result
		}
		phrases = append(phrases, panel.Heading.Full)
		for _, pane := range panel.Panes {
			for _, l := range slices.Concat(pane.Layers, pane.Lane.Layers) {
				phrases = append(phrases, l.spoken(step))
			}
		}
	}
	phrases = slices.Compact(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }))
	end := "."
	if len(phrases) > maxPhrases {
		phrases, end = phrases[:maxPhrases], "…"
	}
	return typeset.Plain(strings.Join(phrases, "; ") + end)
}

func (l *Layer) spoken(step int) string {
	if l.Label.Spoken != nil {
		return l.Label.Spoken(step)
	}
	return oneLine(l.text(step, Room{}))
}

// oneLine returns a label's name and value as running text.
func oneLine(name, value string) string {
	return strings.TrimSpace(name + " " + strings.ReplaceAll(strings.TrimSpace(value), "\n", ", "))
}

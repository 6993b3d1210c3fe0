package main

import "github.com/betaplot/betaplot/render"

// A command is a figure, or summary or style, which have no Plan.
type command struct {
	render.Figure
}

func commands() []command {
	var all []command
	for _, figure := range render.Figures() {
		all = append(all, command{Figure: figure})
	}
	return append(all, command{Figure: render.Figure{
		Name:  "summary",
		About: "the numbers, as text, JSON, CSV, Markdown or LaTeX",
		Uses: render.UsesData | render.UsesPriors | render.UsesInterval |
			render.UsesNull | render.UsesRange | render.UsesNext |
			render.UsesMark | render.UsesControl | render.UsesBest | render.UsesScale,
		Examples: []string{
			"--prior 5,5 --counts 12/20",
			"--prior 5,5 --counts 12/20 --fields map",
			"--counts A:120/1000 --counts B:150/1000 --format json",
			"--sequence HHTH --steps all --format latex",
		},
	}}, command{Figure: render.Figure{
		Name:  "style",
		About: "the current colours, font and words, as a file to edit for --style",
		Examples: []string{
			"-o course.toml",
			"--lang ru --theme dark --symbol θ",
			"--lang de -o german.toml",
		},
	}})
}

func (c command) isSummary() bool { return c.Name == "summary" }

func (c command) isStyle() bool { return c.Name == "style" }

func (c command) isFigure() bool { return c.Plan != nil }

// hasSeries reports whether the command draws several groups or priors.
func (c command) hasSeries() bool { return c.isFigure() && c.MaxSeries != 1 }

// hasFlips reports whether the command reads or simulates flips.
func (c command) hasFlips() bool { return !c.isStyle() }

// hasLook reports whether the command heeds colours and fonts.
func (c command) hasLook() bool { return !c.isSummary() }

func (c command) formatNames() []string {
	if c.isSummary() {
		return tableFormatNames()
	}
	return figureFormatNames()
}

func using(feature render.Feature) func(command) bool {
	return func(c command) bool { return c.Uses&feature == feature }
}

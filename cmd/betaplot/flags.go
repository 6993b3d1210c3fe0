package main

import (
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/words"
)

type flagGroup struct {
	title string
	flags []flag
}

type flag struct {
	name  string
	scope func(command) bool // nil for every command
	help  string             // `VALUE` names the value; a flag without one is a switch
	set   func(text string) error
}

func (f flag) appliesTo(c command) bool { return f.scope == nil || f.scope(c) }

func (f flag) register(set *pflag.FlagSet) {
	short := map[string]string{"output": "o", "help": "h", "quiet": "q"}[f.name]
	if strings.Contains(f.help, "`") {
		set.FuncP(f.name, short, f.help, f.set)
	} else {
		set.BoolFuncP(f.name, short, f.help, f.set)
	}
}

// flags returns every flag, bound to the request.
func (r *request) flags() []flagGroup {
	data, figure, summary := using(render.UsesData), command.isFigure, command.isSummary
	look, questions := &r.look, &r.look.Questions
	return []flagGroup{
		{"The coin, simulated when no data are given", []flag{
			{"mu", nil, "the true probability `P` of heads: 0.25, 1/4 or 25% (default 1/3). With data, a figure only marks it. Repeat NAME:P for groups", each(&r.mus, withName(parseProbability))},
			{"flips", nil, "`N` flips, up to 1e9 (default 300). With data, the first N", into(&r.flips, between(0, sample.MaxFlips))},
			{"seed", data, "the `NUMBER` that fixes the flips (default 1)", into(&r.seed, parseSeed)},
			{"runs", data, "repeat the experiment `N` times, a group each", into(&r.runs, between(1, sample.MaxGroups))},
		}},
		{"Data", []flag{
			{"counts", data, "`HEADS/FLIPS`. Repeat it for batches of one coin, or NAME:HEADS/FLIPS for groups", each(&r.counts, withName(parseCounts))},
			{"sequence", data, "`FLIPS` in order, such as HTTH", once(&r.sequence)},
			{"data", data, "a text, CSV or .xlsx `FILE`; - is standard input. Repeat it for a group each", each(&r.data, parseName)},
			{"success", data, "the `VALUES` that count as heads", list(&r.file.Success)},
			{"failure", data, "the `VALUES` that count as tails", list(&r.file.Failure)},
		}},
		{"Reading a file", []flag{
			{"column", data, "the `COLUMN` of outcomes or of successes, by name or number, or FIRST:LAST. Repeat it for a group each", each(&r.file.Columns, parseName)},
			{"trials", data, "the `COLUMN` of trials, when rows are counts", each(&r.file.Trials, parseName)},
			{"tails", data, "the `COLUMN` of failures, in place of --trials", each(&r.file.Tails, parseName)},
			{"weight", data, "the `COLUMN` that says how many flips a row stands for", once(&r.file.Weight)},
			{"rows", data, "the `KIND` of row: flips, batches, totals (running ones), or groups for a group each", into(&r.file.Rows, oneOf(flipfile.RowsFlips, flipfile.RowsBatches, flipfile.RowsTotals, flipfile.RowsGroups))},
			{"by", data, "make a group of each value of this `COLUMN`. Repeat it to cross columns", each(&r.file.By, parseName)},
			{"time", data, "the `COLUMN` of dates or numbers that orders the rows and puts groups on one clock", once(&r.file.Time)},
			{"header", data, "`yes|no`: whether the first row is a header", into(&r.file.Header, oneOf(flipfile.HeaderYes, flipfile.HeaderNo))},
			{"lines", data, "read only the lines `FIRST:LAST`; either end may be left out", into(&r.file.Lines, parseLines)},
			{"sheet", data, "the `NAME` or number of a workbook's sheet. Repeat it for a group each", each(&r.file.Sheets, parseName)},
			{"encoding", data, "the `NAME` of a text's code page, such as windows-1251 or big5 (default UTF-8)", once(&r.file.Encoding)},
		}},
		{"Prior and questions", []flag{
			{"prior", using(render.UsesPriors), "`A,B` (default 1,1), uniform, jeffreys, mean=0.4,sd=0.1, mean=0.3,n=20, mode=0.3,n=20 or q50=0.3,q90=0.5. Repeat it to compare; NAME:A,B names one", each(&look.Priors, parsePrior)},
			{"level", using(render.UsesInterval), "the credible interval's probability `P` (default 0.95)", into(&questions.Level, parseLevel)},
			{"interval", using(render.UsesInterval), "equal-tailed or highest-density: `eti|hdi` (default eti)", into(&questions.HDI, choice([]string{"eti", "hdi"}, false, true))},
			{"null", using(render.UsesNull), "a value `P` of μ to test (for evidence, default 0.5)", into(&questions.Null, optional(parseInnerProbability))},
			{"range", using(render.UsesRange), "the probability that μ is in `LOW,HIGH`", into(&questions.Range, optional(parseRange))},
			{"next", using(render.UsesNext), "predict `N` more flips, up to 10000 (for predict, default 10)", into(&questions.Next, between(1, 10_000))},
		}},
		{"Steps", []flag{
			{"steps", nil, "the numbers of flips to show: all, a `LIST` such as 0,1,2,5 or 0:300:10, or log:40", into(&r.steps, parseSteps)},
			{"chain", using(render.UsesChain), "take each step's prior from the posterior before it", into(&look.Chain, strconv.ParseBool)},
			{"layout", figure, "of several steps in a still: `grid|pages|overlay|ridges`. Pages are for PDF; overlay and ridges for posterior", into(&r.layout, oneOf("grid", "pages", "overlay", "ridges"))},
			{"columns", figure, "`N` columns in a grid", into(&look.Columns, between(1, render.MaxPanels))},
		}},
		{"Look", []flag{
			{"size", figure, "`WxH` in pixels (default 800x450), or in cm, mm, in or pt: 12cmx7cm", func(text string) error { return parseSize(text, &look.Size) }},
			{"dpi", figure, "`N` pixels an inch (default 96, or 300 for a size in cm, mm, in or pt)", into(&look.Size.DPI, numberIn(10, 4800))},
			{"theme", figure, "`light|dark|print` (default light)", into(&look.Theme, choice([]string{"light", "dark", "print"}, render.Light(), render.Dark(), render.Print()))},
			{"transparent", figure, "leave out the background of a still", into(&look.Transparent, strconv.ParseBool)},
			{"title", figure, "`TEXT` for the title", into(&look.Title, optional(parseText))},
			{"xlabel", figure, "`TEXT` for the x axis", into(&look.XLabel, optional(parseText))},
			{"ylabel", figure, "`TEXT` for the y axis", into(&look.YLabel, optional(parseText))},
			{"symbol", nil, "`TEXT` in place of μ", into(&r.symbol, parseText)},
			{"outcomes", figure, "labels in place of `HEADS,TAILS`", into(&r.outcomes, parseOutcomes)},
			{"show", figure, "add these `PARTS`", list(&look.Show)},
			{"hide", figure, "leave out these `PARTS`", list(&look.Hide)},
			{"axes", figure, "`auto|fixed|follow` (default auto)", into(&look.Axes, choice([]string{"auto", "fixed", "follow"}, render.Auto, render.Fixed, render.Follow))},
			{"xlim", figure, "the x axis from `LOW,HIGH`", into(&look.XLim, optional(parseLimits))},
			{"ylim", figure, "the y axis from `LOW,HIGH`", into(&look.YLim, optional(parseLimits))},
			{"font", figure, "a TrueType or OpenType `FILE` to set the text in", into(&r.font, parseText)},
			{"font-size", figure, "the text's size in `POINTS` (by default it suits the figure's size)", into(&look.FontSize, parseFontSize)},
			{"lang", nil, "`en|ru|zh-TW` (default en)", into(&look.Words, words.In)},
		}},
		{"Motion", []flag{
			{"fps", figure, "an even pace of `N` frames a second (by default it starts slow and rises)", into(&r.pace.FPS, numberIn(0.002, 1e6))},
			{"duration", figure, "the `TIME` to reach the last frame, such as 10s", into(&r.pace.Duration, parsePositiveTime)},
			{"hold", figure, "the `TIME` that the last frame stays (default 2s)", into(&r.pace.Hold, parseTime)},
			{"loop", figure, "`N` plays, or forever (default forever)", into(&r.pace.Plays, parsePlays)},
		}},
		{"Output", []flag{
			{"format", nil, "the `FORMAT` of -o - (standard output), or of a name that does not show it. " +
				"For a figure gif, html, mp4, webm, png, svg, pdf or tex; " +
				"for summary text (default), json, csv, markdown or latex", into(&r.format, r.parseFormat)},
			{"fields", summary, "print these `FIELDS` only; a single value prints bare", list(&r.fields)},
			{"output", nil, "the `FILE` to write; repeat it for several", each(&r.outputs, parseText)},
			{"quiet", nil, "print nothing but errors to standard error", into(&r.quiet, strconv.ParseBool)},
			{"help", nil, "print this help", func(string) error { return nil }},
			{"version", nil, "print the version", func(string) error { return nil }},
		}},
	}
}

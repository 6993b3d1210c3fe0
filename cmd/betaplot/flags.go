package main

import (
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/style"
)

// The widest values that are read. A format may allow less.
const (
	minDPI, maxDPI = 10, 4800
	minFPS, maxFPS = 0.002, 1e6
	minProposal    = 1e-12
)

// flags returns every flag, bound to the request, as the help groups them.
func (r *request) flags() []flagGroup {
	return []flagGroup{
		{title: "The coin, simulated when no data are given", flags: r.coinFlags()},
		{title: "Data", flags: r.dataFlags()},
		{title: "Reading a file", flags: r.fileFlags()},
		{title: "Prior and questions", flags: r.questionFlags()},
		{title: "Drawing at random", flags: r.samplerFlags()},
		{title: "Steps", flags: r.stepFlags()},
		{title: "Look", flags: r.lookFlags()},
		{title: "Motion", flags: r.motionFlags()},
		{title: "Output", flags: r.outputFlags()},
	}
}

func (r *request) coinFlags() []flag {
	return []flag{
		{
			name: "mu", scope: command.hasFlips, set: each(&r.mus, withName(parseProbability)),
			help: "the true probability `P` of heads: 0.25, 1/4 or 25% (default 1/3). " +
				"With data, a figure only marks it. Repeat NAME:P for groups",
		},
		{
			name: "flips", scope: command.hasFlips, set: into(&r.flips, between(0, sample.MaxFlips)),
			help: "`N` flips, up to 1e9 (default 300, or 10 for draws). With data, the first N",
		},
		{
			name: "seed", scope: using(render.UsesData), set: into(&r.seed, parseSeed),
			help: "the `NUMBER` that fixes the flips and the draws (default 1)",
		},
		{
			name: "runs", scope: using(render.UsesData), set: into(&r.runs, between(1, sample.MaxGroups)),
			help: "repeat the experiment `N` times, a group each",
		},
	}
}

func (r *request) dataFlags() []flag {
	return []flag{
		{
			name: "counts", scope: using(render.UsesData), set: each(&r.counts, withName(parseCounts)),
			help: "`HEADS/FLIPS`. Repeat it for batches of one coin, or NAME:HEADS/FLIPS for groups",
		},
		{
			name: "sequence", scope: using(render.UsesData), set: once(&r.sequence),
			help: "`FLIPS` in order, such as HTTH",
		},
		{
			name: "data", scope: using(render.UsesData), set: each(&r.data, parseName), isFile: true,
			help: "a text, CSV or .xlsx `FILE`; - is standard input. Repeat it for a group each",
		},
		{
			name: "success", scope: using(render.UsesData), set: list(&r.file.Success),
			help: "the `VALUES` that count as heads",
		},
		{
			name: "failure", scope: using(render.UsesData), set: list(&r.file.Failure),
			help: "the `VALUES` that count as tails",
		},
	}
}

func (r *request) fileFlags() []flag {
	rows := oneOf(namesOf(rowKinds)...)
	return []flag{
		{
			name: "column", scope: using(render.UsesData), set: each(&r.file.Columns, parseName),
			help: "the `COLUMN` of outcomes or of successes, by name or number, or FIRST:LAST. " +
				"Repeat it for a group each",
		},
		{
			name: "trials", scope: using(render.UsesData), set: each(&r.file.Trials, parseName),
			help: "the `COLUMN` of trials, when rows are counts",
		},
		{
			name: "tails", scope: using(render.UsesData), set: each(&r.file.Tails, parseName),
			help: "the `COLUMN` of failures, in place of --trials",
		},
		{
			name: "weight", scope: using(render.UsesData), set: once(&r.file.Weight),
			help: "the `COLUMN` that says how many flips a row stands for",
		},
		{
			name: "rows", scope: using(render.UsesData), set: into(&r.file.Rows, rows), options: rowKinds,
			help: "the `KIND` of row, by what it holds:",
		},
		{
			name: "by", scope: using(render.UsesData), set: each(&r.file.By, parseName),
			help: "make a group of each value of this `COLUMN`. Repeat it to cross columns",
		},
		{
			name: "case", scope: using(render.UsesData), set: into(&r.file.Case, oneOf("ignore", "keep")),
			help: "the `ANSWER` on letter case in groups' names: ignore or keep",
		},
		{
			name: "time", scope: using(render.UsesData), set: once(&r.file.Time),
			help: "the `COLUMN` of dates or numbers that puts the rows on one clock",
		},
		{
			name: "header", scope: using(render.UsesData), options: headerKinds,
			set:  into(&r.file.Header, oneOf(namesOf(headerKinds)...)),
			help: "the `ANSWER` to whether there is a header:",
		},
		{
			name: "lines", scope: using(render.UsesData), set: into(&r.file.Lines, parseName),
			help: "read only this `LIST` of lines, such as 2:40, 5: or 1,3:",
		},
		{
			name: "sheet", scope: using(render.UsesData), set: each(&r.file.Sheets, parseName),
			help: "the `NAME` or number of a workbook's sheet. Repeat it for a group each",
		},
		{
			name: "encoding", scope: using(render.UsesData), set: once(&r.file.Encoding),
			help: "a code page's `NAME`, such as windows-1251 or gbk (default UTF-8)",
		},
	}
}

func (r *request) questionFlags() []flag {
	questions := &r.look.Questions
	return []flag{
		{
			name: "prior", scope: using(render.UsesPriors), set: r.addPrior,
			offers: func(command) []option { return namedPriors },
			help: "`A,B` (default 1,1), uniform, jeffreys, mean=0.4,sd=0.1, mean=0.3,n=20, mode=0.3,n=20, " +
				"q50=0.3,q90=0.5, or fit for the Beta that suits the groups best. Or a weighted sum such as " +
				"'0.2*point(0.5) + 0.8*beta(2,2)', of those and uniform(LOW,HIGH), triangle(PEAK), " +
				"histogram(1,5,2), grid(20), grid(20,PRIOR), truncate(PRIOR,LOW,HIGH) and density(x^2). " +
				"Repeat it to compare; NAME:PRIOR names one",
		},
		{
			name: "likelihood", scope: using(render.UsesScale), options: scaleKinds,
			set:  into(&r.look.Likelihood, choice(namesOf(scaleKinds), render.Scaled, render.OfSequence, render.OfCount)),
			help: "the `SCALE` of the likelihood and p(D):",
		},
		{
			name: "level", scope: using(render.UsesInterval), set: r.setLevels,
			help: "the credible interval's probability `P` (default 0.95), or several such as 0.5,0.89,0.99",
		},
		{
			name: "interval", scope: using(render.UsesInterval), set: r.setIntervals,
			options: intervalKinds, isList: true,
			help: "the `KIND` of credible interval, or both as eti,hdi:",
		},
		{
			name: "null", scope: using(render.UsesNull), set: into(&r.null, parseText),
			help: "a value `P` of μ to test (for evidence, default 0.5), or of the difference or lift",
		},
		{
			name: "range", scope: using(render.UsesRange), set: into(&r.span, parseText),
			help: "the probability that μ, or the difference or lift, is in `LOW,HIGH`",
		},
		{
			name: "next", scope: using(render.UsesNext), set: into(&questions.Next, between(1, posterior.MaxNext)),
			help: "predict `N` more flips, up to 10000 (for predict, default 10)",
		},
		{
			name: "mark", scope: using(render.UsesMark), set: into(&questions.Mark, optional(parseMark)),
			help: "the probability of these `COUNTS` of heads: 3, 3:5, 3: for three or more, or :3",
		},
		{
			name: "control", scope: using(render.UsesControl), set: into(&questions.Control, parseName),
			help: "compare each group with the one of this `NAME` (default: one called control, or else the first)",
		},
		{
			name: "relative", scope: using(render.UsesControl), on: &questions.Relative,
			help: "compare by the lift, μ over the control's less 1",
		},
		{
			name: "best", scope: using(render.UsesBest), options: bestKinds,
			set:  into(&questions.BestLow, choice(namesOf(bestKinds), false, true)),
			help: "the `END` at which a group is best:",
		},
	}
}

func (r *request) samplerFlags() []flag {
	sampler := &r.look.Sampler
	return []flag{
		{
			name: "draws", scope: using(render.UsesSampler), set: into(&sampler.Draws, between(1, posterior.MaxDraws)),
			help: "`N` draws, up to 1e6 (default 1000)",
		},
		{
			name: "method", scope: using(render.UsesSampler), options: methodKinds,
			set:  into(&sampler.Method, choice(namesOf(methodKinds), posterior.Exact, posterior.Rejection, posterior.Metropolis)),
			help: "the `WAY` to draw:",
		},
		{
			name: "proposal", scope: using(render.UsesSampler), set: into(&sampler.Proposal, numberIn(minProposal, 1)),
			help: "the `SD` of a step of metropolis (by default it suits the posterior)",
		},
	}
}

func (r *request) stepFlags() []flag {
	return []flag{
		{
			name: "steps", scope: command.hasFlips, set: into(&r.steps, parseSteps),
			help: "the numbers of flips, or of draws, to show: all, a `LIST` such as 0,1,2,5 or 0:300:10, or log:40",
		},
		{
			name: "chain", scope: using(render.UsesChain), on: &r.look.Chain,
			help: "take each step's prior from the posterior before it",
		},
		{
			name: "reveal", scope: using(render.UsesStages), on: &r.look.Reveal,
			help: "show the last step in stages, a page, numbered file or frame each: prior, likelihood, posterior",
		},
		{
			name: "layout", scope: command.isFigure, options: layoutKinds,
			set:  into(&r.layout, oneOf(namesOf(layoutKinds)...)),
			help: "the `WAY` to put several steps in a still:",
		},
		{
			name: "series", scope: command.hasSeries, options: seriesKinds,
			set:  into(&r.look.Series, choice(namesOf(seriesKinds), render.SeriesRows, render.SeriesOverlay, render.SeriesPages)),
			help: "the `WAY` to draw several groups or priors:",
		},
		{
			name: "sort", scope: command.hasSeries, options: sortKinds,
			set:  into(&r.look.Sort, choice(namesOf(sortKinds), render.ByMean, render.ByName)),
			help: "the `ORDER` of their rows, pages or panels:",
		},
		{
			name: "columns", scope: command.isFigure, set: into(&r.look.Columns, between(1, render.MaxPanels)),
			help: "`N` columns in a grid",
		},
	}
}

func (r *request) lookFlags() []flag {
	axes := choice(namesOf(axesKinds), render.Auto, render.Fixed, render.Follow)
	return []flag{
		{
			name: "style", set: once(&r.styleFile), isFile: true,
			help: "a TOML `FILE` of colours, font and words, as betaplot style prints. Flags override it",
		},
		{
			name: "size", scope: command.isFigure,
			set:  func(text string) error { return parseSize(text, &r.look.Size) },
			help: "`WxH` in pixels (default 800x450), or in cm, mm, in or pt: 12cmx7cm",
		},
		{
			name: "dpi", scope: command.isFigure, set: into(&r.look.Size.DPI, numberIn(minDPI, maxDPI)),
			help: "`N` pixels an inch (default 96, or 300 for a size in cm, mm, in or pt)",
		},
		{
			name: "theme", scope: command.hasLook, options: themeKinds,
			set:  into(&r.style.Theme, oneOf(style.Themes()...)),
			help: "the `NAME` of a set of colours:",
		},
		{
			name: "transparent", scope: command.isFigure, on: &r.look.Transparent,
			help: "leave out the background of a still",
		},
		{
			name: "title", scope: command.isFigure, set: into(&r.look.Title, optional(parseLabel)),
			help: "`TEXT` for the title",
		},
		{
			name: "xlabel", scope: command.isFigure, set: into(&r.look.XLabel, optional(parseLabel)),
			help: "`TEXT` for the x axis",
		},
		{
			name: "ylabel", scope: command.isFigure, set: into(&r.look.YLabel, optional(parseLabel)),
			help: "`TEXT` for the y axis",
		},
		{
			name: "symbol", set: into(&r.style.Symbol, parseLabel),
			help: "`TEXT` in place of μ",
		},
		{
			name: "percent", on: &r.style.Percent,
			help: "write 3.5% for 0.035, except in JSON and CSV; --percent=false overrides a style",
		},
		{
			name: "outcomes", set: into(&r.style.Outcomes, parseOutcomes),
			help: "`NAMES` in place of heads, tails and flips: cured,ill or sales,misses,visits. " +
				"All but the first may be empty, and each may start with its singular: 'sale|sales'",
		},
		{
			name: "show", scope: command.isFigure, set: list(&r.look.Show), offers: partsToShow, isList: true,
			help: "add these `PARTS`",
		},
		{
			name: "hide", scope: command.isFigure, set: list(&r.look.Hide), offers: partsToHide, isList: true,
			help: "leave out these `PARTS`",
		},
		{
			name: "axes", scope: command.isFigure, set: into(&r.look.Axes, axes), options: axesKinds,
			help: "the `WAY` that the axes respond to the steps:",
		},
		{
			name: "xlim", scope: command.isFigure, set: into(&r.look.XLim, optional(parseLimits)),
			help: "the x axis from `LOW,HIGH`",
		},
		{
			name: "ylim", scope: command.isFigure, set: into(&r.look.YLim, optional(parseLimits)),
			help: "the y axis from `LOW,HIGH`",
		},
		{
			name: "font", scope: command.hasLook, set: into(&r.style.Font, parseText),
			offers: installedFamilies, isFile: true,
			help: "the `FONT` of the text: an installed family such as 'DejaVu Serif', or a TrueType or OpenType file",
		},
		{
			name: "font-size", scope: command.isFigure, set: into(&r.look.FontSize, parseFontSize),
			help: "the text's size in `POINTS` (by default it suits the figure's size)",
		},
		{
			name: "lang", set: into(&r.style.Lang, parseText), options: languages,
			help: "the `LANGUAGE` of the words and numbers; a style can add any other:",
		},
	}
}

func (r *request) motionFlags() []flag {
	return []flag{
		{
			name: "fps", scope: command.isFigure, set: into(&r.pace.FPS, numberIn(minFPS, maxFPS)),
			help: "an even pace of `N` frames a second (by default it starts slow and rises)",
		},
		{
			name: "duration", scope: command.isFigure, set: into(&r.pace.Duration, parsePositiveTime),
			help: "the `TIME` to reach the last frame, such as 10s",
		},
		{
			name: "hold", scope: command.isFigure, set: into(&r.pace.Hold, parseTime),
			help: "the `TIME` that the last frame stays (default 2s)",
		},
		{
			name: "loop", scope: command.isFigure, set: into(&r.pace.Plays, parsePlays),
			help: "`N` plays, or forever (default forever)",
		},
	}
}

func (r *request) outputFlags() []flag {
	return []flag{
		{
			name: "format", scope: command.hasFlips, set: into(&r.format, parseText), offers: formatsToWrite,
			help: "the `FORMAT` of -o - (standard output), or of a name that does not show it. " +
				"For a figure gif, html, mp4, webm, png, svg, pdf or tex; for summary text (default), json, csv, " +
				"markdown or latex",
		},
		{
			name: "fields", scope: command.isSummary, set: list(&r.fields), offers: fieldsToPrint, isList: true,
			help: "print these `FIELDS` only; a single value prints bare",
		},
		{
			name: "parts", scope: command.isSummary, on: &r.parts,
			help: "print Bayes' table: each part of the prior, its likelihood, their product and the posterior",
		},
		{
			name: "output", short: "o", set: each(&r.outputs, parseText), isFile: true,
			help: "the `FILE` to write; repeat it for several",
		},
		{
			name: "quiet", short: "q", on: &r.quiet,
			help: "print nothing but errors to standard error",
		},
		{
			name: "help", short: "h", on: new(bool),
			help: "print this help",
		},
		{
			name: "version", on: &r.version,
			help: "print the version",
		},
	}
}

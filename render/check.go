package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/suggest"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// Limits on a sheet.
const (
	MaxPanels = 64
	maxSeries = 8
	maxRows   = 100
)

// Check returns the [*OptionError] that [Compose] would for so many groups and
// steps, as far as that is known before the flips are replayed.
func (f Figure) Check(o Options, groups, steps int) error {
	if f.Plan == nil {
		return option.Refuse("Figure.Plan", "it is nil; take a figure such as render.Posterior()")
	}
	return cmp.Or(f.checkQuestions(o.Questions), o.check(), o.checkMathematics(), f.checkParts(o), f.checkLimits(o, groups, steps), f.checkSeries(o, groups, steps))
}

// checkQuestions lets a figure that compares groups ask about values that μ cannot take.
func (f Figure) checkQuestions(q posterior.Questions) error {
	if f.Uses&UsesControl == 0 {
		return q.Check()
	}
	gaps, advice := Span{Min: -1, Max: 1}, "a difference is from −1 to 1; write 2 points as 0.02 or 2%"
	if q.Relative {
		gaps.Max, advice = greatestLift, "a lift is from −1 to 1e9; write a tenth less as -0.1 or -10%"
	}
	switch {
	case q.Null != nil && !gaps.Contains(*q.Null):
		return option.Refuse("Questions.Null", advice)
	case q.Range != nil && !(gaps.Contains(q.Range.Low) && gaps.Contains(q.Range.High)):
		return option.Refuse("Questions.Range", advice)
	case q.Range != nil && q.Range.Low >= q.Range.High:
		return option.Refuse("Questions.Range", "the lower number comes first")
	}
	q.Null, q.Range = nil, nil
	return q.Check()
}

func (o Options) check() error {
	switch {
	case o.Layout < Sequence || o.Layout > Ridges:
		return option.Refuse("Layout", "it must be Sequence, Grid, Overlay or Ridges")
	case o.Axes < Auto || o.Axes > Follow:
		return option.Refuse("Axes", "it must be Auto, Fixed or Follow")
	case o.Likelihood < Scaled || o.Likelihood > OfCount:
		return option.Refuse("Likelihood", "it must be Scaled, OfSequence or OfCount")
	case o.Reveal && o.Layout != Sequence:
		return option.Refuse("Reveal", "its stages are frames, so it takes no layout")
	case o.Columns < 0:
		return option.Refuse("Columns", "it must be 0, the default, or more")
	case o.XLim != nil && !(o.XLim.Width() > 0 && o.XLim.Width() < math.Inf(1)):
		return option.Refuse("XLim", "the axis needs a lower limit and a distinctly higher one")
	}
	return o.Size.Check()
}

func (o Options) checkMathematics() (err error) {
	check := func(field string, text *string) {
		if text == nil || err != nil {
			return
		}
		if fault := formula.Check(*text); fault != nil {
			err = option.Refuse(field, fault.Error())
		}
	}
	check("Title", o.Title)
	check("XLabel", o.XLabel)
	check("YLabel", o.YLabel)
	check("Words.Symbol", &o.Words.Symbol)
	for _, prior := range o.Priors {
		check("Priors", &prior.Name)
	}
	return err
}

func (f Figure) checkParts(o Options) error {
	parts := slices.Concat(f.DefaultParts(), f.ExtraParts())
	for _, part := range slices.Concat(o.Show, o.Hide) {
		field := "Hide"
		if slices.Contains(o.Show, part) {
			field = "Show"
		}
		if !slices.Contains(parts, part) {
			advice := suggest.Or(part, parts, "it has "+strings.Join(parts, ", "))
			return option.Refuse(field, fmt.Sprintf("%s has no part %q; %s", f.Name, part, advice))
		}
		if field == "Show" && slices.Contains(o.Hide, part) {
			return option.Refuse(field, part+" is hidden too; choose one")
		}
	}
	if !o.Layout.IsStacked() {
		return nil
	}
	if f.Uses&UsesStacking == 0 {
		return option.Refuse("Layout", "overlay and ridges are for posterior and difference; use grid")
	}
	if o.Axes == Follow {
		return option.Refuse("Axes", "the steps of an overlay or ridges share one axis; to follow them use a grid")
	}
	for _, part := range []chart.Part{chart.Prior, chart.Previous, chart.Likelihood, chart.Normal, chart.Flips} {
		if slices.Contains(o.Show, part) {
			return option.Refuse("Show", part+" is not drawn in this layout; leave it out")
		}
	}
	return nil
}

func (f Figure) checkLimits(o Options, groups, steps int) error {
	priors := max(1, len(o.Priors))
	series, limit, field := groups*priors, cmp.Or(f.MaxSeries, maxSeries), "Priors"
	if groups > priors {
		field = "Tracks"
	}
	tooMany := func(field string, count, limit int, what, advice string) error {
		return option.Refuse(field, fmt.Sprintf("%d %s pass the limit of %d %s", count, what, limit, advice))
	}
	if f.Uses&UsesControl != 0 && groups < 2 {
		return option.Refuse("Tracks", f.Name+" needs two groups or more, each with a name, such as A and B")
	}
	if limit == 1 && series > 1 {
		return option.Refuse(field, f.Name+" takes one group and one prior")
	}
	if o.Reveal && (steps > 1 || f.Uses&UsesStages == 0) {
		return option.Refuse("Reveal", "it shows one step of update or posterior; choose one step")
	}
	if drawn := f.drawnGroups(groups); o.Series == SeriesPages || f.inRows(o, drawn, steps) {
		series, limit = drawn*priors, maxRows
	}
	switch apart := o.bySeries(series, steps); {
	case o.Layout != Sequence && steps > MaxPanels:
		return tooMany("Steps", steps, MaxPanels, "steps", "panels; choose fewer, such as log:9")
	case apart && series > MaxPanels:
		return tooMany("Layout", series, MaxPanels, "series", "panels; intervals draws up to 100")
	case o.Reveal && series > limit:
		return tooMany("Reveal", series, limit, "series", "on its one pair of axes")
	case !apart && series > limit && limit == maxSeries:
		const advice = "on one axes; rows or pages hold up to 100, and a grid of one step 64"
		return tooMany(field, series, limit, "series", advice)
	case !apart && series > limit:
		return tooMany(field, series, limit, "series", "rows or pages; summary prints up to 10,000 groups")
	}
	return nil
}

// checkAsked refuses a part that the data cannot give.
func checkAsked(h sample.History, o Options) error {
	isBatched := slices.ContainsFunc(h.Tracks, func(t sample.Track) bool { return t.Flips.Batched() })
	hasTruth := slices.ContainsFunc(h.Tracks, func(t sample.Track) bool { return t.Truth != nil })
	switch {
	case slices.Contains(o.Show, chart.Flips) && isBatched:
		return option.Refuse("Show", "flips needs flips in order, as a sequence, a file or a simulation has; counts have none")
	case slices.Contains(o.Show, chart.Truth) && !hasTruth:
		return option.Refuse("Show", "truth needs a true value of μ, and none is given")
	case slices.Contains(o.Show, chart.Odds):
		return refuseOdds(h, o)
	}
	return nil
}

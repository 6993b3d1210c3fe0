package posterior

import (
	"math"
	"slices"
	"sort"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
)

const (
	// logNegligible is the log of the share of the mass, 1e-16, below which a panel's error does not matter.
	logNegligible = -37
	// maxPanels bounds the work on a density that is noise.
	maxPanels = 20_000
)

// A table is a density cut into panels. It answers questions quickly, to about
// 1e-10 of the whole mass, so its far tails have few digits.
type table struct {
	panels   []*panel // ascending, with no gaps
	logArea  float64  // of the function that it was made from
	logError float64  // of that area
}

// tabulate integrates the exponential of a function by halving panels until
// each fits or is negligible. All masses are logs until the largest is known,
// so the work goes where the mass is, however small the function is there.
func tabulate(logDensity func(float64) float64, o outline) *table {
	panels := firstPanels(logDensity, o)
	for count := 0; count < len(panels) && len(panels) < maxPanels; {
		count = len(panels)
		panels = halveRoughPanels(logDensity, panels, o.finest)
	}
	return newTable(panels)
}

func newTable(panels []*panel) *table {
	t := &table{panels: panels, logArea: math.Inf(-1), logError: math.Inf(-1)}
	for _, p := range panels {
		t.logArea, t.logError = logspace.Add(t.logArea, p.logMass), logspace.Add(t.logError, p.logError)
	}
	if !math.IsInf(t.logArea, -1) {
		t.shareMass()
	}
	return t
}

func firstPanels(logDensity func(float64) float64, o outline) (panels []*panel) {
	const leastSteps = 8 // the two sides of a jump count as one break
	isApart := func(low, high float64) bool { return high-low > leastSteps*stepAt(high) }
	if len(o.breaks) == 0 {
		return nil
	}
	low := o.breaks[0]
	for _, high := range o.breaks[1:] {
		if !isApart(low, high) {
			continue
		}
		from := low
		for _, to := range (Interval{Low: low, High: high}).cutAt(o.hints) {
			if to == high || isApart(from, to) && isApart(to, high) {
				panels = append(panels, newPanel(logDensity, Interval{Low: from, High: to}, from == low, to == high))
				from = to
			}
		}
		low = high
	}
	return panels
}

func halveRoughPanels(logDensity func(float64) float64, panels []*panel, finest float64) []*panel {
	heaviest := math.Inf(-1)
	for _, p := range panels {
		heaviest = max(heaviest, p.logSeen)
	}
	finer := make([]*panel, 0, len(panels)+2)
	for _, p := range panels {
		if p.isFinal || p.width() < finest || p.logError < heaviest+logNegligible {
			finer = append(finer, p)
			continue
		}
		finer = append(finer,
			newPanel(logDensity, Interval{Low: p.Low, High: p.middle()}, p.lowIsBreak, false),
			newPanel(logDensity, Interval{Low: p.middle(), High: p.High}, false, p.highIsBreak))
	}
	return finer
}

// shareMass gives the panels probabilities that sum to 1.
func (t *table) shareMass() {
	var total, before, after float64
	for _, p := range t.panels {
		p.mass = math.Exp(p.logMass - t.logArea)
		total += p.mass // not quite 1, if the logs are large
	}
	for _, p := range t.panels {
		p.setMass(p.mass / total)
		p.before = before
		before += p.mass
	}
	for _, p := range slices.Backward(t.panels) {
		p.after = after
		after += p.mass
	}
}

// panelAt returns the panel that holds x, or the nearest.
func (t *table) panelAt(x float64) *panel {
	return t.panels[sort.Search(len(t.panels)-1, func(i int) bool { return x < t.panels[i].High })]
}

func (p *panel) below(x float64) float64 { return p.before + p.massBelow(x) }

func (p *panel) above(x float64) float64 { return p.after + (p.mass - p.massBelow(x)) }

// edges returns the ends of the panels that matter.
func (t *table) edges() (edges []float64) {
	for _, p := range t.panels {
		if p.logMass > t.logArea+logNegligible {
			edges = append(edges, p.Low, p.High)
		}
	}
	return slices.Compact(edges)
}

func (t *table) moments() (mean, variance float64) {
	var sum spreadSum
	for _, p := range t.panels {
		offset, variance := p.moments()
		sum.add(p.mass, p.Low+offset, variance)
	}
	return sum.mean, sum.variance()
}

// A spreadSum pools the means and variances of weighted parts, by West's
// update, which subtracts no large squares.
type spreadSum struct {
	weight, mean, squares float64
}

func (s *spreadSum) add(weight, mean, variance float64) {
	if weight == 0 {
		return
	}
	before, gap := s.weight, mean-s.mean
	s.weight += weight
	share := weight / s.weight
	if share > 0.5 {
		s.mean = mean - gap*(before/s.weight)
	} else {
		s.mean += gap * share
	}
	s.squares += weight*variance + before*share*gap*gap
}

func (s *spreadSum) variance() float64 { return s.squares / s.weight }

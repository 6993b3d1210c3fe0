package posterior

import "math"

// LogDensity returns the natural log of the density as a function of μ, so
// that a curve pays for the normalising constant once. The function is −Inf
// outside [0, 1], and +Inf at an end whose parameter is below 1.
func (d Beta) LogDensity() func(mu float64) float64 {
	k := newKernel(d)
	return func(mu float64) float64 {
		switch {
		case !d.valid():
			return math.NaN()
		case mu < 0 || mu > 1:
			return math.Inf(-1)
		case mu == 0:
			return d.logDensityAtZero()
		case mu == 1:
			return d.mirror().logDensityAtZero()
		}
		return k.logDensity(pointAt(mu))
	}
}

func (d Beta) logDensityAtZero() float64 {
	if d.A == 1 {
		return math.Log(d.B)
	}
	return math.Inf(int(math.Copysign(1, 1-d.A)))
}

// A point is a value x of μ with y = 1 − x and both logarithms. Each keeps
// its own precision: under Beta(0.001, 1), half the mass lies below 1e-301.
type point struct {
	x, y, logX, logY float64
}

func pointAt(x float64) point {
	return point{x: x, y: 1 - x, logX: math.Log(x), logY: math.Log1p(-x)}
}

// pointAtLogit returns the point whose log odds ln(x/y) are t.
func pointAtLogit(t float64) point {
	if t > 0 {
		return pointAtLogit(-t).mirror()
	}
	odds := math.Exp(t)
	logY := -math.Log1p(odds)
	return point{x: odds / (1 + odds), y: 1 / (1 + odds), logX: t + logY, logY: logY}
}

// pointAtLog returns the point whose ln x is given.
func pointAtLog(logX float64) point {
	y := -math.Expm1(logX)
	p := point{x: math.Exp(logX), y: y, logX: logX, logY: math.Log(y)}
	if p.x < y {
		p.logY = math.Log1p(-p.x)
	}
	return p
}

func (p point) mirror() point { return point{x: p.y, y: p.x, logX: p.logY, logY: p.logX} }

// A kernel evaluates x^A y^B / B(A, B), the density of the log odds.
//
// gonum's LogProb subtracts log-gammas of size 1e10 and is off by 1e-6 at 1e9
// flips. Expanding about the mean with Stirling's series leaves no large terms
// to cancel (DiDonato and Morris, ACM TOMS 708, routine BRCOMP).
type kernel struct {
	Beta
	mean   point
	atMean float64 // the log of the kernel there
}

func newKernel(d Beta) kernel {
	if !d.valid() {
		d = undefinedBeta() // NaN spreads to every result, and ends every iteration
	}
	n := d.A + d.B
	return kernel{
		Beta:   d,
		mean:   pointAtLogit(math.Log(d.A / d.B)),
		atMean: math.Log(d.A*d.B/(2*math.Pi*n))/2 - stirlingError(d.A) - stirlingError(d.B) + stirlingError(n),
	}
}

func (k kernel) mirror() kernel {
	return kernel{Beta: k.Beta.mirror(), mean: k.mean.mirror(), atMean: k.atMean}
}

// shortfall returns (A+B)(mean − x) without cancellation near either end.
func (k kernel) shortfall(p point) float64 { return k.A*p.y - k.B*p.x }

func (k kernel) log(p point) float64 {
	s := k.shortfall(p)
	return k.atMean - k.A*logGap(-s/k.A, p.logX-k.mean.logX) - k.B*logGap(s/k.B, p.logY-k.mean.logY)
}

func (k kernel) logDensity(p point) float64 { return k.log(p) - p.logX - p.logY }

// logGap returns e − ln(1+e), given a value of ln(1+e) that is precise only
// away from e = 0.
func logGap(e, farLog float64) float64 {
	if math.Abs(e) < 0.5 {
		return e - math.Log1p(e)
	}
	return e - farLog
}

// stirlingError returns ln Γ(z) − ((z − ½) ln z − z + ½ ln 2π).
func stirlingError(z float64) float64 {
	if z < 15 {
		logGamma, _ := math.Lgamma(z)
		return logGamma - (z-0.5)*math.Log(z) + z - math.Log(2*math.Pi)/2
	}
	r := 1 / (z * z)
	return (1.0/12 - r*(1.0/360-r*(1.0/1260-r*(1.0/1680-r/1188)))) / z
}

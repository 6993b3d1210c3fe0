package posterior

import "math"

// degree is that of the polynomials that stand for a density. It fits three
// standard deviations of a normal curve to nine digits.
const degree = 16 // even, so that a series has as many odd terms as even ones

// A series is Σ cₖ Tₖ(u) on [−1, 1], where Tₖ are Chebyshev's polynomials.
// It has room for the integral of a polynomial of the degree.
type series [degree + 2]float64

// seriesNodes ascend from −1 to 1, and seriesWeights[k] turn values there into cₖ.
var seriesNodes, seriesWeights = chebyshevTransform()

func chebyshevTransform() (nodes [degree + 1]float64, weights [degree + 1][degree + 1]float64) {
	halvedAtEnds := func(i int) float64 {
		if i == 0 || i == degree {
			return 0.5
		}
		return 1
	}
	for j := range nodes {
		angle := math.Pi * float64(degree-j) / degree
		nodes[j] = math.Cos(angle)
		for k := range weights {
			weights[k][j] = 2 * halvedAtEnds(j) * halvedAtEnds(k) * math.Cos(float64(k)*angle) / degree
		}
	}
	return nodes, weights
}

// seriesThrough returns the polynomial that has the values at the seriesNodes.
func seriesThrough(values *[degree + 1]float64) (s series) {
	for k := range seriesWeights {
		var sum float64
		for j, value := range values {
			sum += seriesWeights[k][j] * value
		}
		s[k] = sum
	}
	return s
}

// remainder estimates how far the polynomial is from the function that it was fitted to.
func (s *series) remainder() float64 { return math.Abs(s[degree]) + math.Abs(s[degree-1]) }

// at evaluates the series by Clenshaw's recurrence. The even and the odd terms are
// each a series in T₂(u) = 2u² − 1, and the processor sums the two side by side.
func (s *series) at(u float64) float64 {
	twiceT2 := 4*u*u - 2
	var even, evenBefore, odd, oddBefore float64
	for k := len(s) - 2; k >= 0; k -= 2 {
		even, evenBefore = twiceT2*even+(s[k]-evenBefore), even
		odd, oddBefore = twiceT2*odd+(s[k+1]-oddBefore), odd
	}
	return even - twiceT2/2*evenBefore + u*(odd-oddBefore)
}

// integral returns the series of the area from −1 to u.
func (s *series) integral() (area series) {
	for k := 1; k < len(area); k++ {
		lower, higher := s[k-1], 0.0
		if k == 1 {
			lower *= 2
		}
		if k+1 < len(s) {
			higher = s[k+1]
		}
		area[k] = (lower - higher) / float64(2*k)
	}
	area[0] = -area.at(-1)
	return area
}

// moments returns the integrals over [−1, 1] of the series times 1, u and u².
func (s *series) moments() (area, first, second float64) {
	ofEven := func(k int) float64 { return 2 / float64(1-k*k) } // ∫ Tₖ, which is 0 for an odd k
	for k := 0; k <= degree; k += 2 {
		area += s[k] * ofEven(k)
		first += s[k+1] * (ofEven(k) + ofEven(k+2)) / 2
		second += s[k] * (ofEven(k-2) + 2*ofEven(k) + ofEven(k+2)) / 4
	}
	return area, first, second
}

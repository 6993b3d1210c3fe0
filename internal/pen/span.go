package pen

import "math"

// Span is a range of an axis.
type Span struct {
	Min, Max float64
}

// Nowhere returns the span that adds nothing to a union.
func Nowhere() Span { return Span{Min: math.Inf(1), Max: math.Inf(-1)} }

// Only returns the span of one value, or Nowhere for NaN.
func Only(v float64) Span {
	if math.IsNaN(v) {
		return Nowhere()
	}
	return Span{Min: v, Max: v}
}

// UnionOf returns the least span that holds them all.
func UnionOf(spans []Span) Span {
	all := Nowhere()
	for _, s := range spans {
		all = all.Union(s)
	}
	return all
}

// Width returns Max − Min, which is negative for an empty span.
func (s Span) Width() float64 { return s.Max - s.Min }

// Middle returns the value halfway between the ends.
func (s Span) Middle() float64 { return (s.Min + s.Max) / 2 }

// Contains reports whether v lies in the span, ends included.
func (s Span) Contains(v float64) bool { return s.Min <= v && v <= s.Max }

// Clamp returns the value in the span that is nearest to v.
func (s Span) Clamp(v float64) float64 { return min(max(v, s.Min), s.Max) }

// Union returns the least span that holds both.
func (s Span) Union(t Span) Span { return Span{Min: min(s.Min, t.Min), Max: max(s.Max, t.Max)} }

// Within returns the part of s that is in t.
func (s Span) Within(t Span) Span { return Span{Min: max(s.Min, t.Min), Max: min(s.Max, t.Max)} }

// Padded returns the span with a share of its width added at each end.
func (s Span) Padded(share float64) Span {
	return Span{Min: s.Min - share*s.Width(), Max: s.Max + share*s.Width()}
}

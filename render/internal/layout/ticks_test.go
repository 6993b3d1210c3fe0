package layout

import (
	"math"
	"strings"
	"testing"
)

func TestTickLabelsAreExact(t *testing.T) {
	for want, c := range map[string]struct {
		Axis
		low, high float64
	}{
		"0.99999990 0.99999995 1":     {low: 0.9999999, high: 1},
		"0.4622 0.4624 0.4626 0.4628": {low: 0.4621, high: 0.4629},
		"0 1×10⁻⁸ 2×10⁻⁸ 3×10⁻⁸":      {high: 3e-8},
		"0 1":                         {Axis: Axis{Whole: true}, low: -0.6, high: 1.6},
		"2.0% 2.5% 3.0% 3.5%":         {Axis: Axis{Percent: true}, low: 0.02, high: 0.036},
		"1/10 1 10 100":               {Axis: Axis{Log: true}, low: -1.2, high: 2.2},
		"1 10²⁰⁰ 10⁴⁰⁰":               {Axis: Axis{Log: true}, low: -20, high: 500},
		"2 3 4 5":                     {Axis: Axis{Log: true}, low: math.Log10(2), high: math.Log10(5)},
		"−636,514,180 −636,514,170 −636,514,160": {low: -636514182, high: -636514152},
	} {
		var labels []string
		for _, tick := range (ticker{Axis: c.Axis, length: 12}).Ticks(c.low, c.high) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%v to %v: got %s, want %s", c.low, c.high, got, want)
		}
	}
}

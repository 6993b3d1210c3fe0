package layout

import (
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestLeaderNeverCrossesALabel(t *testing.T) {
	box := func(x, y vg.Length) vg.Rectangle { return boxOf(vg.Point{X: x, Y: y}, vg.Point{X: x + 40, Y: y + 10}) }
	place := candidate{box: box(0, 60), anchor: vg.Point{X: 20}}
	for name, c := range map[string]struct {
		other     vg.Rectangle
		hasLeader bool
	}{
		"aside":      {other: box(50, 20), hasLeader: true},
		"in the way": {other: box(0, 20)},
	} {
		other := &label{spots: []*spot{{box: c.other, shown: true}}}
		p := placer{
			page:  &page{em: 10},
			cell:  &cell{moments: []Moment{AtStep(0)}, labels: []*label{other}},
			label: &label{Layer: &Layer{}},
		}
		line := p.leader(place, &survey{ink: newCover(box(0, 0), 1)})
		if got := line != nil; got != c.hasLeader {
			t.Errorf("with another label %s, the leader is %v", name, line)
		}
	}
}

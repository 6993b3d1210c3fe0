package sample_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func track(tb testing.TB, source sample.Source, detail sample.Detail, steps ...int) sample.Track {
	tb.Helper()
	h, err := sample.Sample{{Flips: source}}.History(steps, detail)
	if err != nil {
		tb.Fatal(err)
	}
	return h.Tracks[0]
}

func upTo(last int) []int {
	steps := make([]int, last+1)
	for n := range steps {
		steps[n] = n
	}
	return steps
}

// Users' notes quote these flips, so they may never change.
func TestSeededStreamIsFrozen(t *testing.T) {
	// Each step gives its heads, and its last 64 flips with the newest lowest.
	describe := func(coin sample.Simulation, steps ...int) (text string) {
		flips := sample.Group{Flips: coin}.Opening(coin.Flips)
		for _, state := range track(t, coin, sample.WithCounts, steps...).States {
			var latest uint64
			for _, heads := range flips[state.Flips-64 : state.Flips] {
				if latest <<= 1; heads {
					latest++
				}
			}
			text += fmt.Sprintf("%x %x; ", state.Heads, latest)
		}
		return text
	}
	got := describe(sample.Simulation{Mu: 1.0 / 3, Flips: 1e6, Seed: 1}, 64, 300, 1e6)
	if want := "12 a998200109426805; 60 c040811384422f00; 517cd 59409a24800b0ca9; "; got != want {
		t.Errorf("seed 1: %s, want %s", got, want)
	}
	got = describe(sample.Simulation{Mu: 0.9, Flips: 99, Seed: 7, Stream: 2}, 99)
	if want := "5f ffeeffffeffffeff; "; got != want {
		t.Errorf("seed 7, third group: %s, want %s", got, want)
	}
}

func TestLongerRunAndOtherStepsSeeTheSameFlips(t *testing.T) {
	short := track(t, sample.Simulation{Mu: 0.4, Flips: 150, Seed: 5}, sample.WithCounts, upTo(150)...).States
	long := track(t, sample.Simulation{Mu: 0.4, Flips: 9000, Seed: 5}, sample.WithTrace, 1, 64, 65, 150, 9000).States
	if want := []sample.State{short[1], short[64], short[65], short[150]}; !slices.Equal(long[:4], want) {
		t.Errorf("got %v, want %v", long[:4], want)
	}
}

func TestSimulationHasItsMeanAndVariance(t *testing.T) {
	const runs, flips = 2000, 500
	for _, mu := range []float64{0, 0.003, 1.0 / 3, 0.5, 0.97, 1} {
		d := posterior.Binomial{N: flips, Mu: mu}
		var bias, variance float64
		for stream := range uint64(runs) {
			heads := track(t, sample.Simulation{Mu: mu, Flips: flips, Stream: stream}, sample.WithCounts, flips).States[0].Heads
			bias += (float64(heads) - d.Mean()) / runs
			variance += math.Pow(float64(heads)-d.Mean(), 2) / runs
		}
		if math.Abs(bias) > 4*math.Sqrt(d.Variance()/runs) || math.Abs(variance-d.Variance()) > 0.15*d.Variance() {
			t.Errorf("μ = %v: bias %v, variance %v, want 0 and %v", mu, bias, variance, d.Variance())
		}
	}
}

func TestRecordReplaysFlipsAndBatches(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var record sample.Record
	ends, steps := []posterior.Counts{{}}, []int{0}
	for range 100_000 {
		batch := posterior.Counts{Flips: 1}
		if random.IntN(4) == 0 {
			batch.Flips += random.IntN(900)
		}
		batch.Heads = random.IntN(batch.Flips + 1)
		record.Batch(batch)
		ends, steps = append(ends, ends[len(ends)-1].Plus(batch)), append(steps, record.Len())
	}
	if got, ok := (sample.Sample{{Flips: &record}}).Steps(record.Len(), len(steps)); !ok || !slices.Equal(got, steps) {
		t.Errorf("found %d steps, want %d", len(got), len(steps))
	}
	for i, state := range track(t, &record, sample.WithCounts, steps...).States {
		if state.Counts != ends[i] {
			t.Fatalf("step %d: %v, want %v", i, state.Counts, ends[i])
		}
	}
}

func TestOpeningEndsAtItsLimitOrTheFirstBatch(t *testing.T) {
	flips := slices.Repeat([]bool{true, true, false}, 30)
	group := sample.Of(flips)[0]
	if got := group.Opening(70); !slices.Equal(got, flips[:70]) {
		t.Errorf("got %v", got)
	}
	group.Flips.(*sample.Record).Batch(posterior.Counts{Heads: 1, Flips: 5})
	if got := group.Opening(1000); !slices.Equal(got, flips) {
		t.Errorf("got %v", got)
	}
}

func TestHistoryIsReplayedForMoreDetail(t *testing.T) {
	coin := sample.Sample{{Flips: sample.Simulation{Mu: 0.3, Flips: 50, Seed: 1}}}
	want, _ := coin.History([]int{10, 50}, sample.WithTrace)
	for _, detail := range []sample.Detail{sample.LengthsOnly, sample.WithCounts} {
		poor, _ := coin.History([]int{10, 50}, detail)
		got, err := poor.With(sample.WithTrace)
		if err != nil || !slices.Equal(got.Tracks[0].Trace, want.Tracks[0].Trace) {
			t.Errorf("from detail %d: %v, %v", detail, got.Tracks, err)
		}
	}
}

func TestThinnedTraceKeepsEverySwing(t *testing.T) {
	const flips = 200_000
	run := track(t, sample.Simulation{Mu: 0.3, Flips: flips, Seed: 9}, sample.WithTrace, upTo(flips)...)
	if len(run.Trace) > 490 || run.Trace[0].Flips != 0 || run.Trace[len(run.Trace)-1].Flips != flips {
		t.Fatalf("trace of %d points from %v", len(run.Trace), run.Trace[0])
	}
	// Every flip's MLE lies within the extremes of the points kept around it.
	for _, state := range run.States[1:] {
		at, _ := slices.BinarySearchFunc(run.Trace, state.Flips, func(c sample.Point, n int) int { return c.Flips - n })
		low, high := 1.0, 0.0
		for _, kept := range run.Trace[max(1, at-2):min(at+2, len(run.Trace))] {
			mle, _ := kept.MLE()
			low, high = min(low, mle), max(high, mle)
		}
		if mle, _ := state.MLE(); mle < low || mle > high {
			t.Fatalf("the swing to %v at flip %d is lost", mle, state.Flips)
		}
	}
}

func BenchmarkSimulation(b *testing.B) {
	const flips = 1e9
	for name, detail := range map[string]sample.Detail{"counts": sample.WithCounts, "trace": sample.WithTrace} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				track(b, sample.Simulation{Mu: 0.29, Flips: flips, Seed: 11}, detail, flips)
			}
		})
	}
}

//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
)

const bareLoopArgument = "bare-loop"

// bareLoop flips a coin 1e9 times the plain way, on the simulation's generator.
func bareLoop() (heads int) {
	random, threshold := rand.NewChaCha8([32]byte{}), uint64(1<<64/100)*58
	for range 1_000_000_000 {
		if random.Uint64() < threshold {
			heads++
		}
	}
	return heads
}

// writeRows writes an export of an A/B test.
func (b bench) writeRows(name string, rows int) {
	file, err := os.Create(b.scratch + "/" + name)
	if err != nil {
		log.Fatal(err)
	}
	w, random := bufio.NewWriter(file), rand.New(rand.NewPCG(5, 8))
	fmt.Fprintln(w, "visitor,page,converted")
	for row := range rows {
		fmt.Fprintf(w, "%d,%s,%d\n", 1000+row, []string{"home", "pricing", "blog"}[random.IntN(3)], random.IntN(8)/7)
	}
	if err := cmp.Or(w.Flush(), file.Close()); err != nil {
		log.Fatal(err)
	}
}

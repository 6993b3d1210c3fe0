package layout

// A rest is pictures in which labels stand still. They move in those before it.
type rest struct {
	first, last int // indices of moments
}

// rests divides a cell's moments. Each early step is a rest. The later ones make
// ever longer rests, which leave out the steps where an axis changes stage. The
// last step, which is held, has a rest of its own.
func rests(moments []Moment, axesChange func(step int) bool) []rest {
	const (
		growth    = 0.55 // of a rest's length, over its first step
		usualMove = 8    // steps
		longMove  = 16   // an axis that changes for longer than this follows the data
		leastRest = 4
	)
	var all []rest
	at := 0
	for ; at < len(moments) && (moments[at].Step <= ridingSteps || len(moments) == 1); at++ {
		if !moments[at].IsGlide() {
			all = append(all, rest{first: at, last: at})
		}
	}
	end := len(moments) - 1
	changing := func(from int) (steps int) {
		for from+steps < end && steps <= longMove && axesChange(moments[from+steps].Step) {
			steps++
		}
		return steps
	}
	for at <= end {
		move := changing(at)
		follows := move > longMove
		if move == 0 || follows {
			move = min(usualMove, moments[at].Step/4)
		}
		first := at + move
		last := min(first+int(growth*float64(moments[at].Step)), end-usualMove)
		for next := first + 1; next <= last && !follows; next++ {
			if axesChange(moments[next].Step) {
				last = next - 1
			}
		}
		if end-first < usualMove+leastRest {
			first, last = end, end
		}
		all, at = append(all, rest{first: first, last: last}), last+1
	}
	return all
}

package frames

// AnimationSteps returns the steps up to last that suit an animation of a
// sequence, such as a sample of flips.
func AnimationSteps(sequence interface{ AnimationSteps(last int) []int }, last int) []int {
	if sequence == nil {
		return nil
	}
	return sequence.AnimationSteps(last)
}

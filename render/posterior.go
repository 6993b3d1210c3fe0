package render

// Posterior returns the figure of the posterior density with its interval.
func Posterior() Figure {
	return Figure{
		Name:  "posterior",
		About: "the posterior density, with its credible interval",
		Examples: []string{
			"-o posterior.gif",
			"--prior 5,5 --counts 12/20 --null 0.5 -o posterior.pdf",
			"--steps 0,1,2,5,20,100 -o grid.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.svg",
		},
		Parts:  []string{"posterior", "interval", "prior", "truth", "mean", "mle"},
		Extras: []string{"previous", "likelihood", "median", "map", "flips"},
		Uses:   usesBelief | UsesStacking,
		Plan: func(p *Plan) Scene {
			var scene Scene
			switch p.Layout {
			case Overlay:
				scene = p.overlay()
			case Ridges:
				scene = p.ridges()
			default:
				scene = p.densityScene()
			}
			scene.Title = p.Words.Say("Posterior distribution of μ")
			if p.Steps[p.last()] == 0 {
				scene.Title = p.Words.Say("Prior distribution of μ")
			}
			return scene
		},
	}
}

package main

// An option is one value that a flag takes. The help and the shell's completion show both fields.
type option struct {
	name, meaning string
}

func namesOf(options []option) []string {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.name
	}
	return names
}

func unexplained(names []string) []option {
	options := make([]option, len(names))
	for i, name := range names {
		options[i].name = name
	}
	return options
}

var (
	rowKinds = []option{
		{"flips", "one outcome"},
		{"batches", "the successes and trials since the row before"},
		{"totals", "the successes and trials so far"},
		{"groups", "the successes and trials of a group of its own"},
	}
	headerKinds = []option{
		{"yes", "the first row names the columns"},
		{"no", "the first row is data"},
	}
	intervalKinds = []option{
		{"eti", "leaves equal tails out (default)"},
		{"hdi", "the shortest, where the density is highest"},
	}
	scaleKinds = []option{
		{"scaled", "only its shape (default in figures)"},
		{"sequence", "the probability of the flips in their order (default with --parts)"},
		{"binomial", "the probability of so many heads in any order"},
	}
	bestKinds = []option{
		{"high", "the highest μ, as for sales (default)"},
		{"low", "the lowest μ, as for failures"},
	}
	methodKinds = []option{
		{"exact", "straight from the posterior (default)"},
		{"rejection", "draw μ from the prior, flip, and keep μ if the heads match the data"},
		{"metropolis", "a random walk that always goes uphill, and sometimes downhill"},
	}
	layoutKinds = []option{
		{"grid", "a panel for each step, or for each series of one step"},
		{"pages", "a page of a PDF for each step"},
		{"overlay", "every step of posterior or difference on one pair of axes"},
		{"ridges", "the same in rows, a row for each step"},
	}
	seriesKinds = []option{
		{"rows", "a row each, in posterior and difference (default for three rows or more)"},
		{"overlay", "all on one pair of axes"},
		{"pages", "a page of a PDF or a numbered file each, at the last step"},
	}
	sortKinds = []option{
		{"mean", "the highest mean at the last step first"},
		{"name", "by name, with 2 before 10"},
	}
	themeKinds = []option{
		{"light", "dark inks on white (default)"},
		{"dark", "light inks on near-black"},
		{"print", "black and greys, told apart by dashes"},
	}
	axesKinds = []option{
		{"auto", "shared, unless the curve becomes a spike (default)"},
		{"fixed", "the whole range at every step"},
		{"follow", "close in on the curve at each step"},
	}
	languages = []option{
		{"en", "English (default)"},
		{"ru", "Russian, with decimal commas"},
		{"zh-TW", "Traditional Chinese, which needs an installed font"},
	}
	namedPriors = []option{
		{"uniform", "Beta(1, 1)"},
		{"jeffreys", "Beta(0.5, 0.5)"},
		{"fit", "the Beta that suits the groups best"},
	}
)

// explainedParts gives parts their meanings.
func explainedParts(parts []string) []option {
	meanings := map[string]string{
		"title":      "the --title, and the headline's large type",
		"note":       "the small text beside and under the headline",
		"numbers":    "the values in the labels",
		"grid":       "lines across the panel at the ticks",
		"legend":     "a legend in place of labels on the curves",
		"posterior":  "the belief after the data",
		"prior":      "the belief before the data",
		"likelihood": "how well each μ explains the data",
		"previous":   "the posterior of the step before",
		"log":        "a panel of logarithms",
		"interval":   "the credible interval",
		"sd":         "the standard deviation",
		"mean":       "the expected value",
		"median":     "the value with half the probability on each side",
		"map":        "the posterior's peak",
		"mle":        "the likelihood's peak, m/N",
		"priormean":  "the mean before the data",
		"truth":      "the true μ",
		"best":       "each group's probability of being the best",
		"flips":      "the latest flips, as coins",
		"normal":     "the normal approximation to the posterior",
		"product":    "prior × likelihood, before it is rescaled",
		"odds":       "the prior and posterior odds of --range, and their ratio",
		"confidence": "Wilson's confidence interval",
		"predictive": "the probability of each number of heads to come",
		"draws":      "the pile of draws",
		"method":     "the pane that shows rejection or Metropolis at work",
		"binomial":   "the probability of each number of heads",
		"evidence":   "the Bayes factor, flip by flip",
		"directions": "which side favours which hypothesis",
	}
	options := unexplained(parts)
	for i, part := range parts {
		options[i].meaning = meanings[part]
	}
	return options
}

package words

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/formula"
)

// innerTerms gives the terms that occur only within phrases.
func innerTerms() map[string][2]string {
	return map[string][2]string{
		"Bayes factor":       {"байесовский фактор", "貝氏因子"},
		"Beta":               {"Beta", "Beta"},
		"distribution":       {"распределение", "分布"},
		"Wilson":             {"Уилсон", "Wilson"},
		"fair":               {"честная", "公正"},
		"flips":              {"бросков", "投擲"},
		"interval":           {"интервал", "區間"},
		"standard deviation": {"стандартное отклонение", "標準差"},
	}
}

// nouns gives the forms of the terms that are counted, in each column.
func nouns() map[string][3]string {
	return map[string][3]string{
		"heads": {"head|heads", "орёл|орла|орлов", "正面"},
		"tails": {"tail|tails", "решка|решки|решек", "反面"},
		"flips": {"flip|flips", "бросок|броска|бросков", "投擲"},
	}
}

// nounsIn returns one column of the nouns, with the user's own in their places.
func nounsIn(column int, own map[string]string) map[string]string {
	chosen := map[string]string{}
	for key, forms := range nouns() {
		chosen[key] = cmp.Or(own[key], forms[column])
	}
	return chosen
}

// IsTerm reports whether rewording one of the [Keys] also changes the phrases that hold it.
func IsTerm(key string) bool {
	meansElseInSentences := key == "before" || key == "missing"
	return !meansElseInSentences && !strings.Contains(key, "{") && !slices.Contains(Letters(), key)
}

// A swap is a term as a language has it, and as the user wants it.
type swap struct {
	from, to string
	isStem   bool // any ending may follow
}

// termSwaps returns a term's swap, and one for its inflected forms where a rule
// gives them: an English plural, or the cases of a Russian word that ends as the new one does.
func termSwaps(from, to string) []swap {
	const ending, shortestStem = 2, 4 // letters
	swaps := []swap{{from: from, to: to}}
	old, wanted := []rune(from), []rune(to)
	if formula.Ends(to) {
		return append(swaps, swap{from: from + "s", to: to})
	}
	if unicode.Is(unicode.Latin, old[len(old)-1]) {
		return append(swaps, swap{from: from + "s", to: to + "s"})
	}
	oldStem, newStem := len(old)-ending, len(wanted)-ending
	if min(oldStem, newStem) >= shortestStem && slices.Equal(old[oldStem:], wanted[newStem:]) &&
		unicode.Is(unicode.Cyrillic, old[oldStem]) && !strings.Contains(from+to, " ") {
		return append(swaps, swap{from: string(old[:oldStem]), to: string(wanted[:newStem]), isStem: true})
	}
	return swaps
}

// reworded returns a column of the catalogue with the user's own letters, terms and phrases.
func reworded(column int, own map[string]string) map[string]string {
	phrases := inColumn(innerTerms(), column)
	maps.Copy(phrases, inColumn(catalogue(), column))
	var swaps []swap
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if forms, isNoun := nouns()[key]; isNoun {
			swaps = append(swaps, formSwaps(forms[column], own[key])...)
		} else if IsTerm(key) {
			swaps = append(swaps, termSwaps(phrases[key], own[key])...)
		}
	}
	// A term may start a title. The longest go first: "prior mean" before "prior".
	for _, s := range slices.Clone(swaps) {
		swaps = append(swaps, swap{from: capitalised(s.from), to: capitalised(s.to), isStem: s.isStem})
	}
	slices.SortStableFunc(swaps, func(a, b swap) int { return cmp.Compare(len(b.from), len(a.from)) })
	for key, text := range phrases {
		phrases[key] = swapped(text, swaps)
	}
	for _, letter := range []string{"a", "b"} {
		phrases[letter+"₀"] = cmp.Or(own[letter], letter) + "₀"
	}
	for key, text := range own {
		if _, isNoun := nouns()[key]; !isNoun {
			phrases[key] = text
		}
	}
	return phrases
}

// formSwaps pairs the forms of two nouns. The last stands for any that are missing.
func formSwaps(from, to string) []swap {
	old, wanted := strings.Split(from, formSeparator), strings.Split(to, formSeparator)
	swaps := make([]swap, len(old))
	for i, form := range old {
		swaps[i] = swap{from: form, to: wanted[min(i, len(wanted)-1)]}
	}
	swaps[len(old)-1].to = wanted[len(wanted)-1]
	return swaps
}

// swapped replaces whole words in one pass, so that two terms can trade places.
func swapped(text string, swaps []swap) string {
	if len(swaps) == 0 {
		return text
	}
	var result strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(swaps, func(s swap) bool {
			return strings.HasPrefix(text[at:], s.from) && isWordEdge(text, at) &&
				(s.isStem || isWordEdge(text, at+len(s.from)))
		})
		if i < 0 {
			result.WriteByte(text[at])
			at++
			continue
		}
		result.WriteString(swaps[i].to)
		at += len(swaps[i].from)
		if strings.HasPrefix(text[at:], " {") && formula.Ends(swaps[i].to) {
			result.WriteString(" =") // "mean {0}" has become a formula and its value
		}
	}
	return result.String()
}

// isWordEdge reports whether a word may start or end at an index. In Chinese one may anywhere.
func isWordEdge(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	joins := func(char rune) bool { return unicode.In(char, unicode.Latin, unicode.Cyrillic) }
	return !joins(before) || !joins(after)
}

// capitalised leaves Greek letters alone, since they are notation.
func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	if unicode.Is(unicode.Greek, first) && !unicode.Is(unicode.Greek, second) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

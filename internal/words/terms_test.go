package words

import (
	"strings"
	"testing"
)

func rewording(t *testing.T, language string, pairs ...string) Words {
	t.Helper()
	own := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		own[pairs[i]] = pairs[i+1]
	}
	w, err := New(language, own)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestOwnWords(t *testing.T) {
	zh := rewording(t, "zh-TW", "likelihood", "似然", "m", "k", "N", "n", "a", "α", "b₀", "β")
	en := rewording(t, "en", "likelihood", "fit", "prior", "posterior", "posterior", "prior", "mean", "average",
		"prior mean", "first guess", "heads", "win|wins", "before", "old", "m", "N", "N", "m")
	de := rewording(t, "de", "{0} flip|{0} flips", "ein Wurf|{0} Würfe", "density", "mögliche ${x} 5% a|b")
	pl := rewording(t, "pl", "{0} flip|{0} flips", "{0} rzut|{0} rzuty|{0} rzutów")
	de.Italic = true
	for _, c := range [][2]string{
		{zh.Say("log-likelihood"), "對數似然"},
		{zh.Say("Likelihood of μ"), "μ 的似然函數"},
		{zh.Say("m, the number of heads"), "k：正面次數"},
		{zh.Say("variance Nμ(1−μ) = {0}", "N"), "變異數 nμ(1−μ) = N"},
		{zh.Say("a") + zh.Say("a₀") + zh.Say("b") + zh.Say("b₀"), "αα₀bβ"},
		{en.Say("Likelihood of μ"), "Fit of μ"},
		{en.Say("log-likelihood ln L"), "log-fit ln L"},
		{en.Say("From prior to posterior"), "From posterior to prior"},
		{en.Say("prior mean"), "first guess"},
		{en.Say("before this flip"), "before this flip"},
		{en.Say("m") + en.Say("N = {0}", "1"), "Nm = 1"},
		{en.HeadsIn(1, 2) + ", " + en.MuAxis(), "1 win in 2 flips, μ, the probability of wins"},
		{rewording(t, "en", "part", "bit", "sd", "σ", "a", "α").Say("probability of a point"), "probability of a point"},
		{rewording(t, "ja").HeadsIn(1, 1) + ", " + rewording(t, "fr").HeadsIn(0, 2), "1 head in 1 flip, 0 heads in 2 flips"},
		{rewording(t, "pl").Flips(1) + ", " + rewording(t, "uk").Flips(21), "1 flip, 21 flips"},
		{rewording(t, "ru", "MLE", "ММП").Say("plug-in at the MLE"), "подстановка ММП"},
		{rewording(t, "ru", "likelihood", "соответствие").Say("Likelihood of μ"), "Функция соответствия μ"},
		{rewording(t, "ru", "prior", "исходное").Say("Prior distribution of μ"), "Исходное распределение μ"},
		{rewording(t, "en", "credible interval", "CrI").Say("Credible intervals for μ"), "CrIs for μ"},
		{de.Flips(1) + ", " + de.Flips(1200), "ein Wurf, 1.200 Würfe"},
		{de.Fixed(1234567.5, 1), "1.234.567,5"},
		{de.Say("density"), "mögliche ${x} 5% a|b"},
		{pl.Flips(22) + ", " + pl.Flips(25), "22 rzuty, 25 rzutów"},
		{rewording(t, "ru-RU").Say("mean"), "среднее"},
		{Words{Heads: "yes|maybe", Verbatim: true}.Outcomes(true, 2), "2 yes|maybe"},
		{Words{InPercent: true}.Given(0.99999), "99.999%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTermChangesInEveryPhrase(t *testing.T) {
	for _, language := range []string{"en", "zh-TW"} {
		for _, term := range []string{"likelihood", "prior", "posterior", "MLE", "Bayes factor", "heads"} {
			old, changed := rewording(t, language).Wording(term), rewording(t, language, term, "X")
			for _, key := range Keys() {
				if text := changed.Wording(key); strings.Contains(strings.ToLower(text), strings.ToLower(old)) {
					t.Errorf("%s: %q still has %q", language, text, old)
				}
			}
		}
	}
}
